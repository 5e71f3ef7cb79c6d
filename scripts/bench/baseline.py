"""The usual Python solutions: the right samples from testdata, fed one game after another."""

from __future__ import annotations

import runpy
import sys
from pathlib import Path
from typing import Any, Iterator

SAMPLES = Path(__file__).resolve().parents[2] / "testdata" / "submissions"


def games() -> Iterator[tuple[list[str], list[Any]]]:
    header: list[str] = []
    moves: list[Any] = []
    for line in sys.stdin:
        words = line.split()
        if line[0].isdigit():
            moves.append(tuple(map(int, words)))
        elif line[1].isdigit():
            moves.append(words[0])
        else:
            if header:
                yield header, moves
            header, moves = words, []
    yield header, moves


def main() -> None:
    solution: Any = None
    for (game, *numbers), moves in games():
        solution = solution or runpy.run_path(f"{SAMPLES}/{game}/right/solution.py")["solution"]
        answer = solution(*map(int, numbers), moves)
        print(answer if isinstance(answer, str) else "\n".join(map(str, answer)))


if __name__ == "__main__":
    main()
