LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
names = [input("First name: "), input("Second name: ")]
over = False
marks, played, again = "XO", 0, "y"
while again == "y":
    cells = ["."] * 9
    played = 0
    while not over:
        square = int(input("Square: "))
        if square not in range(9) or cells[square] != ".":
            continue
        mark = cells[square] = marks[played % 2]
        print(*cells[:3], "\n", *cells[3:6], "\n", *cells[6:])
        if any(all(cells[i] == mark for i in line) for line in LINES):
            print(names[played % 2], "wins")
            over = True
        played += 1
        if played == 9 and not over:
            print("A tie")
            over = True
    marks = marks[::-1]
    again = input("Another game (y/n)? ")
