LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Game:
    def __init__(self):
        self.cells, self.winner = [""] * 9, None

    def play(self, square):
        if square in range(9) and not self.cells[square]:
            self.winner = self.cells[square] = "OX"[self.cells.count("") % 2]

    def three_in_a_line(self):
        for line in LINES:
            if "".join(self.cells[int(i)] for i in line) in ("XXX", "OOO"):
                return True
        return False

    def is_full(self):
        return all(self.cells)
