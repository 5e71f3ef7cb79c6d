#!/usr/bin/env python3
"""Usage: run.py BINARY FOLDER [SECTION...]

Times the judge, in Markdown tables. Workloads are made in FOLDER, and kept for the next run.
scripts/README.md gives the method.
"""

from __future__ import annotations

import hashlib
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Callable, NamedTuple, Sequence

HERE = Path(__file__).resolve().parent
ROUNDS = 21
ENGINES = (["nxn-board"], ["nxn-counters"], ["nxn-counters", "--assume-valid"])


class Run(NamedTuple):
    argv: Sequence[str | Path]
    input: Path = Path(os.devnull)


def seconds(run: Run) -> float:
    with run.input.open() as source:
        start = time.perf_counter()
        subprocess.run(run.argv, stdin=source, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def timings(*runs: Run, rounds: int = ROUNDS) -> list[Sequence[float]]:
    """For each run, its time in every round. They take turns, so a slow spell falls on all."""
    return list(zip(*([seconds(run) for run in runs] for _ in range(rounds))))


def ratio(first: Sequence[float], second: Sequence[float]) -> float:
    return median(a / b for a, b in zip(first, second))


def output(run: Run) -> bytes:
    with run.input.open() as source:
        return subprocess.run(run.argv, stdin=source, stdout=subprocess.PIPE, check=True).stdout


def require_same_output(*runs: Run) -> None:
    if len({hashlib.sha256(output(run)).digest() for run in runs}) != 1:
        sys.exit(f"the outputs differ on {runs[0].input}")


def peak_mib(run: Run) -> str:
    """By GNU time, since a child of this process would be charged for this process's memory."""
    if not shutil.which("time"):
        return "?"
    with run.input.open() as source:
        argv = ["time", "-f", "%M", *run.argv]
        said = subprocess.run(argv, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return f"{int(said.stderr.split()[-1]) / 1024:.1f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def ms(times: Sequence[float]) -> str:
    return f"{1000 * median(times):.1f} ms"


class Bench:
    def __init__(self, binary: str, folder: Path) -> None:
        self.judge = Path(binary).resolve()
        self.folder = folder.resolve()
        self.baseline = self.folder / "baseline"
        self.folder.mkdir(parents=True, exist_ok=True)
        compiler = os.environ.get("CC", "cc").split()
        subprocess.run([*compiler, "-O2", "-o", self.baseline, HERE / "baseline.c"], check=True)

    def file(self, name: str, make: Callable[[], bytes]) -> Path:
        path = self.folder / name
        if not path.exists():
            path.write_bytes(make())
        return path

    def generated(self, arguments: str) -> Path:
        run = Run([self.judge, "gen", "--seed", "1", *arguments.split()])
        return self.file(arguments.replace(" ", "_"), lambda: output(run))

    def attempts(self, games: int) -> Path:
        def make() -> bytes:
            rng = random.Random(1)
            cells = [f"{r} {c}\n" for r in range(3) for c in range(3)]
            lists = ("".join(rng.choices(cells, k=9)) for _ in range(games))
            return "".join("tictactoe\n" + moves for moves in lists).encode()

        return self.file(f"tictactoe-{games}", make)

    def workloads(self, scale: int) -> list[tuple[str, list[str], Path]]:
        counters = self.generated(f"nxn-counters 100000 --count {10 * scale}")
        return [
            ("nxn-counters", [], counters),
            ("nxn-counters `--assume-valid`", ["--assume-valid"], counters),
            ("tictactoe", [], self.attempts(250_000 * scale)),
            ("topple", [], self.generated(f"topple 9 --moves 500 --count {6000 * scale}")),
        ]

    def play(self) -> None:
        heading("workload", "gridjudge", "C", "Python", "`wc -l`", "moves/s", "MB/s", "peak MiB")
        for name, options, path in self.workloads(1):
            ours, c = Run([self.judge, *options], path), Run([self.baseline], path)
            python = Run([sys.executable, HERE / "baseline.py"], path)
            require_same_output(ours, c, python)
            our_time, c_time, floor = timings(ours, c, Run(["wc", "-l"], path))
            (python_time,) = timings(python, rounds=3)
            games = output(Run([self.judge, "-s"], path)).count(b"\n")
            moves = path.read_bytes().count(b"\n") - games
            row(
                name,
                ms(our_time),
                f"{ratio(c_time, our_time):.1f} x",
                f"{median(python_time) / median(our_time):.0f} x",
                ms(floor),
                f"{moves / median(our_time) / 1e6:.0f} M",
                f"{path.stat().st_size / median(our_time) / 1e6:.0f}",
                peak_mib(ours),
            )

    def compare(self, name: str, ours: Run, other: Run, rounds: int = ROUNDS) -> None:
        our_time, other_time = timings(ours, other, rounds=rounds)
        row(name, ms(our_time), ms(other_time), f"{ratio(our_time, other_time):.2f}")

    def costs(self) -> None:
        heading("first, against second", "first", "second", "ratio")
        _, _, games = self.workloads(1)[0]
        play = Run([self.judge], games)
        answers = self.file("answers", lambda: output(play))
        self.compare("`check`, against `play`", Run([self.judge, "check", games, answers]), play)
        tiny = self.file("tiny", lambda: b"nxn-counters 3\n0 0 1\n")
        self.compare(
            "one move, against C", Run([self.judge], tiny), Run([self.baseline], tiny), 999
        )
        full = self.generated("mnk 1000 1000 1000 --outcome draw")
        self.compare(
            "a full `mnk 1000 1000`, against `wc -l`",
            Run([self.judge], full),
            Run(["wc", "-l"], full),
        )
        self.compare_orders()

    def scaling(self) -> None:
        heading("ten times the input", "ten times", "once", "ratio")
        for (name, options, small), (_, _, large) in zip(self.workloads(1), self.workloads(10)):
            self.compare(
                name, Run([self.judge, *options], large), Run([self.judge, *options], small)
            )
        short, long = (self.generated(f"nxn 100000 --moves {n}") for n in (200_000, 2_000_000))
        self.compare("one nxn game", Run([self.judge], long), Run([self.judge], short))
        turns = b"p00\np88\np00\nt00r\np88\n"
        short, long = (
            self.file(f"topple-{n}", lambda: b"topple 9\n" + turns * n) for n in (20_000, 200_000)
        )
        self.compare("one topple game", Run([self.judge], long), Run([self.judge], short))

    def compare_orders(self) -> None:
        huge = self.generated("nxn 10000000 --moves 200000").read_bytes()
        tiny = b"nxn-counters 3\n0 0 1\n1 1 2\n" * 1_000_000
        after = Run([self.judge], self.file("tiny-after-huge", lambda: huge + tiny))
        before = Run([self.judge], self.file("tiny-before-huge", lambda: tiny + huge))
        self.compare("a million tiny games after a huge one, against before it", after, before)

    def engines(self) -> None:
        heading("n", "nxn-board", "nxn-counters", "with `--assume-valid`")
        for n in (10, 100, 500, 5000):
            # Rows filled from the left to one short of a win: the longest scans that there are.
            rows = min(n - 2, 200_000 // n)
            moves = "".join(f"{r} {c} {1 + r % 2}\n" for r in range(rows) for c in range(n - 1))
            count = max(1, 200_000 // (rows * (n - 1)))
            runs = []
            for game, *options in ENGINES:
                path = self.file(f"{game}-{n}", (f"{game} {n}\n{moves}" * count).encode)
                runs.append(Run([self.judge, *options], path))
            require_same_output(*runs)
            total = count * rows * (n - 1)
            costs = [1e9 * median(times) / total for times in timings(*runs)]
            row(n, *(f"{cost:.0f} ns, {peak_mib(run)} MiB" for cost, run in zip(costs, runs)))

    def grading(self) -> None:
        cases = self.folder / "cases"
        cases.mkdir(exist_ok=True)
        for number in range(500):
            game = output(Run([self.judge, "gen", "nxn-counters", "3", "--seed", str(number)]))
            case = self.file(f"cases/{number}.in", lambda: game)
            self.file(f"cases/{number}.out", lambda: output(Run([self.judge], case)))
        script = (
            'for f in "$1"/*.in; do timeout 2 "$2" <"$f" | cmp -s - "${f%.in}.out" || exit; done'
        )
        loop = Run(["bash", "-c", script, "-", cases, self.baseline])
        heading("500 tiny cases, one job", "grade", "bash loop", "ratio")
        for sandbox in ["off"] + ["on"] * bool(shutil.which("bwrap")):
            options = f"grade nxn-counters --group custom --jobs 1 --report csv --sandbox {sandbox}"
            grade = Run([self.judge, *options.split(), "--cases", cases, self.baseline])
            self.compare(f"`--sandbox {sandbox}`", grade, loop, 7)


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    bench = Bench(sys.argv[1], Path(sys.argv[2]))
    sections = (bench.play, bench.costs, bench.scaling, bench.engines, bench.grading)
    for section in sections:
        if section.__name__ in sys.argv[3:] or len(sys.argv) == 3:
            section()


if __name__ == "__main__":
    main()
