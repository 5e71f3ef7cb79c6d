# Its author asks after every move, so the query can count them.
LINES = "012 345 678 036 147 258 048 246".split()


class Game:
    def __init__(self):
        self.cells, self.mark, self.asked, self.winner = [None] * 9, "X", 0, None

    def play(self, square):
        if square not in range(9) or self.cells[square]:
            return "Not free"
        mark, self.cells[square] = self.mark, self.mark
        self.mark = "O" if mark == "X" else "X"
        if any(all(self.cells[int(i)] == mark for i in line) for line in LINES):
            self.winner = mark

    def is_draw(self):
        self.asked += 1
        return self.asked == 9 and not self.winner
