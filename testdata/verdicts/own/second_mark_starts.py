FIRST, SECOND, EMPTY = 2, 1, ' '


def rival(jugador):
    return SECOND if jugador == FIRST else FIRST


class TresEnRaya:
    def __init__(self):
        self.tablero = [[EMPTY] * 3 for _ in range(3)]
        self.turno = FIRST

    def es_valida(self, casilla):
        fila, columna = divmod(casilla - 1, 3)
        return 0 <= fila < 3 and 0 <= columna < 3 and self.tablero[fila][columna] == EMPTY

    def _filas(self, jugador):
        return any(all(self.tablero[j][i] == jugador for i in range(3)) for j in range(3))

    def _columnas(self, jugador):
        return any(all(self.tablero[i][j] == jugador for i in range(3)) for j in range(3))

    def _diagonales(self, jugador):
        return all(self.tablero[i][i] == jugador for i in range(3)) or all(self.tablero[i][2 - i] == jugador for i in range(3))

    def lleno(self):
        return all(self.tablero[i][j] != EMPTY for i in range(3) for j in range(3))

    def jugar(self, casilla):
        fila, columna = divmod(casilla - 1, 3)
        jugador = self.turno
        self.tablero[fila][columna] = jugador
        self.turno = rival(jugador)
        return True

    def ha_ganado(self, jugador):
        return self._filas(jugador) or self._columnas(jugador) or self._diagonales(jugador)
