"""Runs the submission's own tests. ../../README.md gives the protocol."""

from __future__ import annotations

import ast
import contextlib
import glob
import importlib.util
import inspect
import json
import os
import re
import runpy
import sys
import traceback
import types
import unittest
from typing import Any, Iterator

from .errors import report
from .loading import module_name, parse
from .streams import NoInput, refuse_input
from .submission import FOLDER, SOURCES, is_submitted, name_of, text_of
from .values import copy_of
from .watch import MOST_CALLS

DEBIAN_PACKAGES = "/usr/lib/python3/dist-packages"  # which another build of Python does not search
TESTS = r"(?m)^(async )?def test|^class \w+\(.*TestCase|^class Test|^ +def test_"
NEEDS_PYTEST = r"\bpytest\b|(?m:^def test\w*\([^)=]+\)|^class Test\w*(\(\))?:)"
OUTPUT = os.dup(1)  # tests may capture the streams


def say(kind: str, text: str = "") -> None:
    os.write(OUTPUT, f"\n--- {kind}: {' '.join(text.split())}\n".encode(errors="replace"))


class Recorder:
    """A profiler, since it sees a routine however a framework or a script has loaded it."""

    def __init__(self, name: str) -> None:
        self.name, self.count, self.starts_test = name, 0, True
        self.objects: dict[int, object] = {}  # held, so that no identity is reused

    def __call__(self, frame: types.FrameType, event: str, _value: object) -> None:
        code = frame.f_code
        if event != "call" or not is_submitted(code.co_filename) or self.count > MOST_CALLS:
            return
        self.starts_test |= code.co_name.startswith("test")
        if code.co_name != self.name:
            return
        names, rest, _, values = inspect.getargvalues(frame)
        arguments = [values[name] for name in names] + list(values[rest] if rest else ())
        receiver = arguments.pop(0) if names[:1] in (["self"], ["cls"]) else None
        self.objects[id(receiver)] = receiver
        owner = {"object": str(id(receiver)), "class": type(receiver).__name__}
        call = {**owner, "first": self.starts_test, "arguments": copy_of(arguments)}
        say("CALL", json.dumps(call))
        self.count, self.starts_test = self.count + 1, False


@contextlib.contextmanager
def reporting(name: str) -> Iterator[None]:
    """For code outside any test. A test that it calls is reported when it is run again."""
    try:
        yield
    except (NoInput, SystemExit):
        pass
    except Exception as error:
        raised = report(error)
        frames = traceback.extract_tb(error.__traceback__)
        if raised["kind"] == "lacks":
            say("LACKS", raised.get("package", raised["text"]).replace("pytest", "python3-pytest"))
            os._exit(0)
        if not any(frame.name.startswith("test") for frame in frames):
            say("FAIL", f"{name}:{raised.get('line', 1)}")


def load(path: str) -> types.ModuleType:
    """A statement at a time, since a file may start its game or its tests as it loads."""
    name = module_name(path)
    if getattr(sys.modules.get(name), "__file__", None) != path:
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__, module.__package__ = path, name.rpartition(".")[0]
        with reporting(name_of(path)):
            for statement in parse(path)[1]:
                with reporting(name_of(path)):
                    exec(statement, vars(module))
    return sys.modules[name]


def run_unittest(module: types.ModuleType) -> None:
    class Result(unittest.TestResult):
        def addSuccess(self, test: unittest.TestCase) -> None:
            say("PASS", test.id().rpartition(".")[2])

    suite, result = unittest.defaultTestLoader.loadTestsFromModule(module), Result()
    for name, value in vars(module).items():
        if name.startswith("test") and inspect.isfunction(value):
            suite.addTest(unittest.FunctionTestCase(value))
    suite.run(result)
    failed = [test for test, _ in result.failures + result.errors] + result.unexpectedSuccesses
    for test in dict.fromkeys(getattr(test, "test_case", test) for test in failed):
        say("FAIL", test.id().rpartition(".")[2].rstrip(")"))


class PytestPlugin:
    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.failed or report.passed and report.when == "call":
            say("FAIL" if report.failed else "PASS", report.nodeid.rpartition("::")[2])


def run_pytest(paths: list[str]) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    options = ["-qq", "-s", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-o", "addopts="]
    if importlib.import_module("pytest").main(options + paths, [PytestPlugin()]) not in (0, 1, 5):
        sys.exit(1)


def has_plain_asserts(node: ast.AST) -> bool:
    """Those in the game's own routines are not tests, and one that is caught proves nothing."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not re.search("main|test", node.name):
        return False
    return isinstance(node, ast.Assert) or (
        not isinstance(node, ast.Try) and any(map(has_plain_asserts, ast.iter_child_nodes(node)))
    )


def run_script(path: str) -> None:
    module_name(path)
    with reporting(name_of(path)):
        if has_plain_asserts(ast.parse(text_of(path))):
            runpy.run_path(path, run_name="__main__")
            say("PASS", name_of(path))


def run_tests() -> None:
    if not importlib.util.find_spec("pytest"):
        sys.path.append(DEBIAN_PACKAGES)
    has_pytest = importlib.util.find_spec("pytest")
    say("FRAMEWORKS", "unittest, " + ("pytest" if has_pytest else "no pytest (python3-pytest)"))
    if not (routine := sys.stdin.readline()):
        return
    refuse_input()
    setattr(unittest, "main", lambda *_, **__: None)
    for source in SOURCES:
        module_name(source)
    paths = sorted(glob.glob(f"{glob.escape(FOLDER)}/**/*.py", recursive=True))
    suites = [path for path in paths if re.search(TESTS, text_of(path))]
    sys.setprofile(Recorder(routine.strip()))
    modules = [load(path) for path in suites]
    if not any(re.search(NEEDS_PYTEST, text_of(path)) for path in suites):
        for module in modules:
            run_unittest(module)
    elif has_pytest:
        run_pytest(suites)
    else:
        say("LACKS", "python3-pytest")
    for path in paths:
        if path not in suites and re.search(r"(?m)^\s*assert\b", text_of(path)):
            run_script(path)
    say("END")
    os._exit(0)
