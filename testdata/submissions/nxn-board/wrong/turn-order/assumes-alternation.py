def solution(n, moves):
    board = [[0] * n for _ in range(n)]
    answers = []
    for row, col, player in moves:
        player = 1 + len(answers) % 2
        board[row][col] = player
        lines = [board[row], [board[i][col] for i in range(n)]]
        if row == col:
            lines.append([board[i][i] for i in range(n)])
        if row + col == n - 1:
            lines.append([board[i][n - 1 - i] for i in range(n)])
        answers.append(any(line.count(player) == n for line in lines))
    return answers


if __name__ == "__main__":
    import sys

    header, *lines = sys.stdin.read().splitlines()
    numbers = map(int, header.split()[1:])
    answer = solution(*numbers, [tuple(map(int, line.split())) for line in lines])
    sys.stdout.write("".join(f"{item}\n" for item in answer))
