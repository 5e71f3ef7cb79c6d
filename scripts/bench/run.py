#!/usr/bin/env python3
"""Times the judge, in Markdown tables. scripts/README.md gives the method."""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Callable

from exports import EXPORTS
from grading import time_gradings
from measure import Run, compare, heading, ms, output, peak_mib, ratio, require_same_output, row
from measure import processor_clock, seconds, timings, wall_clock

HERE = Path(__file__).resolve().parent
ENGINES = (["nxn-board"], ["nxn-counters"], ["nxn-counters", "--assume-valid"])


def size(path: Path) -> int:
    return path.stat().st_size


class Bench:
    def __init__(self, binary: Path, folder: Path, rival: Path | None) -> None:
        self.judge = binary.resolve()
        self.rivals = [rival.resolve()] if rival else []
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
        counters = self.generated(f"nxn-counters 100000 --count {scale}")
        return [
            ("nxn-counters", [], counters),
            ("nxn-counters `--assume-valid`", ["--assume-valid"], counters),
            ("tictactoe", [], self.attempts(25_000 * scale)),
            ("topple", [], self.generated(f"topple 9 --moves 500 --count {600 * scale}")),
        ]

    def play(self) -> None:
        others = ["C", *("rival" for _ in self.rivals), "Python"]
        heading("workload", "gridjudge", *others, "`wc -l`", "moves/s", "MB/s", "peak MiB")
        for (name, options, path), (_, _, tenth) in zip(self.workloads(10), self.workloads(1)):
            ours, *rivals = (Run([judge, *options], path) for judge in (self.judge, *self.rivals))
            c = Run([self.baseline], path)
            python = Run([sys.executable, HERE / "baseline.py"], tenth)
            require_same_output(ours, c, *rivals)
            require_same_output(Run([self.judge], tenth), python)
            floor, our_time, *other_times = timings(Run(["wc", "-l"], path), ours, c, *rivals)
            python_time = seconds(python, processor_clock) * size(path) / size(tenth)
            games = output(Run([self.judge, "-s"], path)).count(b"\n")
            moves = path.read_bytes().count(b"\n") - games
            row(
                name,
                ms(our_time),
                *(f"{ratio(times, our_time):.1f} x" for times in other_times),
                f"{python_time / median(our_time):.0f} x",
                ms(floor),
                f"{moves / median(our_time) / 1e6:.0f} M",
                f"{size(path) / median(our_time) / 1e6:.0f}",
                peak_mib(ours),
            )

    def exports(self) -> None:
        heading("the same games as", "exported", "canonical", "ratio")
        _, _, games = self.workloads(1)[0]
        canonical = Run([self.judge], games)
        for name, rewrite in EXPORTS.items():
            path = self.file(
                f"{games.name}-{rewrite.__name__}", lambda: rewrite(games.read_text()).encode()
            )
            require_same_output(Run([self.judge], path), canonical)
            compare(name, Run([self.judge], path), canonical)
        games = self.generated("connect4 --count 50000")
        short = self.file(
            "export-connect4", lambda: games.read_bytes().replace(b"connect 6 7 4", b"connect4")
        )
        compare("the header `connect4`", Run([self.judge], short), Run([self.judge], games))

    def one_move_games(self, header: str, side: int, player: str) -> Run:
        def make() -> bytes:
            rng = random.Random(1)
            cells = ((rng.randrange(side), rng.randrange(side)) for _ in range(200_000))
            return "".join(f"{header}\n{r} {c}{player}\n" for r, c in cells).encode()

        return Run([self.judge], self.file(f"one-move-{header}", make))

    def costs(self) -> None:
        heading("first, against second", "first", "second", "ratio")
        _, _, games = self.workloads(10)[0]
        play = Run([self.judge], games)
        answers = self.file("answers", lambda: output(play))
        compare("`check`, against `play`", Run([self.judge, "check", games, answers]), play)
        tiny = self.file("tiny", lambda: b"nxn-counters 3\n0 0 1\n")
        compare(
            "one move, against C", Run([self.judge], tiny), Run([self.baseline], tiny), rounds=299
        )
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
        for header, player in (("nxn-board {0}", " 1"), ("mnk {0} {0} 5", "")):
            large, little = (self.one_move_games(header.format(n), n, player) for n in (1000, 5))
            name = f"one-move games of `{header.format(1000)}`, against `{header.format(5)}`"
            compare(name, large, little)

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

    def cases(self) -> None:
        cases = self.folder / "cases"
        cases.mkdir(exist_ok=True)
        for number in range(300):
            game = output(Run([self.judge, "gen", "nxn-counters", "3", "--seed", str(number)]))
            case = self.file(f"cases/{number}.in", lambda: game)
            self.file(f"cases/{number}.out", lambda: output(Run([self.judge], case)))
        script = (
            'for f in "$1"/*.in; do timeout 2 "$2" <"$f" | cmp -s - "${f%.in}.out" || exit; done'
        )
        loop = Run(["bash", "-c", script, "-", cases, self.baseline])
        heading("300 tiny cases, one job", "grade", "bash loop", "ratio")
        for sandbox in ("off", "auto"):
            options = f"grade nxn-counters --group custom --jobs 1 --report csv --sandbox {sandbox}"
            grade = Run([self.judge, *options.split(), "--cases", cases, self.baseline])
            compare(f"`--sandbox {sandbox}`", grade, loop, rounds=3, clock=wall_clock)

    def grading(self) -> None:
        time_gradings([self.judge, *self.rivals], self.folder)


def main() -> None:
    sections = ["grading", "cases", "play", "exports", "costs", "scaling", "engines"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path, help="where workloads are kept for the next run")
    parser.add_argument("--rival", type=Path, help="another binary, to grade and play beside it")
    parser.add_argument("--only", nargs="+", choices=sections, default=sections, metavar="SECTION")
    arguments = parser.parse_args()
    bench = Bench(arguments.binary, arguments.folder, arguments.rival)
    for section in arguments.only:
        getattr(bench, section)()


if __name__ == "__main__":
    main()
