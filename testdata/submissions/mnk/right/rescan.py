class Board:
    """Looks at every run of k cells on the board after every move."""

    def __init__(self, rows, cols, k):
        self.rows, self.cols, self.k = rows, cols, k
        self.cells = [[0] * cols for _ in range(rows)]
        self.player = 2

    def holds(self, row, col):
        return 0 <= row < self.rows and 0 <= col < self.cols and self.cells[row][col] == self.player

    def play(self, row, col):
        self.player = self.cells[row][col] = 3 - self.player
        for r in range(self.rows):
            for c in range(self.cols):
                for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
                    if all(self.holds(r + i * down, c + i * right) for i in range(self.k)):
                        return self.player
        return 0
