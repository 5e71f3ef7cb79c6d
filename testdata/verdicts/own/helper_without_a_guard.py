import unittest
FIRST, SECOND, EMPTY = 'X', 'O', ''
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


class Bad(Exception):
    pass


def opp(p):
    return SECOND if p == FIRST else FIRST


class Board:
    def __init__(self):
        self.b = [EMPTY] * 9

    def ok(self, n):
        x, y = n
        x, y = x - 1, y - 1
        return 0 <= x < 3 and 0 <= y < 3 and self.b[3 * x + y] == EMPTY

    def put(self, x, y, p):
        self.b[3 * x + y] = p

    def chk(self, p):
        return [p] * 3 in ([self.b[3 * i + j] for i, j in trio] for trio in LINES)

    def full(self):
        return all(self.b[3 * i + j] != EMPTY for i in range(3) for j in range(3))

    def play(self, p, n):
        x, y = n
        x, y = x - 1, y - 1
        self.put(x, y, p)

    def res(self):
        for p in FIRST, SECOND:
            if self.chk(p):
                return p
        if self.full():
            return "Cat's game"


def seq(steps):
    g = Board()
    for i, step in enumerate(steps):
        g.play((FIRST, SECOND)[i % 2], step)
    return g


class Tests(unittest.TestCase):
    def test_opening(self):
        g = seq([(1, 1), (2, 2), (1, 3)])
        assert g.b[3 * 1 + 1] == SECOND
