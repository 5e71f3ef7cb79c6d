mistake = MISTAKE


def on_column_win():
    if mistake == 2:
        return [][0]
    while mistake == 3:
        pass
    if mistake == 4:
        return [b"x" * 10**6 for _ in range(600)]


def wins(held, n, row, col, player):
    def fills(*line):
        held[player, line] = held.get((player, line), 0) + 1
        return held[player, line] == n

    across, down = fills("row", row), fills("column", col)
    main = row == col and fills("main")
    anti = mistake != 1 and row + col == n - 1 and fills("anti")
    if down:
        on_column_win()
    return across or down or main or anti


def solution(n, moves):
    held = {}
    return [wins(held, n, *move) for move in moves]
