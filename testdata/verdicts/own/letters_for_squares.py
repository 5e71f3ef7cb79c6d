LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
players = [(input("Your name: "), input("A symbol for your moves: ")) for _ in "12"]
cells = list("abcdefghi")
for turn in range(9):
    name, mark = players[turn % 2]
    while (square := input(f"{name}, which letter? ")) not in set(cells) & set("abcdefghi"):
        print("Not there")
    cells[cells.index(square)] = mark
    print(*cells[:3], "\n", *cells[3:6], "\n", *cells[6:])
    if any(all(cells[i] == mark for i in line) for line in LINES):
        print(name, "wins")
        break
else:
    print("A tie")
