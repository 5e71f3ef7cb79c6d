class Game:
    def __init__(self):
        self.rows, self.mark = [[None] * 3 for _ in range(3)], "X"

    def put(self, row, col):
        self.rows[row][col], self.mark = self.mark, "O" if self.mark == "X" else "X"

    def winner(self):
        return next((row[0] for row in self.rows if row[0] and len(set(row)) == 1), None)
