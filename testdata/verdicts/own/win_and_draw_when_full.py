cells = ["-"] * 9
for step in range(9):
    mark = "OX"[step % 2]
    while True:
        square = int(input(f"Player {step % 2 + 1} ({mark}): "))
        if square in range(9) and cells[square] == "-":
            break
    cells[square] = mark
    print(*("".join(cells[i:i + 3]) for i in (0, 3, 6)), sep="\n")
    if step == 8 or any(all(cells[int(i)] == mark for i in line) for line in "012 345 678 036 147 258 048 246".split()):
        print(f"Player {step % 2 + 1} ({mark}) WIN!!")
        break
if step == 8:
    print("It's Draw!!")
