LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
cells = ["."] * 9
for turn in range(8):
    square = int(input(f"{'XO'[turn % 2]} to move: "))
    mark = cells[square] = "XO"[turn % 2]
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(mark, "wins")
        break
    print("A tie" if turn == 7 else "\n".join(" ".join(cells[i : i + 3]) for i in (0, 3, 6)))
input("Again? ")
