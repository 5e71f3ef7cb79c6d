cells, mark, score = list("123456789"), "X", {"X": 0, "O": 0}
while any(cell.isdigit() for cell in cells) and not any(score.values()):
    square = int(input(f"{mark}, pick a square: ")) - 1
    cells[square] = mark
    print(*(" ".join(cells[i:i + 3]) for i in (0, 3, 6)), sep="\n")
    lines = "012 345 678 036 147 258 048 246".split()
    score[mark] += any(all(cells[int(i)] == mark for i in line) for line in lines)
    mark = "O" if mark == "X" else "X"
if not any(cell.isdigit() for cell in cells):
    print("No more moves")
print("X wins:", score["X"], "\nO wins:", score["O"])
