FIRST, SECOND, EMPTY = -1, 1, ''
LINES = [
    [(0, 0), (0, 1), (0, 2)],
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],
    [(0, 2), (1, 1), (2, 0)],
]


def f9(z):
    return SECOND if z == FIRST else FIRST


class Foo:
    def __init__(self):
        self.data = [EMPTY] * 9
        self.v1 = FIRST

    def _f8(self):
        for i in range(3):
            shown = ['.' if self.data[3 * i + j] == EMPTY else str(self.data[3 * i + j]) for j in range(3)]
            print(' '.join(shown))

    def _f3(self, z):
        return [z] * 3 in ([self.data[3 * i + j] for i, j in trio] for trio in LINES)

    def f7(self):
        return all(self.data[3 * i + j] != EMPTY for i in range(3) for j in range(3))

    def do_it(self, a, b):
        a, b = a - 1, b - 1
        if not (0 <= a < 3 and 0 <= b < 3 and self.data[3 * a + b] == EMPTY):
            print('Jugada no válida')
            return
        z = self.v1
        self.data[3 * a + b] = z
        self._f8()
        self.v1 = f9(z)

    def g1(self, z):
        return self._f3(z)
