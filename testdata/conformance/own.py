mistake = MISTAKE


def on_column_win():
    if mistake == 2:
        return [][0]
    while mistake == 3:
        pass
    if mistake == 4:
        return [b"x" * 10**6 for _ in range(600)]


class BadMove(Exception):
    pass


class Game:
    def __init__(self):
        self._cells, self._turn, self._winner = [None] * 9, "X", None

    def place(self, row, col):
        cell = 3 * (row - 1) + col - 1
        if self._winner or not (1 <= row <= 3 and 1 <= col <= 3) or self._cells[cell]:
            raise BadMove("not there")
        self._cells[cell] = self._turn

        def holds(first, step):
            return all(self._cells[first + i * step] == self._turn for i in range(3))

        down = holds(col - 1, 3)
        if down:
            on_column_win()
        if down or holds(3 * (row - 1), 1) or holds(0, 4) or (mistake != 1 and holds(2, 2)):
            self._winner = self._turn
        self._turn = "O" if self._turn == "X" else "X"

    def winner(self):
        return self._winner

    def is_full(self):
        return all(self._cells)
