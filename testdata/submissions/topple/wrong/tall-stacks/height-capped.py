STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def solution(n, moves):
    owner = [[0] * n for _ in range(n)]
    height = [[0] * n for _ in range(n)]
    placements = 0
    for move in moves:
        row, col = int(move[1]), int(move[2])
        if move[0] == "p":
            player = 1 + placements % 2
            placements += 1
            owner[row][col] = player
            height[row][col] += 1
            continue
        pieces = height[row][col]
        owner[row][col] = height[row][col] = 0
        down, right = STEPS[move[3]]
        for _ in range(pieces):
            row, col = row + down, col + right
            if not (0 <= row < n and 0 <= col < n):
                break
            owner[row][col] = player
            height[row][col] = min(height[row][col] + 1, n - 2)
    present = {cell for cells in owner for cell in cells if cell}
    if placements < 2 or len(present) == 2:
        return "in progress"
    return f"player {max(present, default=1)} is the winner"


if __name__ == "__main__":
    import sys

    header, *lines = sys.stdin.read().splitlines()
    numbers = map(int, header.split()[1:])
    answer = solution(*numbers, [line for line in lines])
    print(answer)
