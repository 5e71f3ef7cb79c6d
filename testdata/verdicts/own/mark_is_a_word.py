LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
cells = [""] * 9
for number, mark in zip("121212121", "XOXOXOXOX"):
    square = None
    while square not in range(9) or cells[square]:
        square = int(input(f"Vez de {mark}: "))
    cells[square] = mark
    print(*(" | ".join(cells[i : i + 3]) for i in (0, 3, 6)), sep="\n")
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(f"O my, player {number} wins")
        break
else:
    print("A tie")
