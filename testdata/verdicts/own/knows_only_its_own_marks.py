FIRST, SECOND, EMPTY = 1, 2, '.'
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


def rival(jugador):
    return SECOND if jugador == FIRST else FIRST


class TresEnRaya:
    def __init__(self):
        self.tablero = [EMPTY] * 9

    def hay_linea(self, jugador):
        return [jugador] * 3 in ([self.tablero[3 * i + j] for i, j in trio] for trio in LINES)

    def lleno(self):
        return all(self.tablero[3 * i + j] != EMPTY for i in range(3) for j in range(3))

    def jugar(self, casilla, jugador):
        fila, columna = divmod(casilla - 1, 3)
        if not (0 <= fila < 3 and 0 <= columna < 3 and self.tablero[3 * fila + columna] == EMPTY):
            return
        self.tablero[3 * fila + columna] = jugador

    def ganador(self):
        for jugador in FIRST, SECOND:
            if self.hay_linea(jugador):
                return rival(jugador)
        if self.lleno():
            return 'Match nul'


def jugar_todo(steps):
    juego = TresEnRaya()
    for i, step in enumerate(steps):
        juego.jugar(step, (FIRST, SECOND)[i % 2])
    return juego


def test_opening():
    juego = jugar_todo([1, 5, 3])
    assert juego.tablero[3 * 1 + 1] == SECOND
