class Rack:
    def __init__(self):
        self.discs, self.turn = {}, 1

    def drop(self, col):
        row = sum(c == col for _, c in self.discs)
        self.discs[row, col], self.turn = self.turn, 3 - self.turn
        return row

    def makes_four(self, row, col):
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
            line = [self.discs.get((row + i * down, col + i * across)) for i in range(-3, 4)]
            if line[3] and any(line[i : i + 4] == [line[3]] * 4 for i in range(4)):
                return True
        return False
