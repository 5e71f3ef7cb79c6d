LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
cells, winner, scores = [""] * 9, None, {"X": 0, "O": 0, "Draw": 0}


def make_move(square):
    global winner
    if winner or square not in range(9) or cells[square]:
        return False
    mark = cells[square] = "XO"[(9 - cells.count("")) % 2]
    if any(all(cells[i] == mark for i in line) for line in LINES):
        winner = mark
    elif all(cells):
        winner = "Draw"
    if winner:
        scores[winner] += 1
    return True
