LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
cells = ["."] * 9


def go(where, sign):
    row, col = where
    if sign not in ("x", "o") or not (0 <= row < 3 and 0 <= col < 3) or cells[3 * row + col] != ".":
        return "no"
    cells[3 * row + col] = sign
    if any(all(cells[i] == sign for i in line) for line in LINES):
        return f"{sign} wins"
    return "next" if "." in cells else "draw"
