LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
print("1. Two players", "2. Exit", sep="\n")
if input("Enter your choice (1-2): ") != "1":
    raise SystemExit
while True:
    cells = [" "] * 9
    print(" |   |  ", " |   |  ", " |   |  ", sep="\n---+---+---\n")
    for mark in "XOXOXOXOX":
        while (square := int(input(f"Player {mark}, choose your move (0-8): "))) not in range(9) or cells[square] != " ":
            print("Invalid move! That cell is either taken or out of range.")
        cells[square] = mark
        print(*(" | ".join(cells[i : i + 3]) for i in (0, 3, 6)), sep="\n---+---+---\n")
        if any(all(cells[i] == mark for i in line) for line in LINES):
            print(f"Player {mark} wins!")
            break
    else:
        print("It is a draw!")
    if input("Do you want to play again? (Y/N): ") != "y":
        print("Goodbye!")
        break
