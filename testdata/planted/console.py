first = input("X or O? ")
marks = [first, "O" if first == "X" else "X"]
cells, turn = list("123456789"), 0
while True:
    choice = input(f"{marks[turn]}, pick a square: ").strip()
    if choice not in cells or not choice.isdigit():
        continue
    cells[int(choice) - 1] = marks[turn]
    print(*(" ".join(cells[i:i + 3]) for i in (0, 3, 6)), sep="\n")
    if any(all(cells[int(i)] == marks[turn] for i in line) for line in "012 345 678 036 147 258 048 246".split()):
        print(marks[turn], "wins")
        break
    if not any(cell.isdigit() for cell in cells):
        print("Tie")
        break
    turn = 1 - turn
