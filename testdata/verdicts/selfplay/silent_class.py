import random
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
class Game:
    def __init__(self):
        self.cells, self.mark, self.result = [None] * 9, "X", None
    def free(self):
        return [divmod(i, 3) for i in range(9) if not self.cells[i]]
    def move(self, row, col):
        if self.result or (row, col) not in self.free():
            raise ValueError("bad move")
        self.cells[3 * row + col] = self.mark
        if any(all(self.cells[int(i)] == self.mark for i in line) for line in LINES):
            self.result = self.mark + " wins"
        elif not self.free():
            self.result = "Draw"
        self.mark = "O" if self.mark == "X" else "X"
        return self.result
def simulate():
    game = Game()
    while not game.result:
        game.move(*random.choice(game.free()))
    return game.result
