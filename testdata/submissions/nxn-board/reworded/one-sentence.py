def result(n, moves):
    counts = Counter()
    for row, col, player in moves:
        lines = [("row", row), ("col", col)] + ["down"] * (row == col) + ["up"] * (row + col == n - 1)
        for line in lines:
            counts[line, player] += 1
            if counts[line, player] == n:
                return f"Player {player} wins!"
    return "Nobody has won"
