# Right. It asks for names, and a move is two digits with nothing between them.
grid = [["." for _ in range(3)] for _ in range(3)]
names = [input("Who is first? "), input("And second? ")]


def lines():
    yield from grid
    yield from zip(*grid)
    yield [grid[i][i] for i in range(3)]
    yield [grid[i][2 - i] for i in range(3)]


for turn in range(9):
    mark = "XO"[turn % 2]
    while True:
        text = input(f"{mark}, row and column as in 12: ")
        if len(text) == 2 and set(text) <= set("123"):
            r, c = int(text[0]) - 1, int(text[1]) - 1
            if grid[r][c] == ".":
                break
        print("Not allowed.")
    grid[r][c] = mark
    for row in grid:
        print(" ".join(row))
    if any(list(line) == [mark] * 3 for line in lines()):
        print(names[turn % 2], "wins")
        break
else:
    print("Draw")
