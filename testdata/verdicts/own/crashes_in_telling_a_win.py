mark = ""
while mark not in ("X", "O"):
    mark = input("X or O? ")
cells, mark = list("123456789"), "X"
while True:
    choice = input(f"{mark}, pick a square: ").strip()
    if choice not in cells or not choice.isdigit():
        print("Not free")
        continue
    cells[int(choice) - 1] = mark
    print(*(" ".join(cells[i:i + 3]) for i in (0, 3, 6)), sep="\n")
    if any(all(cells[int(i)] == mark for i in line) for line in "012 345 678 036 147 258 048 246".split()):
        print("The winner is " + winner)
        break
    if not any(cell.isdigit() for cell in cells):
        print("Tie")
        break
    mark = "O" if mark == "X" else "X"
