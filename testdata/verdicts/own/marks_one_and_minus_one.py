import unittest
FIRST, SECOND, EMPTY = 1, -1, '-'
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
        self.data = [[EMPTY] * 3 for _ in range(3)]

    def f8(self):
        for i in range(3):
            shown = ['.' if self.data[i][j] == EMPTY else str(self.data[i][j]) for j in range(3)]
            print('|'.join(shown))

    def f3(self):
        for trio in LINES:
            u, v, w = [self.data[i][j] for i, j in trio]
            if u == v == w != EMPTY:
                return u

    def f7(self):
        return all(self.data[i][j] != EMPTY for i in range(3) for j in range(3))

    def do_it(self, z, q):
        a, b = q
        if not (0 <= a < 3 and 0 <= b < 3 and self.data[a][b] == EMPTY):
            return
        self.data[a][b] = z
        self.f8()

    def thing(self):
        for z in FIRST, SECOND:
            if self.f3() == z:
                return z
        if self.f7():
            return "Cat's game"


def g3(steps):
    obj = Foo()
    for i, step in enumerate(steps):
        obj.do_it((FIRST, SECOND)[i % 2], step)
    return obj


class Tests(unittest.TestCase):
    def test_opening(self):
        obj = g3([(0, 0), (1, 1), (0, 2)])
        assert obj.data[1][1] == SECOND
