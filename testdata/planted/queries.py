LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Game:
    def __init__(self):
        self.cells = [""] * 9

    def play(self, square):
        if square in range(9) and not self.cells[square]:
            self.cells[square] = "OX"[self.cells.count("") % 2]

    def winner(self):
        for line in LINES:
            if "".join(self.cells[int(i)] for i in line) in ("XXX", "OOO"):
                return self.cells[int(line[0])]

    def is_full(self):
        return all(self.cells)

    def is_draw(self):
        return self.is_full() and self.winner() is None
