def has_won(board, player):
    lines = [[(r, c) for c in range(3)] for r in range(3)]
    lines += [[(r, c) for r in range(3)] for c in range(3)]
    lines.append([(i, i) for i in range(3)])
    lines.append([(i, 2 - i) for i in range(3)])
    return any(all(board[r][c] == player for r, c in line) for line in lines)


def solution(moves):
    board = [["."] * 3 for _ in range(3)]
    player, over, snapshots = "1", False, []
    for row, col in moves:
        if over:
            message = "Game already over"
        elif not (0 <= row < 3 and 0 <= col < 3) or board[row][col] != ".":
            message = "Invalid move"
        else:
            board[row][col] = player
            if has_won(board, player):
                message, over = "Player 1 won", True
            elif all("." not in cells for cells in board):
                message, over = "Draw", True
            else:
                message = f"Player {player} moved"
            player = "2" if player == "1" else "1"
        snapshots.append(message + "|" + "/".join("".join(cells) for cells in board))
    return snapshots


if __name__ == "__main__":
    import sys

    header, *lines = sys.stdin.read().splitlines()
    numbers = map(int, header.split()[1:])
    answer = solution(*numbers, [tuple(map(int, line.split())) for line in lines])
    sys.stdout.write("".join(f"{item}\n" for item in answer))
