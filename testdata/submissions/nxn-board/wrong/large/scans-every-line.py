def solution(n, moves):
    board = [[0] * n for _ in range(n)]
    lines = [[(r, c) for c in range(n)] for r in range(n)]
    lines += [[(r, c) for r in range(n)] for c in range(n)]
    lines += [[(i, i) for i in range(n)], [(i, n - 1 - i) for i in range(n)]]
    answers = []
    for row, col, player in moves:
        board[row][col] = player
        answers.append(n in [sum(board[r][c] == player for r, c in line) for line in lines])
    return answers
