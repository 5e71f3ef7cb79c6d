"""Timing commands side by side, and printing the tables."""

from __future__ import annotations

import hashlib
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Callable, NamedTuple, Sequence

ROUNDS = 7

Clock = Callable[[], float]


class Run(NamedTuple):
    argv: Sequence[str | Path]
    input: Path = Path(os.devnull)
    statuses: Sequence[int] = (0,)  # that it may exit with


def processor_clock() -> float:
    """User and system time of the commands that have ended, which other work disturbs least."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def wall_clock() -> float:
    return time.perf_counter()


def execute(run: Run, stdout: int) -> bytes:
    with run.input.open() as source:
        done = subprocess.run(run.argv, stdin=source, stdout=stdout)
    if done.returncode not in run.statuses:
        sys.exit(f"exit status {done.returncode} from {' '.join(map(str, run.argv))}")
    return done.stdout


def seconds(run: Run, clock: Clock) -> float:
    start = clock()
    execute(run, subprocess.DEVNULL)
    return clock() - start


def timings(
    *runs: Run, rounds: int = ROUNDS, clock: Clock = processor_clock
) -> list[Sequence[float]]:
    """For each run, its time in every round. They take turns, so a slow spell falls on all."""
    return list(zip(*([seconds(run, clock) for run in runs] for _ in range(rounds))))


def ratio(first: Sequence[float], second: Sequence[float]) -> float:
    return median(a / b for a, b in zip(first, second))


def output(run: Run) -> bytes:
    return execute(run, subprocess.PIPE)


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


def compare(name: str, *runs: Run, rounds: int = ROUNDS, clock: Clock = processor_clock) -> None:
    """A row of each run's time and, if there are two, the first's over the second's."""
    times = timings(*runs, rounds=rounds, clock=clock)
    row(name, *map(ms, times), *([f"{ratio(*times):.2f}"] if len(times) == 2 else []))
