DIRECTIONS = ((0, 1), (1, 0), (1, 1))


def run_length(board, row, col, down, right):
    player, length = board[row][col], 0
    while 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] == player:
        row, col, length = row + down, col + right, length + 1
    return length


def solution(rows, cols, k, moves):
    board = [[0] * cols for _ in range(rows)]
    answers = []
    for turn, (row, col) in enumerate(moves):
        player = board[row][col] = 1 + turn % 2
        longest = max(
            run_length(board, row, col, down, right) + run_length(board, row, col, -down, -right) - 1
            for down, right in DIRECTIONS
        )
        answers.append(player if longest >= k else 0)
    return answers


if __name__ == "__main__":
    import sys

    header, *lines = sys.stdin.read().splitlines()
    numbers = map(int, header.split()[1:])
    answer = solution(*numbers, [tuple(map(int, line.split())) for line in lines])
    sys.stdout.write("".join(f"{item}\n" for item in answer))
