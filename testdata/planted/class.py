LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Game:
    def __init__(self):
        self.cells = [" "] * 9
        self.turn = "X"
        self.over = False

    def show(self):
        return "\n".join("|".join(self.cells[i:i + 3]) for i in (0, 3, 6))

    def move(self, row, col):
        if self.over or not (0 <= row < 3 and 0 <= col < 3) or self.cells[3 * row + col] != " ":
            return "Invalid move"
        self.cells[3 * row + col] = self.turn
        print(self.show())
        if any(all(self.cells[int(i)] == self.turn for i in line) for line in LINES):
            self.over = True
            return f"Player {self.turn} won"
        if " " not in self.cells:
            self.over = True
            return "Draw"
        self.turn = "O" if self.turn == "X" else "X"
        return "Next"
