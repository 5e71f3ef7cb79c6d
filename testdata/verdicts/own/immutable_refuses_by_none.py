LINES = "012 345 678 036 147 258 048 246".split()


class Position:
    def __init__(self, cells=" " * 9):
        self.cells = cells

    def place(self, square):
        if self.winner() or square not in range(9) or self.cells[square] != " ":
            return None
        mark = "OX"[self.cells.count(" ") % 2]
        return Position(self.cells[:square] + mark + self.cells[square + 1 :])

    def winner(self):
        lines = ["".join(self.cells[int(i)] for i in line) for line in LINES]
        return "X" if "XXX" in lines else "O" if "OOO" in lines else None

    def is_draw(self):
        return " " not in self.cells and not self.winner()
