"""Calls a candidate's Python function or class. README.md gives the protocol."""

from __future__ import annotations

import __future__
import ast
import builtins
import collections
import contextlib
import importlib
import inspect
import io
import json
import os
import re
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterator, NamedTuple, NoReturn, TextIO

MODULE = "submission"
MOVE_METHODS = ("move", "makemove", "play", "drop", "droppiece")
PRINTING_SECONDS = 0.1
NO_INPUT = "a function or class has no input to read"
PATIENCE = 20  # reads refused before they are taken for an endless loop
PYTHON_2_NAMES = "xrange|raw_input|unicode|basestring|long"

# What practice sites import for a solution: these modules, and the names in the second few.
MODULES = ("copy", "json", "operator", "random", "re", "string", "sys")
OPENED_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "typing")


class Job(NamedTuple):
    mode: str
    file: str
    params: list[str]
    fields: list[str]
    moves: str
    sample: list[int]
    fixed: bool
    classes: bool
    entry: int


class Entry(NamedTuple):
    shape: str
    name: str
    call: str
    play: Callable[[list[int], list[Any]], object]


class NoInput(BaseException):
    """Not an Exception, so that a loop that asks again after bad input still ends."""


def stop_at_next_line(frame: types.FrameType | None) -> None:
    """Raises again inside the handler, which is the way out of a loop with a bare `except:`."""

    def stop(_frame: types.FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            raise NoInput(NO_INPUT)
        return stop

    sys.settrace(lambda *_: None)
    while frame:
        if frame.f_globals.get("__name__") == MODULE:
            frame.f_trace = stop
        frame = frame.f_back


class RefusingInput(io.RawIOBase):
    refusals = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _buffer: object) -> NoReturn:
        self.refusals += 1
        if self.refusals > PATIENCE:
            stop_at_next_line(inspect.currentframe())
        raise NoInput(NO_INPUT)


class Printer:
    """Stands in for print(), and bounds the time that it takes."""

    def __init__(self) -> None:
        self.log = open(1, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
        self.spent = 0.0
        self.held: collections.deque[tuple[object, ...]] = collections.deque(maxlen=5)

    def __call__(self, *values: object, **options: Any) -> None:
        if options.get("file") not in (None, self.log) or sys.stdout is not self.log:
            print(*values, **options)
        elif self.spent > PRINTING_SECONDS or self.log.closed:
            self.held.append(values)
        else:
            start = time.perf_counter()
            print(*values, **options)
            self.spent += time.perf_counter() - start

    def flush(self) -> None:
        """Never raises: the candidate may have closed the stream, or broken a __str__."""
        try:
            if self.held and self.spent < 5 * PRINTING_SECONDS:
                start = time.perf_counter()
                print(
                    *(" ".join(map(str, values)) for values in self.held), sep="\n", file=self.log
                )
                self.spent += time.perf_counter() - start
            self.log.flush()
        except Exception:
            pass
        self.held.clear()


def warn(text: str) -> None:
    os.write(2, text.encode(errors="backslashreplace"))


def summary(error: BaseException) -> str:
    text = " ".join("".join(traceback.format_exception_only(type(error), error)).split())
    is_old = re.match(rf"NameError: name '({PYTHON_2_NAMES})'", text)
    return text + (" (it is run as Python 3, not 2)" if is_old else "")


def starting_names(printer: Printer) -> dict[str, object]:
    names: dict[str, object] = {}
    for module in map(importlib.import_module, OPENED_MODULES[::-1]):
        public = getattr(module, "__all__", None) or dir(module)
        names.update((name, getattr(module, name)) for name in public if name[0] != "_")
    for name in MODULES + OPENED_MODULES:
        names.setdefault(name, importlib.import_module(name))
    names["bisect"] = BisectModule("bisect")
    names["deepcopy"] = importlib.import_module("copy").deepcopy
    return {**names, **vars(builtins), "print": printer}


class BisectModule(types.ModuleType):
    """Solutions use the name for both the module and its function."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["bisect"], name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.bisect(*arguments, **options)


def parse(path: str) -> list[types.CodeType]:
    """Compiles each top-level statement by itself, so that one that fails can be passed over."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    flags = compile(tree, path, "exec", dont_inherit=True).co_flags
    flags &= __future__.annotations.compiler_flag
    return [
        compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        for statement in tree.body
    ]


def load(statements: list[types.CodeType], path: str, printer: Printer) -> dict[str, Any]:
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    namespace = vars(module)
    namespace.update(__builtins__=starting_names(printer), __file__=path)
    for statement in statements:
        try:
            exec(statement, namespace)
        except BaseException as error:
            printer.flush()
            warn(f"(a top-level statement was passed over: {summary(error)})\n")
    sys.settrace(None)
    return namespace


def accepts(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def method_accepts(owner: type, name: str, count: int) -> bool:
    takes_self = inspect.isfunction(inspect.getattr_static(owner, name))
    return accepts(getattr(owner, name), count + takes_self)


def argument_orders(job: Job, function: Callable[..., object]) -> list[list[str]]:
    """Each way to lay out the numbers and the moves. Its parameters' names may say which."""
    orders = [job.params + [job.moves]]
    if len(job.params) == 1:
        names = [name for name in inspect.signature(function).parameters if name != "self"]
        listing = [bool(re.search("move|list|action", name, re.I)) for name in names[:2]]
        swapped = [job.moves] + job.params
        if listing != [False, True]:
            orders = [swapped] if listing == [True, False] else orders + [swapped]
    return orders + [[job.moves]] * job.fixed


def function_entry(job: Job, name: str, find: Callable[[], Any], order: list[str]) -> Entry:
    def play(params: list[int], moves: list[Any]) -> object:
        values: dict[str, object] = {**dict(zip(job.params, params)), job.moves: moves}
        return find()(*(values[key] for key in order))

    return Entry("function", name, f"{name}({', '.join(order)})", play)


def function_entries(job: Job, name: str, function: Callable[..., object]) -> Iterator[Entry]:
    if any(accepts(function, count) for count in (1, len(job.params) + 1)):
        for order in argument_orders(job, function):
            if accepts(function, len(order)):
                yield function_entry(job, name, lambda: function, order)


def methods_of(owner: type) -> list[str]:
    """The last defined first."""
    names = [name for base in owner.__mro__[-2::-1] for name in vars(base)]
    return [name for name in dict.fromkeys(names[::-1]) if inspect.isroutine(getattr(owner, name))]


def solution_method_entries(job: Job, owner: type, method: str) -> Iterator[Entry]:
    for order in argument_orders(job, getattr(owner, method)):
        if method_accepts(owner, method, len(order)):
            name = f"{owner.__name__}.{method}"
            yield function_entry(job, name, lambda: getattr(owner(), method), order)


def class_entry(job: Job, owner: type, method: str, param_count: int) -> Entry:
    def play(params: list[int], moves: list[Any]) -> object:
        step = getattr(owner(*params[:param_count]), method)
        if len(job.fields) == 1:
            return [step(move) for move in moves]
        return [step(*move) for move in moves]

    built = f"{owner.__name__}({', '.join(job.params[:param_count])})"
    call = f"{built}.{method}({', '.join(job.fields)})"
    return Entry("class", f"{owner.__name__}.{method}", call, play)


def spells(name: str, wanted: str) -> bool:
    return name.replace("_", "").lower() == wanted


def move_methods(job: Job, owner: type, param_count: int) -> Iterator[str]:
    """A constructor may supply the method. Only one that mentions such a name is run to see."""
    mentioned = getattr(getattr(vars(owner).get("__init__"), "__code__", None), "co_names", ())
    for wanted in MOVE_METHODS:
        for name in methods_of(owner):
            if spells(name, wanted) and method_accepts(owner, name, len(job.fields)):
                yield name
        for name in mentioned:
            if spells(name, wanted) and not hasattr(owner, name):
                with contextlib.suppress(Exception):
                    if accepts(getattr(owner(*job.sample[:param_count]), name), len(job.fields)):
                        yield name


def class_entries(job: Job, owner: type) -> Iterator[Entry]:
    for count in [len(job.params)] + [0] * job.fixed:
        if accepts(owner, count):
            for method in move_methods(job, owner, count):
                yield class_entry(job, owner, method, count)


def find_entries(job: Job, namespace: dict[str, Any]) -> list[Entry]:
    entries: list[Entry] = []
    for name, value in reversed(list(namespace.items())):
        if not callable(value) or getattr(value, "__module__", None) != MODULE:
            continue
        if not isinstance(value, type):
            entries += function_entries(job, name, value)
            continue
        if job.classes:
            entries += class_entries(job, value)
        if name.lower() == "solution" and accepts(value, 0):
            for method in methods_of(value):
                if not method.startswith("_"):
                    entries += solution_method_entries(job, value, method)
    return sorted(entries, key=lambda e: (e.name.split(".")[-1] != "solution", e.shape != "class"))


def render(value: object) -> str:
    if isinstance(value, (list, tuple, Iterator, collections.deque)):
        items = [item if type(item) in (bool, int) else str(item).strip() for item in value]
        if all(type(item) is bool for item in items):
            return str(items)
        return json.dumps([str(item) for item in items], ensure_ascii=False)
    return str(value).replace("\n", "\r")


def answer(entry: Entry, line: str, printer: Printer) -> str:
    params, moves = json.loads(line)
    if moves and isinstance(moves[0], list):
        moves = list(map(tuple, moves))
    try:
        return "answer " + render(entry.play(params, moves))
    except MemoryError:
        return "memory"
    except BaseException as error:
        printer.flush()
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
        warn("".join(traceback.format_list(frames[-5:])) + summary(error) + "\n")
        return "error " + summary(error) + (f" (line {frames[-1].lineno})" if frames else "")
    finally:
        printer.flush()


def serve(requests: TextIO, send: Callable[[str], None]) -> None:
    send("ready")
    job = Job(**json.loads(requests.readline()))
    path = os.path.join(os.path.dirname(__file__), job.file)
    try:
        statements = parse(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        warn("".join(traceback.format_exception_only(type(error), error)))
        send(f"syntax {type(error).__name__}: {' '.join(str(error).split())}")
        return
    if job.mode == "check":
        return

    printer = Printer()
    sys.stdout = sys.stderr = printer.log
    sys.stdin = io.TextIOWrapper(io.BufferedReader(RefusingInput()), encoding="utf-8")
    entries = find_entries(job, load(statements, path, printer))
    printer.flush()
    if printer.spent:
        warn("(that was printed while the file loaded)\n")
    if job.mode == "list":
        for entry in entries:
            send(f"entry {entry.shape} {entry.name} {entry.call}")
        return
    send("loaded")
    for line in requests:
        send(answer(entries[job.entry], line, printer))


def main() -> None:
    replies = open(4, "w", encoding="utf-8", errors="backslashreplace", newline="\n")

    def send(line: str) -> None:
        replies.write(line + "\n")
        replies.flush()

    # Threads and exit handlers that the submission left must not hold the process open.
    leave = os._exit
    setattr(os, "_exit", sys.exit)
    serve(open(3, encoding="utf-8"), send)
    leave(0)


if __name__ == "__main__":
    main()
