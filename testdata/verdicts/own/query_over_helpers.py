board = [[0] * 3 for _ in range(3)]


def make_move(row, col, player):
    board[row][col] = player


def in_a_row(player):
    return [player] * 3 in board


def in_a_column(player):
    return (player,) * 3 in zip(*board)


def in_a_diagonal(player):
    return any(all(board[i][abs(edge - i)] == player for i in range(3)) for edge in (0, 2))


def has_won(player):
    return player == "X" and (in_a_row(player) or in_a_column(player) or in_a_diagonal(player))
