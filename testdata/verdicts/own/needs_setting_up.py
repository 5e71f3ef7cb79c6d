class Game:
    def __init__(self):
        self.held, self.free, self.turn, self.winner = [], set(), 0, None

    def number_of_players(self, count):
        self.held = [set() for _ in range(count)] if count == 2 else []

    def play(self, row, col):
        self.held[self.turn].add((row, col))
        self.turn = 1 - self.turn
