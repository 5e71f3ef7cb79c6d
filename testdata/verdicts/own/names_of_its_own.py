LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
print("Priya plays against Marco")
cells = ["\0"] * 9
for turn in range(9):
    square = None
    while square not in range(9) or cells[square] != "\0":
        square = int(input("Square: "))
    mark = cells[square] = "\x03\x1e"[turn % 2]
    for row in range(3):
        print("|".join(cells[3 * row : 3 * row + 3]))
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(("Priya", "Marco")[turn % 2], "has won")
        break
else:
    print("A tie")
