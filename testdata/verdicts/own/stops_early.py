cells, mark = list("123456789"), "X"
while True:
    choice = input(f"{mark}, pick a square: ").strip()
    if choice not in cells or not choice.isdigit():
        print("Not free")
        continue
    cells[int(choice) - 1] = mark
    print(*(" ".join(cells[i:i + 3]) for i in (0, 3, 6)), sep="\n")
    if cells.count(mark) == 3:
        print("Over")
        break
    if not any(cell.isdigit() for cell in cells):
        print("Over")
        break
    mark = "O" if mark == "X" else "X"
