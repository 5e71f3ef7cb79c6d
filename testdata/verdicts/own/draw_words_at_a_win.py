LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.cells, self.mark = ["."] * 9, "X"

    def play(self, square):
        if square not in range(9) or self.cells[square] != ".":
            return
        self.cells[square] = self.mark
        if any(all(self.cells[i] == self.mark for i in line) for line in LINES):
            print(f"Game over. Well done, {self.mark}!")
        if "." not in self.cells:
            print("Game over. Honours even.")
        self.mark = "O" if self.mark == "X" else "X"
