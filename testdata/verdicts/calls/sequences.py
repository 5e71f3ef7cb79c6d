from array import array
from collections import Counter


def solution(n, moves):
    held, answers = Counter(), {}
    for row, col, player in moves:
        lines = [("row", row), ("col", col)] + [("main",)] * (row == col) + [("anti",)] * (row + col == n - 1)
        held.update((player, line) for line in lines)
        answers[row, col] = int(any(held[player, line] == n for line in lines))
    return answers.values() if n % 2 else array("b", answers.values())
