"""Describes a Python submission, and makes calls in it. ../README.md gives the protocol."""

from __future__ import annotations

import __future__
import ast
import builtins
import collections
import contextlib
import enum
import functools
import importlib.machinery
import inspect
import io
import json
import opcode
import os
import re
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterable, Iterator, Mapping, NoReturn

FOLDER, *SOURCES = sys.argv[1:]
ROOT_PACKAGE = "submitted"  # for relative imports at the top of the folder
PRINTING_SECONDS = 0.1
MOST_WRITES = 5000  # after these, logging is switched off
PATIENCE = 20  # reads refused before they are taken for an endless loop
DEEPEST, MOST_ITEMS, MOST_PRINTED = 4, 128, 8192
SCALARS = {type(None), bool, int, str}
PYTHON_2_SIGNS = (
    r"NameError: name '(xrange|raw_input|unicode|basestring|long)'"
    r"|AttributeError: .* '(iteritems|itervalues|iterkeys|has_key|maxint)'"
    r"|SyntaxError: (Missing parentheses in call|multiple exception types)"
    r"|ModuleNotFoundError: No module named '(Tkinter|Queue|StringIO|cPickle)'"
)

# What practice sites import for a solution: these modules, and the names in the second few.
MODULES = ("copy", "json", "operator", "random", "re", "string", "sys")
OPENED_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "typing")

Fact = Mapping[str, object]
passed_over: list[Fact] = []
lacking: dict[str, str] = {}  # for a name that was never bound, the package that was missing


def is_submitted(path: str) -> bool:
    return path.startswith(FOLDER + os.sep)


# The standard streams


class NoInput(BaseException):
    """Not an Exception, so that a loop that asks again after bad input still ends."""


def stop_at_next_line(frame: types.FrameType | None) -> None:
    """Raises again inside the handler, which is the way out of a loop with a bare `except:`."""

    def stop(_frame: types.FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            raise NoInput
        return stop

    sys.settrace(lambda *_: None)
    while frame:
        if is_submitted(frame.f_code.co_filename):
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
        raise NoInput


class Printer(io.TextIOWrapper):
    """Stands in for both output streams and print(), and bounds the time that they take."""

    def __init__(self) -> None:
        super().__init__(open(1, "wb", closefd=False), "utf-8", "backslashreplace")
        self.listens = self.is_loaded = False
        self.heard: list[str] = []
        self.held: collections.deque[tuple[object, ...]] = collections.deque(maxlen=5)
        self.spent, self.writes = 0.0, 0

    def close(self) -> None:
        """The next game needs it too."""

    def write(self, text: str) -> int:
        if self.listens:
            self.heard.append(text)
            return len(text)
        self.writes += 1
        if self.writes == MOST_WRITES and "logging" in sys.modules:
            sys.modules["logging"].disable()
        return super().write(text)

    def print(self, *values: object, **options: Any) -> None:
        if options.get("file") not in (None, self) or sys.stdout is not self:
            print(*values, **options)
        elif self.listens:
            separator, end = options.get("sep"), options.get("end")
            self.heard.append((" " if separator is None else separator).join(map(str, values)))
            self.heard.append("\n" if end is None else end)
        elif self.spent > PRINTING_SECONDS:
            self.held.append(values)
        else:
            self.print_timed([values], options)

    def print_timed(self, lines: Iterable[tuple[object, ...]], options: dict[str, Any]) -> None:
        start = time.perf_counter()
        for values in lines:
            print(*values, **options)
        self.spent += time.perf_counter() - start

    def log(self, text: str = "") -> None:
        with contextlib.suppress(Exception):  # the candidate may have broken a __str__
            if self.held and self.spent < 5 * PRINTING_SECONDS:
                self.print_timed(self.held, {"file": self})
            super().write(text)
            self.flush()
        self.held.clear()


printer = Printer()


def sleep_unless_watched(seconds: float, sleep: Callable[[float], None] = time.sleep) -> None:
    """A pause between the boards that it prints is for people."""
    if printer.is_loaded and not printer.listens:
        sleep(seconds)


# Exceptions


def submitted_frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [f for f in traceback.extract_tb(error.__traceback__) if is_submitted(f.filename)]


def report(error: BaseException) -> dict[str, object]:
    text = " ".join(traceback.format_exception_only(type(error), error)[-1].split())
    line, is_own = getattr(error, "lineno", None), False
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        line = trace.tb_lineno if is_submitted(code.co_filename) else line
        is_raise = code.co_code[trace.tb_lasti] == opcode.opmap["RAISE_VARARGS"]
        is_own = is_raise and is_submitted(code.co_filename)
        trace = trace.tb_next
    unbound = re.match(r"NameError: name '(\w+)'", text)
    package = lacking.get(unbound[1], lacking.get("*")) if unbound else None
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").replace(ROOT_PACKAGE + ".", ".")
    if re.match(PYTHON_2_SIGNS, text):
        return {"kind": "lacks", "text": f"it is Python 2, and only Python 3 is run ({text})"}
    if package:
        return {"kind": "lacks", "text": text, "package": package, "line": line}
    kinds = {NoInput: "input", MemoryError: "memory", SystemExit: "exit"}
    kind = next((kind for base, kind in kinds.items() if isinstance(error, base)), None)
    return {"kind": kind or ("own" if is_own else "runtime"), "text": text, "line": line}


# Loading


class BisectModule(types.ModuleType):
    """Solutions use the name for both the module and its function."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["bisect"], name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.bisect(*arguments, **options)


@functools.lru_cache(maxsize=None)
def starting_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for module in map(importlib.import_module, OPENED_MODULES[::-1]):
        public = getattr(module, "__all__", None) or dir(module)
        names.update((name, getattr(module, name)) for name in public if name[0] != "_")
    for name in MODULES + OPENED_MODULES:
        names.setdefault(name, importlib.import_module(name))
    names["bisect"] = BisectModule("bisect")
    names["deepcopy"] = importlib.import_module("copy").deepcopy
    return {**names, **vars(builtins), "print": printer.print}


def parse(path: str) -> list[types.CodeType]:
    """Compiles each top-level statement by itself, so that one that fails can be passed over."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    compile(tree, path, "exec", dont_inherit=True)
    flags = __future__.annotations.compiler_flag  # so that a type from nowhere does no harm
    statements = [
        part
        for whole in tree.body
        for part in (split_import(whole) if isinstance(whole, ast.Import) else [whole])
    ]
    return [compile(ast.Module([s], []), path, "exec", flags, True) for s in statements]


def split_import(statement: ast.Import) -> list[ast.stmt]:
    return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]


class ForgivingLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: types.ModuleType) -> None:
        if not is_submitted(self.path):
            return super().exec_module(module)
        vars(module)["__builtins__"] = dict(starting_names())
        for statement in parse(self.path):
            try:
                exec(statement, vars(module))
            except BaseException as error:
                raised = report(error)
                passed_over.append({"kind": "passed over", "raised": raised})
                printer.log(f"(a top-level statement was passed over: {raised['text']})\n")
                if "package" in raised:
                    names = statement.co_names + ("*",) * (("*",) in statement.co_consts)
                    lacking.update(dict.fromkeys(names, str(raised["package"])))
        sys.settrace(None)


def module_name(path: str) -> str:
    """Puts the folder that it is imported from on the search path."""
    folder, name = os.path.split(os.path.splitext(path)[0])
    with open(path, "rb") as file:
        is_in_package = bool(re.search(rb"^\s*from\s+\.", file.read(), re.MULTILINE))
    while is_submitted(folder) and (is_in_package or os.path.exists(f"{folder}/__init__.py")):
        folder, package = os.path.split(folder)
        name, is_in_package = f"{package}.{name}", False
    if folder not in sys.path:
        sys.path.insert(1, folder)
    return re.sub(r"\.__init__$", "", f"{ROOT_PACKAGE}.{name}" if is_in_package else name)


def module_at(path: str, name: str) -> types.ModuleType:
    """Its name may be no module's, such as "my.game", or another's, such as "copy"."""
    with contextlib.suppress(ImportError):
        module = importlib.import_module(name)
        if getattr(module, "__file__", None) == path:
            return module
    module = sys.modules[path] = types.ModuleType(path)
    module.__file__ = path
    ForgivingLoader(path, path).exec_module(module)
    return module


def load(sources: list[str]) -> dict[str, Any]:
    """Returns the functions and classes that the submission defines, by key."""
    finder = importlib.machinery.FileFinder.path_hook((ForgivingLoader, [".py"]))

    def find_submitted(folder: str) -> Any:
        if not is_submitted(folder + os.sep):
            raise ImportError
        return finder(folder)

    starting_names()  # now, before a file of the submission can hide a module
    sys.path_hooks.insert(0, find_submitted)
    sys.path[0] = FOLDER
    sys.modules[ROOT_PACKAGE] = types.ModuleType(ROOT_PACKAGE)
    sys.modules[ROOT_PACKAGE].__path__ = [FOLDER]
    defined = {}
    for path, name in [(path, module_name(path)) for path in sources]:
        if "__main__" not in name:
            module = module_at(path, name)
            for word, value in list(vars(module).items()):
                if callable(value) and getattr(value, "__module__", None) == module.__name__:
                    defined[f"{path[len(FOLDER) :]}:{word}"] = value
    for key, value in list(defined.items()):
        if isinstance(value, type):
            inner = {f"{key}:{n}": v for n, v in vars(value).items() if isinstance(v, type)}
            defined.update((k, v) for k, v in inner.items() if v.__module__ == value.__module__)
    return defined


# Describing


def declared_class(parameter: inspect.Parameter, defined: dict[str, Any]) -> str | None:
    """The key of the submission's own class that a parameter's annotation or default names."""
    names = (
        str(parameter.annotation).strip("'\"").split(".")[-1],
        type(parameter.default).__name__,
    )
    return next(
        (k for k, v in defined.items() if isinstance(v, type) and v.__name__ in names), None
    )


def parameters_of(routine: Any, is_bound: bool = True) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(routine).parameters.values())[not is_bound :]
    except (TypeError, ValueError):
        return []


def describe_routine(
    head: tuple[str, str, str | None], parameters: list[inspect.Parameter], defined: dict[str, Any]
) -> Fact:
    def describe_parameter(parameter: inspect.Parameter) -> Fact:
        key = declared_class(parameter, defined)
        is_enum = key and issubclass(defined[key], enum.Enum)
        return {
            "name": parameter.name,
            "type": f"enum:{key}" if is_enum else "[any]" if key else "any",
            "optional": parameter.default is not parameter.empty,
        }

    kind, key, owner = head
    name = key.split(":")[-1]
    return {
        "kind": kind,
        "key": key,
        "name": name,
        "owner": owner,
        "returns": "any",
        "params": [describe_parameter(p) for p in parameters if p.kind < p.VAR_POSITIONAL],
        "variadic": any(p.kind == p.VAR_POSITIONAL for p in parameters),
        "private": name.startswith("_") and name not in ("__str__", "__repr__"),
    }


def describe_class(key: str, defined: dict[str, Any]) -> Iterator[Fact]:
    owner, title = defined[key], key.split(":")[-1]
    if issubclass(owner, enum.Enum):
        yield {"kind": "enum", "key": key, "name": title, "members": list(owner.__members__)}
        return
    if not inspect.isabstract(owner) and not issubclass(owner, BaseException):
        yield describe_routine(("constructor", key, title), parameters_of(owner), defined)
    bases = [base for base in owner.__mro__[::-1] if base in defined.values()]
    for name, member in {n: m for base in bases for n, m in vars(base).items()}.items():
        if isinstance(member, property):
            yield describe_routine(("method", name, title), [], defined)
        elif inspect.isroutine(member) and not re.match(r"__(?!str|repr).*__$", name):
            is_bound = isinstance(member, (staticmethod, classmethod))
            parameters = parameters_of(getattr(owner, name), is_bound)
            yield describe_routine(("method", name, title), parameters, defined)


def describe_instance(key: str, numbers: list[int], defined: dict[str, Any]) -> Iterator[Fact]:
    """A constructor may supply methods."""
    needed = [p for p in parameters_of(defined[key]) if p.default is p.empty]
    try:
        members = vars(defined[key](*numbers[: len(needed)]))
    except BaseException:
        return
    for name, member in members.items():
        if inspect.isroutine(member):
            head = ("method", name, key.split(":")[-1])
            yield describe_routine(head, parameters_of(member), defined)


def describe(numbers: list[int], defined: dict[str, Any]) -> Iterator[Fact]:
    yield from passed_over
    for key, value in defined.items():
        if isinstance(value, type):
            yield from describe_class(key, defined)
        else:
            yield describe_routine(("function", key, None), parameters_of(value), defined)
    for key, value in defined.items():
        if isinstance(value, type) and "__init__" in vars(value):
            yield from describe_instance(key, numbers, defined)


# Calling


def own_text(value: object) -> dict[str, str]:
    for method in (type(value).__str__, type(value).__repr__):
        if is_submitted(getattr(getattr(method, "__code__", None), "co_filename", "")):
            return {"text": str(value)}
    return {}


def fields_of(value: object) -> dict[str, object]:
    slots = [name for base in type(value).__mro__ for name in getattr(base, "__slots__", ())]
    present = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return {**present, **getattr(value, "__dict__", {})}


def copy_of(value: Any, depth: int = 0) -> object:
    if type(value) in SCALARS:
        return value
    if isinstance(value, enum.Enum):
        return own_text(value) or {"text": value.name}
    if isinstance(value, float):
        return value if value - value == 0 else str(value)  # JSON has no infinity
    if hasattr(value, "tolist"):  # array and numpy, whose scalars have it too
        return copy_of(value.tolist(), depth)
    if isinstance(value, (str, int)):
        return value
    is_large = isinstance(value, Iterator) or hasattr(value, "__len__") and len(value) > MOST_ITEMS
    if depth > DEEPEST or (depth > 0 and is_large) or callable(value):
        return {}
    if isinstance(value, Iterable) and not isinstance(value, Mapping):
        return [item if type(item) in SCALARS else copy_of(item, depth + 1) for item in value]
    items = (value if isinstance(value, Mapping) else fields_of(value)).items()
    return {"fields": {str(k): copy_of(v, depth + 1) for k, v in items}, **own_text(value)}


class Plan:
    def __init__(self, request: dict[str, Any], defined: dict[str, Any]) -> None:
        self.defined, self.patience = defined, request["patience"]
        self.makes_tuples = request["tuples"]
        self.calls: list[list[Any]] = request["calls"]
        self.routines = [self.unbound(*call) for call in self.calls]
        self.object: Any = None
        self.converters: dict[int, list[Any]] = {}
        self.loop: Any = None
        printer.listens = request["listen"]

    def unbound(self, kind: str, key: str = "") -> Any:
        if kind == "constructor":
            return lambda *arguments: self.construct(self.defined[key], arguments)
        if kind == "fields":
            return lambda: fields_of(self.object)
        if kind == "method":
            return lambda: getattr(self.object, key)  # a getter; construct() binds the rest
        if kind == "field":
            return lambda: getattr(self.object, key, None)
        return self.defined[key] if kind == "function" else None

    def construct(self, owner: type, arguments: tuple[object, ...]) -> None:
        self.object = owner(*arguments)
        for index, (kind, *key) in enumerate(self.calls):
            if kind == "method" and not isinstance(getattr(owner, key[0], None), property):
                self.routines[index] = getattr(self.object, key[0])

    def converted(self, index: int, arguments: list[Any]) -> Iterator[object]:
        if index not in self.converters:
            keys = [declared_class(p, self.defined) for p in parameters_of(self.routines[index])]
            self.converters[index] = [self.defined.get(key or "") for key in keys]
        for argument, declared in zip(arguments, self.converters[index] + [None] * len(arguments)):
            if isinstance(argument, dict) and "enum" in argument:
                yield self.defined[argument["enum"]][argument["member"]]
            elif isinstance(argument, dict):
                yield declared(*argument["tuple"]) if declared else tuple(argument["tuple"])
            elif isinstance(argument, list) and argument and isinstance(argument[0], list):
                yield list(map(tuple, argument)) if self.makes_tuples else argument
            else:
                yield argument

    async def play(self, steps: list[list[Any]], needs_converting: bool) -> list[object]:
        seen: list[object] = []
        routines, heard, raises_left, skips = self.routines, printer.heard, self.patience, False
        value: Any = None
        for index, *arguments in steps:
            if skips or routines[index] is None:
                skips = not skips and type(value) in (bool, int) and value == self.calls[index][1]
                seen.append(None)
                continue
            try:
                if needs_converting and arguments:
                    arguments = list(self.converted(index, arguments))
                value = routines[index](*arguments)
                if type(value) not in SCALARS:
                    value = copy_of(await value if inspect.isawaitable(value) else value)
                seen.append({"returned": value, **take_heard()} if heard else value)
            except BaseException as error:
                value, raised = None, report(error)
                seen.append({"raised": raised, **take_heard()})
                raises_left -= 1
                is_last = raised["kind"] in ("input", "memory") or not raises_left
                is_last = is_last or self.calls[index][0] == "constructor"
                if is_last or raised["kind"] == "runtime":
                    trace = traceback.format_list(submitted_frames(error)[-5:])
                    printer.log("".join(trace) + f"{raised['text']}\n")
                if is_last:
                    break
        return seen

    def has_coroutines(self) -> bool:
        classes = [self.defined[key[0]] for kind, *key in self.calls if kind == "constructor"]
        methods = [getattr(c, str(call[-1]), None) for c in classes for call in self.calls]
        return any(map(inspect.iscoroutinefunction, self.routines + methods))

    def run(self, line: str) -> object:
        """Starts an event loop only for coroutines: other code may want to start its own."""
        steps = json.loads(line)
        game = self.play(steps, "{" in line or line.count("[") > len(steps) + 1)
        if self.loop is None:
            self.loop = (
                self.has_coroutines() and importlib.import_module("asyncio").new_event_loop()
            )
        if self.loop:
            return self.loop.run_until_complete(game)
        try:
            while True:
                game.send(None)
        except StopIteration as end:
            return end.value


def take_heard() -> dict[str, str]:
    text = "".join(printer.heard)[-MOST_PRINTED:]
    printer.heard.clear()
    return {"printed": text} if text else {}


def syntax_error_in(path: str) -> dict[str, object] | None:
    try:
        parse(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        printer.log("".join(traceback.format_exception_only(type(error), error)))
        raised = report(error)
        raised["kind"] = "lacks" if raised["kind"] == "lacks" else "syntax"
        if len(SOURCES) > 1:
            raised["text"] = f"{raised['text']}, in {os.path.relpath(path, FOLDER)}"
        return raised
    return None


def serve(requests: Iterable[str], send: Callable[[object], None]) -> None:
    send("ready")
    errors = {path: error for path in SOURCES if (error := syntax_error_in(path))}
    if len(errors) == len(SOURCES):
        return send({"unloadable": errors[SOURCES[0]]})
    passed_over.extend({"kind": "passed over", "raised": error} for error in errors.values())
    defined = load([path for path in SOURCES if path not in errors])
    printer.is_loaded = True
    printer.log("(that was printed while the file loaded)\n" if printer.spent else "")
    send("loaded")
    plan = None
    for line in requests:
        if plan and line.startswith("["):
            seen = plan.run(line)
            sys.settrace(None)
            printer.log()
            send(seen)
        elif "describe" in (request := json.loads(line)):
            for fact in describe(request["describe"], defined):
                send(fact)
        else:
            plan = Plan(request, defined)


def main() -> None:
    replies = open(4, "w", encoding="utf-8", errors="backslashreplace", newline="\n")
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

    def send(value: object) -> None:
        replies.write(encode(value) + "\n")
        replies.flush()

    sys.stdout = sys.stderr = printer
    sys.stdin = io.TextIOWrapper(io.BufferedReader(RefusingInput()), encoding="utf-8")
    # Threads and exit handlers that the submission left must not hold the process open.
    leave = os._exit
    setattr(os, "_exit", sys.exit)
    os.register_at_fork(after_in_child=lambda: setattr(os, "_exit", leave))
    setattr(time, "sleep", sleep_unless_watched)
    serve(open(3, encoding="utf-8"), send)
    leave(0)


if __name__ == "__main__":
    main()
