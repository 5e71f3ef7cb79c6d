LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.cells = [""] * 9

    def move(self, mark, square):
        self.cells[square] = mark

    def winner(self):
        return any(self.cells[a] == self.cells[b] == self.cells[c] for a, b, c in LINES)
