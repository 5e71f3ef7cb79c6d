# Wrong: the class is right, but the loop, which never prompts, calls a win on the last cell a draw.
LINES = "012 345 678 036 147 258 048 246".split()


class Board:
    def __init__(self):
        self.cells = [None] * 9

    def put(self, row, col, mark):
        if not (0 <= row < 3 and 0 <= col < 3) or self.cells[3 * row + col]:
            return False
        self.cells[3 * row + col] = mark
        return True

    def has_line(self, mark):
        return any(all(self.cells[int(i)] == mark for i in line) for line in LINES)

    def is_full(self):
        return all(self.cells)


if __name__ == "__main__":
    players = [input().split() for _ in range(2)]
    board = Board()
    while True:
        mark, name = players[0]
        if not board.put(*map(int, input().split()), mark):
            print("Invalid move")
        elif board.is_full() or board.has_line(mark):
            print("Draw" if board.is_full() else name + " won")
            break
        else:
            players.reverse()
