def solution(n, moves):
    rows, cols, diagonals, answers = [0] * n, [0] * n, [0, 0], []
    for row, col, player in moves:
        step = 1 if player == 1 else -1
        rows[row] += step
        cols[col] += step
        diagonals[0] += step * (row == col)
        diagonals[1] += step * (row + col == n - 1)
        answers.append(abs(cols[col]) is n or step * n in (rows[row], *diagonals))
    return answers
