"""Plays the role that it is given: "zygote", "driver", "tester", or the path of a program."""

from __future__ import annotations

import gc
import importlib
import os
import sys
import types

from . import surroundings
from .errors import version_needed
from .loading import compile_ahead, module_name, open_the_folder, parse, starting_names
from .serve import drive
from .submission import FOLDER
from .zygote import exit_if_nothing_is_pending, fork_on_request


def run_program(path: str, arguments: list[str]) -> None:
    """As `python3 FILE`, but that a file in a package may import from it too."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__, module.__package__ = path, module_name(path).rpartition(".")[0] or None
    sys.path.insert(1 if module.__package__ else 0, os.path.dirname(path))
    sys.argv = [path, *arguments]
    gc.set_threshold(20_000)  # or it would go over a long game's moves again and again
    try:
        exec(parse(path)[0], vars(module))
    except Exception as error:
        trace = error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, trace)
        if version := version_needed(error):
            print(f"VersionError: it needs {version}", file=sys.stderr)  # python.c looks for this
        sys.exit(1)


def main() -> None:
    starting_names()
    surroundings.install()
    open_the_folder()
    compile_ahead()
    words = fork_on_request() if sys.argv[1] == "zygote" else sys.argv
    role = words[words.index(FOLDER) - 1]
    surroundings.start_run(role == "driver")
    if role == "driver":
        drive()
    elif role == "tester":
        importlib.import_module(".tester", __package__).run_tests()  # slow to import
    else:
        run_program(role, words[words.index("--") + 1 :])
        exit_if_nothing_is_pending()
