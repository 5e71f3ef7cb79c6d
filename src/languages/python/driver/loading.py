"""Loads a submission, forgiving what practice sites forgive."""

from __future__ import annotations

import __future__
import ast
import builtins
import contextlib
import functools
import importlib.machinery
import os
import re
import sys
import traceback
import types
from typing import Any

from .errors import lacking, report
from .streams import printer
from .submission import FOLDER, ROOT_PACKAGE, SOURCES, is_submitted

# What practice sites import for a solution: these modules, and the names in the second few.
MODULES = ("copy", "json", "operator", "random", "re", "string", "sys")
OPENED_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "typing")

passed_over: list[dict[str, object]] = []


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

    sys.path_hooks.insert(0, find_submitted)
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
