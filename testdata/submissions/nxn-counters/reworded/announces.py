class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.counts = Counter()

    def move(self, row: int, col: int, player: int):
        lines = [("row", row), ("col", col)]
        lines += [("down", 0)] * (row == col) + [("up", 0)] * (row + col == self.n - 1)
        for line in lines:
            self.counts[line, player] += 1
            if self.counts[line, player] == self.n:
                return f"Player {player} wins!"
        return None
