LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
GLYPHS = {"X": ("  \\/  ", "  /\\  "), "V": (" \\  / ", "  \\/  ")}
cells = [None] * 9
for turn in range(9):
    square = None
    while square not in range(9) or cells[square]:
        square = int(input(f"Player {turn % 2 + 1}, your square: "))
    mark = cells[square] = "VX"[turn % 2]
    for row in range(3):
        shapes = [GLYPHS.get(cells[3 * row + c], (" " * 6, f" ({row},{c})")) for c in range(3)]
        print(*("|".join(half) for half in zip(*shapes)), "-" * 20, sep="\n")
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(f"Player {turn % 2 + 1} wins")
        break
else:
    print("A tie")
