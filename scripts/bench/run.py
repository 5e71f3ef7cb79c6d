#!/usr/bin/env python3
"""Usage: run.py BINARY FOLDER [SECTION...]

Times the judge, in Markdown tables. Workloads are made in FOLDER, and kept for the next run.
scripts/README.md gives the method.
"""

from __future__ import annotations

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Callable

from exports import EXPORTS
from measure import Run, compare, heading, ms, output, peak_mib, ratio, require_same_output, row
from measure import timings, wall_clock
from release import compare_with_release

HERE = Path(__file__).resolve().parent
ENGINES = (["nxn-board"], ["nxn-counters"], ["nxn-counters", "--assume-valid"])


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

    def exports(self) -> None:
        heading("the same games as", "exported", "canonical", "ratio")
        games = self.generated("nxn-counters 100000 --count 10")
        canonical = Run([self.judge], games)
        for name, rewrite in EXPORTS.items():
            path = self.file(
                f"export-{rewrite.__name__}", lambda: rewrite(games.read_text()).encode()
            )
            require_same_output(Run([self.judge], path), canonical)
            compare(name, Run([self.judge], path), canonical)
        games = self.generated("connect4 --count 50000")
        short = self.file(
            "export-connect4", lambda: games.read_bytes().replace(b"connect 6 7 4", b"connect4")
        )
        compare("the header `connect4`", Run([self.judge], short), Run([self.judge], games))

    def one_move_games(self, side: int) -> Run:
        def make() -> bytes:
            rng = random.Random(1)
            cells = ((rng.randrange(side), rng.randrange(side)) for _ in range(200_000))
            return "".join(f"nxn-board {side}\n{r} {c} 1\n" for r, c in cells).encode()

        return Run([self.judge], self.file(f"one-move-{side}", make))

    def costs(self) -> None:
        heading("first, against second", "first", "second", "ratio")
        _, _, games = self.workloads(1)[0]
        play = Run([self.judge], games)
        answers = self.file("answers", lambda: output(play))
        compare("`check`, against `play`", Run([self.judge, "check", games, answers]), play)
        tiny = self.file("tiny", lambda: b"nxn-counters 3\n0 0 1\n")
        compare("one move, against C", Run([self.judge], tiny), Run([self.baseline], tiny), 999)
        full = self.generated("mnk 1000 1000 1000 --outcome draw")
        compare(
            "a full `mnk 1000 1000`, against `wc -l`",
            Run([self.judge], full),
            Run(["wc", "-l"], full),
        )
        self.compare_orders()
        for game in ("tictactoe", "nxn 3"):
            small = self.generated(f"{game} --count 200000")
            json, plain = Run([self.judge, "--json"], small), Run([self.judge], small)
            compare(f"`--json` on small games of `{game}`, against plain answers", json, plain)
        large, smaller = self.one_move_games(5000), self.one_move_games(5)
        compare("one-move games of `nxn-board 5000`, against `nxn-board 5`", large, smaller)

    def scaling(self) -> None:
        heading("ten times the input", "ten times", "once", "ratio")
        for (name, options, small), (_, _, large) in zip(self.workloads(1), self.workloads(10)):
            compare(name, Run([self.judge, *options], large), Run([self.judge, *options], small))
        short, long = (self.generated(f"nxn 100000 --moves {n}") for n in (200_000, 2_000_000))
        compare("one nxn game", Run([self.judge], long), Run([self.judge], short))
        turns = b"p00\np88\np00\nt00r\np88\n"
        short, long = (
            self.file(f"topple-{n}", lambda: b"topple 9\n" + turns * n) for n in (20_000, 200_000)
        )
        compare("one topple game", Run([self.judge], long), Run([self.judge], short))

    def compare_orders(self) -> None:
        huge = self.generated("nxn 10000000 --moves 200000").read_bytes()
        tiny = b"nxn-counters 3\n0 0 1\n1 1 2\n" * 1_000_000
        after = Run([self.judge], self.file("tiny-after-huge", lambda: huge + tiny))
        before = Run([self.judge], self.file("tiny-before-huge", lambda: tiny + huge))
        compare("a million tiny games after a huge one, against before it", after, before)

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
            compare(f"`--sandbox {sandbox}`", grade, loop, 7, wall_clock)

    def release(self) -> None:
        compare_with_release(self.judge, self.folder)


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    bench = Bench(sys.argv[1], Path(sys.argv[2]))
    replaying = (bench.play, bench.exports, bench.costs, bench.scaling, bench.engines)
    for section in (*replaying, bench.grading, bench.release):
        if section.__name__ in sys.argv[3:] or len(sys.argv) == 3:
            section()


if __name__ == "__main__":
    main()
