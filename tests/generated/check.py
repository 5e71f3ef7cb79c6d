#!/usr/bin/env -S python3 -B
"""Generates tic-tac-toe solutions, has gridjudge grade them, and holds the verdicts to these:

- a right solution is never failed, and a wrong one is never AC;
- renaming, rewording or making helpers private never turns AC into a failure, or back;
- nine in ten get a verdict.

A seed gives one solution with at most one bug. An even seed also gives its twin, which differs by
one of those three changes.
"""

from __future__ import annotations

import argparse
import collections
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator, NamedTuple

import habits
import oracle
import source

SEEDS_A_CALL = 100


class Solution(NamedTuple):
    seed: int
    habits: habits.Habits
    path: Path
    fault: str  # as the oracle saw it


def generate(seed: int, chosen: habits.Habits, path: Path) -> Solution:
    text = source.write(chosen)
    path.write_text(text, encoding="utf-8")
    solution = Solution(seed, chosen, path, oracle.find_fault(chosen, text))
    if bool(solution.fault) != bool(chosen.bug):
        sys.exit(describe("the generator and the oracle disagree", solution))
    return solution


def generate_family(seed: int, folder: Path) -> list[Solution]:
    chosen = habits.choose(seed)
    family = [generate(seed, chosen, folder / f"seed{seed}.py")]
    if seed % 2 == 0:
        change, twin = habits.twin(chosen, seed)
        family.append(generate(seed, twin, folder / f"seed{seed}_{change}.py"))
    return family


def grade(command: list[str], paths: list[Path]) -> dict[Path, Any]:
    run = subprocess.run([*command, *paths], stdout=subprocess.PIPE, check=False)
    reports = {Path(r["submission"]): r for r in map(json.loads, run.stdout.splitlines())}
    if run.returncode not in (0, 1) or set(reports) != set(paths):
        sys.exit(f"exit {run.returncode}, with {len(reports)} reports on {len(paths)} solutions")
    return reports


def describe(problem: str, solution: Solution, report: Any = None) -> str:
    chosen = (f"{habit}={value!r}" for habit, value in solution.habits._asdict().items())
    return source.lines(
        f"seed {solution.seed}: {problem}",
        f"  file: {solution.path}",
        f"  habits: {' '.join(chosen)}",
        f"  oracle: {solution.fault or 'right'}",
        report is not None and f"  grader: {report['verdict']}, {report['reason'] or 'no reason'}",
    )


def problems(family: list[Solution], reports: dict[Path, Any]) -> Iterator[str]:
    verdicts = [reports[solution.path]["verdict"] for solution in family]
    for solution, verdict in zip(family, verdicts):
        if solution.fault and verdict == "AC":
            yield describe("a wrong solution is AC", solution, reports[solution.path])
        if not solution.fault and verdict not in ("AC", "NG"):
            yield describe("a right solution is failed", solution, reports[solution.path])
    if "NG" not in verdicts and (verdicts[0] == "AC") != (verdicts[-1] == "AC"):
        twin = family[-1]
        yield describe(f"{verdicts[0]} turns into {verdicts[-1]}", twin, reports[twin.path])


def check(command: list[str], seeds: range, folder: Path) -> bool:
    tally: collections.Counter[str] = collections.Counter()
    ungraded = []
    passed = True
    for start in range(0, len(seeds), SEEDS_A_CALL):
        families = [generate_family(seed, folder) for seed in seeds[start : start + SEEDS_A_CALL]]
        solutions = [solution for family in families for solution in family]
        reports = grade(command, [solution.path for solution in solutions])
        for problem in (problem for family in families for problem in problems(family, reports)):
            print(problem, flush=True)
            passed = False
        for solution in solutions:
            report = reports[solution.path]
            tally[f"{'wrong' if solution.fault else 'right'} {report['verdict']}"] += 1
            if report["verdict"] == "NG":
                ungraded.append(describe("no verdict", solution, report))
    if 10 * len(ungraded) > sum(tally.values()):
        print(*ungraded, "fewer than nine in ten got a verdict", sep="\n")
        passed = False
    print(", ".join(f"{count} {kind}" for kind, count in sorted(tally.items())))
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", help="the gridjudge to test")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (0)")
    parser.add_argument(
        "--count", type=int, default=len(habits.ROUND), help="seeds (%(default)s, for every bug)"
    )
    parser.add_argument("--group", action="append", default=[], help="grade only these groups")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep the files here, pass or fail"
    )
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be at least 1")
    folder = options.keep or Path(tempfile.mkdtemp(prefix="generated-"))
    folder.mkdir(parents=True, exist_ok=True)
    command = [options.binary, "grade", "tictactoe", "--report", "json"]
    command += [word for group in options.group for word in ("--group", group)]
    passed = check(command, range(options.seed, options.seed + options.count), folder.resolve())
    if passed and not options.keep:
        shutil.rmtree(folder)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
