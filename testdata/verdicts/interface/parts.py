"""Right. Each part of the question has a function, and neither takes moves as the statement does."""
from collections import Counter


def judge(n, orders):
    held = Counter()
    for who, (col, row) in orders:
        lines = [("r", row), ("c", col)] + ["d"] * (row == col) + ["a"] * (row + col == n + 1)
        held.update((who, line) for line in lines)
        yield who if any(held[who, line] == n for line in lines) else "-"


def listed(n, orders):
    return list(judge(n, orders))


def spoken(orders, n):
    for result in judge(n, orders):
        print("nobody" if result == "-" else "line of " + result)
