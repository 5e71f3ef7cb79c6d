LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.cells = [" "] * 9

    def holds(self, player, lines):
        return any(all(self.cells[i] == player for i in line) for line in lines)

    def rows(self, player):
        return self.holds(player, LINES[:3])

    def columns(self, player):
        return self.holds(player, LINES[3:6])

    def diagonals(self, player):
        return self.holds(player, LINES[6:])

    def play(self, row, col, player):
        self.cells[3 * row + col] = player

    def outcome(self):
        for player in "X", "O":
            if self.rows(player) or self.columns(player):
                return player
        return None if " " in self.cells else "Tie"
