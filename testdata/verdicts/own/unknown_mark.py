LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.cells = [None] * 9

    def play(self, mark, where):
        row, col = where
        self.cells[3 * row + col] = mark

    def result(self):
        for mark in "X", chr(9675):
            if any(all(self.cells[i] == mark for i in line) for line in LINES):
                return mark
        return "draw" if all(self.cells) else None
