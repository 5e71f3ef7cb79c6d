LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
while input("Mode (duo/solo): ") != "duo":
    pass
cells = ["."] * 9
for mark in "XOXOXOXOX":
    square = 0
    while square not in range(1, 10) or cells[square - 1] != ".":
        square = int(input("Your move: " if mark == "X" else "Guest, now make a move: "))
    cells[square - 1] = mark
    print(*cells[:3], "\n", *cells[3:6], "\n", *cells[6:])
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print("That is a win" if mark == "X" else "The other side wins")
        break
else:
    print("A tie")
