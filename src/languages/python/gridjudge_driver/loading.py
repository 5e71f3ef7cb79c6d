"""Loads a submission, forgiving what practice sites forgive."""

from __future__ import annotations

import __future__
import ast
import builtins
import contextlib
import functools
import importlib.machinery
import importlib.util
import os
import re
import sys
import traceback
import types
from typing import Any

from .errors import Raised, cause_of, causes, report
from .streams import printer
from .submission import FOLDER, SOURCES, all_text, is_submitted, name_of, stem_of, text_of

# What practice sites import for a solution: these modules, and the names in the second few.
MODULES = ("copy", "json", "operator", "random", "re", "string", "sys")
OPENED_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "typing")

RELATIVE_IMPORT = re.compile(r"^\s*from\s+\.", re.MULTILINE)

modules: dict[str, types.ModuleType] = {}  # by path
import_names: set[str] = set()  # the names that `modules` have in sys.modules
passed_over: list[Raised] = []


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


@functools.lru_cache(maxsize=None)
def parse(path: str) -> tuple[types.CodeType, list[types.CodeType]]:
    """The whole, and each top-level statement alone, so that one that fails can be passed over."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    program = compile(tree, path, "exec", dont_inherit=True)
    flags = __future__.annotations.compiler_flag  # so an annotation may name an unknown type
    statements = [
        part
        for whole in tree.body
        for part in (split_import(whole) if isinstance(whole, ast.Import) else [whole])
    ]
    return program, [compile(ast.Module([s], []), path, "exec", flags, True) for s in statements]


def compile_ahead() -> None:
    """Once, and not in each fork. A file that fails is compiled again where it is needed."""
    for path in SOURCES:
        with contextlib.suppress(Exception):
            text_of(path)
            parse(path)


def split_import(statement: ast.Import) -> list[ast.stmt]:
    return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]


def syntax_error_in(path: str) -> Raised | None:
    try:
        parse(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        printer.log("".join(traceback.format_exception_only(type(error), error)))
        raised = report(error)
        kind = "lacks" if raised["kind"] == "lacks" else "syntax"
        return {**raised, "kind": kind, "file": name_of(path)}
    return None


def pass_over(statement: types.CodeType, error: BaseException) -> None:
    """A statement that fails only because an earlier one did is not reported."""
    raised = cause_of(error) or report(error)
    causes.update(dict.fromkeys(statement.co_names, raised))
    if ("*",) in statement.co_consts:
        causes["*"] = raised
    if raised not in passed_over:
        passed_over.append(raised)
        printer.log(f"(a top-level statement was passed over: {raised['text']})\n")


class ForgivingLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: types.ModuleType) -> None:
        import_names.add(module.__name__)
        if self.path in modules:  # under another name; a second copy would have other classes
            sys.modules[module.__name__] = modules[self.path]
            return
        _, statements = parse(self.path)
        modules[self.path] = module
        vars(module)["__builtins__"] = starting_names()
        for statement in statements:
            try:
                exec(statement, vars(module))
            except BaseException as error:
                pass_over(statement, error)
        sys.settrace(None)


def find_submitted(folder: str) -> Any:
    if not is_submitted(folder + os.sep):
        raise ImportError
    return importlib.machinery.FileFinder(folder, (ForgivingLoader, [".py"]))


@functools.lru_cache(maxsize=None)
def root_package() -> str:
    """The folder's name as a package: the one that its files import each other by, if they do."""
    entries = {stem_of(entry) for entry in os.listdir(FOLDER)}
    taken = {part for path in SOURCES for part in name_of(path).split(os.sep)[:-1]}
    joint = r"\."
    if "__init__" in entries:
        joint = r"(?:\.|\s+import\s+)"
        taken |= set(map(stem_of, SOURCES))
    imports = re.findall(rf"^\s*(?:from|import)\s+(\w+){joint}(\w+)", all_text(), re.MULTILINE)
    for package, member in imports:
        if member not in entries or package in taken or package in sys.modules:
            continue
        if package in entries or not importlib.util.find_spec(package):
            return str(package)
    return "submitted"


def open_the_folder() -> None:
    """A file of the submission comes before a module that only we have imported."""
    for path in SOURCES:
        sys.modules.pop(stem_of(path), None)
    sys.path[:2] = [FOLDER]
    packages = {root_package(): FOLDER}
    for name in os.listdir(FOLDER):  # with no __init__.py, a file of its name would hide it
        folder = os.path.join(FOLDER, name)
        if os.path.exists(f"{folder}/{name}.py") and not os.path.exists(f"{folder}/__init__.py"):
            packages.update({name: folder} if is_a_package(folder) else {})
    for name, folder in packages.items():
        sys.modules[name] = types.ModuleType(name)
        sys.modules[name].__path__ = [folder]


def is_a_package(folder: str) -> bool:
    """One with no __init__.py is known by the imports that go through it."""
    sign = rf"^\s*(from|import)\s+{re.escape(os.path.basename(folder))}\.\w"
    return os.path.exists(f"{folder}/__init__.py") or bool(re.search(sign, all_text(), re.M))


@functools.lru_cache(maxsize=None)
def module_name(path: str) -> str:
    """Puts the folder that it is imported from on the search path."""
    folder, name = os.path.split(os.path.splitext(path)[0])
    is_in_package = bool(RELATIVE_IMPORT.search(text_of(path)))
    while is_submitted(folder) and (is_in_package or is_a_package(folder)):
        folder, package = os.path.split(folder)
        name, is_in_package = f"{package}.{name}", False
    if folder not in sys.path:
        sys.path.insert(1, folder)
    name = f"{root_package()}.{name}" if is_in_package else name
    return name.rpartition(".")[0] if name.endswith(".__init__") else name


def load(sources: list[str]) -> None:
    """Loads them afresh. A file that cannot be imported, as my.game.py, is run by its path."""
    for name in import_names:
        sys.modules.pop(name, None)
        package, _, member = name.rpartition(".")
        getattr(sys.modules.get(package), "__dict__", {}).pop(member, None)
    import_names.clear()
    modules.clear()
    for path, name in [(path, module_name(path)) for path in sources]:
        if path not in modules and path.endswith(".py"):
            with contextlib.suppress(ImportError, SyntaxError):
                importlib.import_module(name)
        if path not in modules:
            module = sys.modules[path] = types.ModuleType(path)
            module.__file__ = path
            module.__package__ = name if stem_of(path) == "__init__" else None
            ForgivingLoader(path, path).exec_module(module)
