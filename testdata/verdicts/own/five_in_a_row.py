SIZE = 9
board = [["."] * SIZE for _ in range(SIZE)]
mark = "X"
while True:
    row, col = map(int, input(f"{mark}, row and column: ").split())
    if not (0 <= row < SIZE and 0 <= col < SIZE) or board[row][col] != ".":
        continue
    board[row][col] = mark
    print("\n".join(" ".join(cells) for cells in board))
    if any(mark * 5 in "".join(line) for line in board + list(zip(*board))):
        print(mark, "wins")
        break
    mark = "O" if mark == "X" else "X"
