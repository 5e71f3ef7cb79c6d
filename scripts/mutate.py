#!/usr/bin/env python3
"""Usage: mutate.py BINARY testdata/submissions/GAME/right/FILE.py...

Makes every one-step mutant of each right solution (an operator, a constant, a dropped statement)
and runs it on the game's suite: the cases that a program gets, and without the random group, which
is the weakest that any shape meets. A mutant that passes is then run on many other fair games. If
it is wrong on one of those, the suite has a hole, and this exits 1.
"""

from __future__ import annotations

import ast
import copy
import json
import multiprocessing
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator, NamedTuple, NoReturn

SWAPS: dict[type, list[Any]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.USub: [ast.UAdd],
}
NAME_SWAPS = {"any": "all", "max": "min", "row": "col", "r": "c", "rows": "cols", "down": "right"}
NAME_SWAPS.update({new: old for old, new in NAME_SWAPS.items()})


class Case(NamedTuple):
    params: list[int]
    moves: list[Any]
    answer: Any


def variants(node: ast.AST) -> Iterator[ast.AST]:
    if type(node) in SWAPS:
        yield from (operator() for operator in SWAPS[type(node)])
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Name) and node.id in NAME_SWAPS and isinstance(node.ctx, ast.Load):
        yield ast.Name(NAME_SWAPS[node.id], node.ctx)
    elif isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef):
        yield ast.Pass()
        if isinstance(node, ast.If):
            yield ast.If(ast.Constant(True), node.body, [])


def mutants(node: ast.AST) -> Iterator[ast.AST]:
    """Copies of `node` with one change somewhere in it."""
    yield from variants(node)
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            for changed in mutants(child) if isinstance(child, ast.AST) else ():
                clone = copy.copy(node)
                if isinstance(value, list):
                    setattr(clone, field, value[:index] + [changed] + value[index + 1 :])
                else:
                    setattr(clone, field, changed)
                yield clone


def run(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE).stdout


def parse_move(line: str) -> Any:
    if line[0].isalpha():
        return line
    numbers = tuple(map(int, line.split()))
    return numbers if len(numbers) > 1 else numbers[0]


def read_cases(binary: str, text: str) -> list[Case]:
    lines = text.splitlines()
    games = map(json.loads, run(binary, "--json", text=text).splitlines())
    return [
        Case(g["params"], list(map(parse_move, lines[g["line"] :][: g["move_count"]])), g["answer"])
        for g in games
    ]


def suite_text(binary: str, game: str, seed: int, sweep: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        run(binary, "gen", game, "--suite", folder, "--seed", str(seed))
        files = sorted(Path(folder).glob("*.in"), key=lambda file: file.stat().st_size)
        return "".join(file.read_text() for file in files if file.name.startswith("sweep") == sweep)


def out_of_time(_signal: int, _frame: object) -> NoReturn:
    raise TimeoutError


def first_failure(source: str, cases: list[Case]) -> Case | None:
    namespace: dict[str, Any] = {"__name__": "mutant"}
    case = cases[0]
    try:
        exec(source, namespace)
        solution = namespace["solution"]
        for case in cases:
            signal.alarm(2)
            arguments = [*case.params, list(case.moves)]
            if solution(*arguments[-solution.__code__.co_argcount :]) != case.answer:
                return case
    except Exception:
        return case
    finally:
        signal.alarm(0)
    return None


def change(original: str, mutant: str) -> str:
    """The first line of the mutant that differs."""
    pairs = zip(original.splitlines(), mutant.splitlines() + [""])
    return next(f"{old.strip()}  ->  {new.strip()}" for old, new in pairs if old != new)


def examine(job: tuple[str, Path]) -> bool:
    binary, path = job
    signal.signal(signal.SIGALRM, out_of_time)
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    game = path.parent.parent.name
    tree = ast.parse(path.read_text())
    tree.body = [node for node in tree.body if not isinstance(node, ast.If)]  # the program's part
    original = ast.unparse(tree)
    suite = read_cases(binary, suite_text(binary, game, 1, sweep=False))
    others: list[Case] = []
    for seed in range(2, 152):
        others += read_cases(binary, suite_text(binary, game, seed, sweep=True))
    if first_failure(original, suite + others):
        raise ValueError(f"{path} is not right to begin with")

    sources = [ast.unparse(mutant) for mutant in mutants(tree)]
    survivors = [source for source in sources if not first_failure(source, suite)]
    holes = [(source, case) for source in survivors if (case := first_failure(source, others))]
    for source, case in holes:
        print(f"{game}: missed {change(original, source)}\n    on {case.params} {case.moves}")
    print(
        f"{game}: {len(sources)} mutants, {len(sources) - len(survivors)} caught,"
        f" {len(holes)} missed, {len(survivors) - len(holes)} right on {len(others)} more games"
    )
    return not holes


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with multiprocessing.Pool() as pool:
        results = pool.map(examine, [(sys.argv[1], Path(path)) for path in sys.argv[2:]], 1)
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
