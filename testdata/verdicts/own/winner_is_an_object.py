LINES = "012 345 678 036 147 258 048 246".split()


class Player:
    __slots__ = ("name", "mark")

    def __init__(self, name, mark):
        self.name, self.mark = name, mark

    def __str__(self):
        return f"{self.name} ({self.mark})"


class Game:
    def __init__(self, players):
        self.players, self.cells, self.winner = list(players), [None] * 9, None

    def play(self, square):
        mark = self.cells[square] = self.players[0].mark
        if any(all(self.cells[int(i)] == mark for i in line) for line in LINES):
            self.winner = self.players[0]
        self.players.reverse()
