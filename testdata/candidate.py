class Game:
    def __init__(self):
        self.cells, self.mark = {}, "X"

    def play(self, row, col):
        if row not in range(3) or col not in range(3) or (row, col) in self.cells:
            raise ValueError("Pick another square")
        self.cells[row, col] = self.mark
        lines = zip(*[[(row, i), (i, col), (i, i)] for i in range(3)])
        if any(all(self.cells.get(cell) == self.mark for cell in line) for line in lines):
            print(self.mark, "wins!")
        elif len(self.cells) == 9:
            print("It's a tie")
        self.mark = "O" if self.mark == "X" else "X"
