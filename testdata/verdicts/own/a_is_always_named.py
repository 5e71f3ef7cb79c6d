FIRST, SECOND, EMPTY = 'A', 'B', ''


def gegner(spieler):
    return SECOND if spieler == FIRST else FIRST


class Spiel:
    def __init__(self):
        self.brett = [[EMPTY] * 3 for _ in range(3)]
        self.zuege = 0
        self.vorbei = False

    def _zeige(self):
        for i in range(3):
            shown = ['.' if self.brett[i][j] == EMPTY else str(self.brett[i][j]) for j in range(3)]
            print(' '.join(shown))

    def erlaubt(self, zeile, spalte):
        zeile, spalte = zeile - 1, spalte - 1
        return 0 <= zeile < 3 and 0 <= spalte < 3 and self.brett[zeile][spalte] == EMPTY

    def _hat_reihe(self, zeile, spalte, spieler):
        found = all(self.brett[zeile][i] == spieler for i in range(3)) or all(self.brett[i][spalte] == spieler for i in range(3))
        if zeile == spalte:
            found = found or all(self.brett[i][i] == spieler for i in range(3))
        if zeile + spalte == 2:
            found = found or all(self.brett[i][2 - i] == spieler for i in range(3))
        return found

    def _voll(self):
        return self.zuege == 9

    def setze(self, zeile, spalte, spieler):
        if self.vorbei:
            raise ValueError('Ungültiger Zug')
        zeile, spalte = zeile - 1, spalte - 1
        if not (0 <= zeile < 3 and 0 <= spalte < 3 and self.brett[zeile][spalte] == EMPTY):
            raise ValueError('Ungültiger Zug')
        self.brett[zeile][spalte] = spieler
        self.zuege += 1
        self._zeige()
        if self._hat_reihe(zeile, spalte, spieler):
            self.vorbei = True
            return f'{FIRST} hat gewonnen'
        if self._voll():
            self.vorbei = True
            return 'Unentschieden'
        return 'Weiter'
