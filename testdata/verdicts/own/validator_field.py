LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Validator:
    def __init__(self, cells):
        self._cells = cells

    def valid(self, row, col):
        return 0 <= row < 3 and 0 <= col < 3 and self._cells[row * 3 + col] == " "


class Game:
    def __init__(self):
        self.cells, self.mark = [" "] * 9, "X"
        self.validator = Validator(self.cells)

    def play(self, row, col):
        self.cells[row * 3 + col] = self.mark
        if any(all(self.cells[i] == self.mark for i in line) for line in LINES):
            print("[winner][turn]", self.mark)
        elif " " not in self.cells:
            print("draw")
        self.mark = "O" if self.mark == "X" else "X"
