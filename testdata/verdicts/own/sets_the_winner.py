LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Game:
    def __init__(self):
        self.cells, self.turn, self.winner = [""] * 9, "X", None

    def place(self, square):
        if square in range(9) and not self.cells[square]:
            self.cells[square] = self.turn
            self.look_for_a_line()
            self.turn = "O" if self.turn == "X" else "X"

    # Public, but it names the wrong player if it is called again once the turn has passed.
    def look_for_a_line(self):
        if any({self.cells[int(i)] for i in line} in ({"X"}, {"O"}) for line in LINES):
            self.winner = self.turn

    def full(self):
        return all(self.cells)
