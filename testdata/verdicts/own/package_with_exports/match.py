from .marks import TRIPLES


class Match:
    def __init__(self):
        self.cells = ["-"] * 9
        self.made = 0
        self.result = None

    def play(self, row, col, mark):
        if self.result or not (0 <= row < 3 and 0 <= col < 3) or self.cells[row * 3 + col] != "-":
            raise ValueError("refused")
        self.cells[row * 3 + col] = mark
        self.made += 1
        if any(all(self.cells[int(i)] == mark for i in t) for t in TRIPLES):
            self.result = mark
        elif self.made == 9:
            self.result = "draw"
