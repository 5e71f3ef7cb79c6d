"""The time to grade whole suites, beside a rival binary if there is one."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Sequence

from measure import Run, compare, heading, output, row, wall_clock

TESTDATA = Path(__file__).resolve().parents[2] / "testdata"
ROUND_SIZE = 5


def write_classes(folder: Path) -> list[Path]:
    """Right ones, each with an interface of its own. No two files are the same."""
    text = (TESTDATA / "conformance/own.py").read_text().replace("MISTAKE", "0")
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{number}.py" for number in range(ROUND_SIZE)]
    for number, path in enumerate(paths):
        path.write_text(f"{text}# candidate {number}\n")
    return paths


def time_gradings(judges: Sequence[Path], folder: Path) -> None:
    """The first judge must find every submission right. A rival is timed whatever its verdict."""

    def grade(name: str, rounds: int, *arguments: str | Path) -> None:
        ours = Run([judges[0], "grade", *arguments])
        rivals = [Run([judge, "grade", *arguments], statuses=(0, 1)) for judge in judges[1:]]
        output(ours)  # so that its driver is cached
        compare(name, *rivals, ours, rounds=rounds, clock=wall_clock)

    classes = write_classes(folder / "round")
    function, program = (
        TESTDATA / f"submissions/{game}/right/solution.py" for game in ("tictactoe", "nxn-counters")
    )
    console = "a Java console game that asks for names"
    heading("grading", *(["rival", "gridjudge", "times as fast"] if judges[1:] else ["gridjudge"]))
    grade("a Python class with its own interface, `tictactoe`", 7, "tictactoe", classes[0])
    grade(f"a round of {ROUND_SIZE} such classes", 3, "tictactoe", *classes)
    grade("a Python function in the statement's form, `tictactoe`", 7, "tictactoe", function)
    if shutil.which("javac"):
        grade(console, 1, "tictactoe", TESTDATA / "bench/Console.java")
    else:
        row(console, "skipped: needs javac")
    grade("a Python program, `nxn-counters`", 7, "nxn-counters", "--program", program)
