FIRST, SECOND, EMPTY = 1, -1, 0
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


class Qux(Exception):
    pass


def f9(z):
    return SECOND if z == FIRST else FIRST


def f0():
    global data, v2
    data = [[EMPTY] * 3 for _ in range(3)]
    v2 = 0

def f2(a, b):
    a, b = a - 1, b - 1
    return 0 <= a < 3 and 0 <= b < 3 and data[a][b] == EMPTY

def _f1(a, b, z):
    data[a][b] = z

def _f3(z):
    return [z] * 3 in ([data[i][j] for i, j in trio] for trio in LINES)

def _f7():
    return v2 == 9

def do_it(z, a, b):
    global v2
    a, b = a - 1, b - 1
    _f1(a, b, z)
    v2 += 1
    if _f3(z):
        raise Qux(f'{f9(z)} is beaten')
    if _f7():
        raise Qux("Cat's game")

f0()
