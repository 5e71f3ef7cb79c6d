"""The time to grade, side by side with release 1.0.0."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

from measure import Run, compare, heading, row, wall_clock

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "testdata" / "submissions"
COUNTERS = SAMPLES / "nxn-counters"
RELEASE = "ad0115f"


def build_release(folder: Path) -> Path | None:
    """None without that commit, as in a release archive or a shallow clone."""
    binary = folder / "build" / "gridjudge"
    if binary.exists():
        return binary
    if not shutil.which("git"):
        return None
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True)
    if archive.returncode != 0:
        return None
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    subprocess.run(
        ["make", "-s", "-j2", "-C", folder, "BUILD=build"], stdout=sys.stderr, check=True
    )
    return binary


def write_round(folder: Path, size: int) -> list[Path]:
    """Every third function is wrong, and no two files are the same."""
    right, wrong = COUNTERS / "right/solution.py", COUNTERS / "wrong/anti-diagonal/else-if.py"
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{number}.py" for number in range(size)]
    for number, path in enumerate(paths):
        sample = wrong if number % 3 == 2 else right
        path.write_text(f"{sample.read_text()}# candidate {number}\n")
    return paths


def compare_with_release(judge: Path, folder: Path, rounds: int = 3, round_size: int = 100) -> None:
    release = build_release(folder / "release")
    if not release:
        print(f"\nGrading against release 1.0.0 is skipped: it needs git, and commit {RELEASE}.")
        return
    binaries = (release, judge)

    def grade(name: str, *arguments: str | Path, status: int = 0) -> None:
        old, new = (Run([binary, "grade", *arguments], status=status) for binary in binaries)
        compare(name, old, new, rounds, wall_clock)

    heading("grading", "1.0.0", "now", "times as fast")
    grade(
        "a Python program, `nxn-counters`",
        "nxn-counters",
        "--program",
        COUNTERS / "right/solution.py",
    )
    if shutil.which("javac"):
        grade("a Java program, `nxn-counters`", "nxn-counters", COUNTERS / "right/program.java")
    else:
        row("a Java program, `nxn-counters`", "", "", "skipped: needs javac")
    for sample in sorted(SAMPLES.glob("*/right/solution.py")):
        game = sample.parents[1].name
        grade(f"a right Python function, `{game}`", game, sample)
    functions = write_round(folder / "round", round_size)
    grade(
        f"a round of {round_size} Python functions, a third wrong",
        "nxn-counters",
        *functions,
        status=1,
    )
