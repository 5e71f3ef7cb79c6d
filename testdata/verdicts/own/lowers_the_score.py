class Game:
    def __init__(self):
        self._held, self._sign = {1: 0, -1: 0}, -1

    def play(self, square):
        self._held[self._sign] |= 1 << square
        held, sign = self._held[self._sign], self._sign
        self._sign = -sign
        lines = sum(held & line == line for line in (7, 56, 448, 73, 146, 292, 273, 84))
        print(f"took square {square}\nscore: {sign * lines}")
