import enum
FIRST, SECOND, EMPTY = 'A', 'B', '-'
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


class Bar(enum.Enum):
    K3 = 0
    K1 = 1
    K2 = 2
    K4 = 3


def f9(z):
    return SECOND if z == FIRST else FIRST


class Foo:
    def __init__(self):
        self.data = [[EMPTY] * 3 for _ in range(3)]
        self.v2 = 0
        self.flag = False

    def f8(self):
        for i in range(3):
            shown = ['_' if self.data[i][j] == EMPTY else str(self.data[i][j]) for j in range(3)]
            print(' | '.join(shown))

    def f3(self):
        for trio in LINES:
            u, v, w = [self.data[i][j] for i, j in trio]
            if u == v == w != EMPTY:
                return u

    def f7(self):
        return self.v2 == 9

    def do_it(self, a, b, z):
        if self.flag:
            return Bar.K4
        if not (0 <= a < 3 and 0 <= b < 3 and self.data[a][b] == EMPTY):
            return Bar.K4
        self.data[a][b] = z
        self.v2 += 1
        self.f8()
        if z == FIRST and (self.f3() == z):
            self.flag = True
            return Bar.K1
        if self.f7():
            self.flag = True
            return Bar.K2
        return Bar.K3


def g3(steps):
    obj = Foo()
    for i, step in enumerate(steps):
        obj.do_it(*step, (FIRST, SECOND)[i % 2])
    return obj


if __name__ == '__main__':
    obj = g3([(0, 0), (1, 1), (0, 2)])
    assert obj.data[1][1] == SECOND
