LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
print("PRESS 1 FOR A GAME WITH THE COMPUTER\nPRESS 2 FOR TWO PLAYERS")
choice = ""
while not choice:
    choice = input()
assert choice == "2"
while (side := input("Will you be nought or cross? ")) not in ("nought", "cross"):
    pass
marks = "OX" if side == "nought" else "XO"
cells = [" "] * 9
for turn in range(9):
    square = None
    while square not in range(9) or cells[square] != " ":
        square = int(input(f"{marks[turn % 2]} to move: "))
    mark = cells[square] = marks[turn % 2]
    for row in range(3):
        print(*cells[3 * row : 3 * row + 3])
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(f"{mark} Wins!\nX Wins: {int(mark == 'X')}  O Wins: {int(mark == 'O')}")
        break
else:
    print("A tie")
