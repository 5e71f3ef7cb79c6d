columns = [[] for _ in range(7)]


def holds(col, row, mark):
    return 0 <= col < 7 and 0 <= row < len(columns[col]) and columns[col][row] == mark


for turn in range(41):
    mark = "RY"[turn % 2]
    columns[int(input(f"{mark}, choose a column: ")) - 1].append(mark)
    for row in range(5, -1, -1):
        print(" ".join(column[row] if row < len(column) else "." for column in columns))
    if any(
        all(holds(col + i * across, row + i * up, mark) for i in range(4))
        for col in range(7)
        for row in range(6)
        for across, up in [(1, 0), (0, 1), (1, 1), (1, -1)]
    ):
        print(mark, "won")
        break
else:
    print("A draw")
input("Again? ")
