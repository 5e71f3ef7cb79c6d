LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 5), (2, 4, 6)]
cells = ["."] * 9


def check_win(mark):
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print("The winner is", mark)
        raise SystemExit


for mark in "XOXOXOXOX":
    square = 0
    while square not in range(1, 10) or cells[square - 1] != ".":
        square = int(input("Square: "))
    cells[square - 1] = mark
    print(*cells[:3], "\n", *cells[3:6], "\n", *cells[6:])
    check_win(mark)
print("A tie")
