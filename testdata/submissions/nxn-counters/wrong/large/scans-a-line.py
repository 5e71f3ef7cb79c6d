def solution(n, moves):
    rows, cols = [0] * n, [0] * n
    diagonal = anti_diagonal = 0
    cells = {}
    answers = []
    for row, col, player in moves:
        step = 1 if player == 1 else -1
        rows[row] += step
        cols[col] += step
        if row == col:
            diagonal += step
        if row + col == n - 1:
            anti_diagonal += step
        cells[row, col] = player
        full_row = all(cells.get((row, i)) == player for i in range(n))
        answers.append(full_row or step * n in (cols[col], diagonal, anti_diagonal))
    return answers


if __name__ == "__main__":
    import sys

    header, *lines = sys.stdin.read().splitlines()
    numbers = map(int, header.split()[1:])
    answer = solution(*numbers, [tuple(map(int, line.split())) for line in lines])
    sys.stdout.write("".join(f"{item}\n" for item in answer))
