class Wins(Exception):
    pass


class Game:
    def __init__(self):
        self.board = [[None] * 3 for _ in range(3)]

    def place(self, mark, row, col):
        self.board[row][col] = mark
        if self.board[0] == [mark] * 3:
            raise Wins(f"{mark} wins")
