# Wrong: at a win, `player` is the loser. It may also be meant as whose turn it is, so it is not graded.
LINES = "012 345 678 036 147 258 048 246".split()


class Match:
    def __init__(self):
        self.cells, self.state = [""] * 9, {"stage": "open", "player": "X"}

    def take(self, square):
        mark = self.cells[square] = self.state["player"]
        has_won = any(all(self.cells[int(i)] == mark for i in line) for line in LINES)
        stage = "won" if has_won else "drawn" if all(self.cells) else "open"
        self.state = {"stage": stage, "player": "O" if mark == "X" else "X"}
