import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.cells, self.mark, self.result = ["."] * 9, "X", None

    def play(self, square):
        self.cells[square] = self.mark
        if any(all(self.cells[i] == self.mark for i in line) for line in LINES):
            self.result = self.mark
        elif "." not in self.cells:
            self.result = "draw"
        self.mark = "O" if self.mark == "X" else "X"


if sys.argv[1:] == ["play"]:
    game = Game()
    while not game.result:
        square = int(input("Square: "))
        if square in range(9) and game.cells[square] == ".":
            game.play(square)
    print(game.result)
