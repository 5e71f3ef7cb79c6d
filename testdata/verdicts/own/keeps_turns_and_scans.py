class Game:
    def __init__(self, n):
        self.n, self.player, self.counts, self.cells = n, 2, {}, {}

    def play(self, row, col):
        n = self.n
        player = self.player = self.cells[row, col] = 3 - self.player
        for line in ("row", row, player), ("col", col, player):
            self.counts[line] = self.counts.get(line, 0) + 1
            if self.counts[line] == n:
                return player
        for cell_at in (lambda i: (i, i)), (lambda i: (i, n - 1 - i)):
            if all(self.cells.get(cell_at(i)) == player for i in range(n)):
                return player
        return 0
