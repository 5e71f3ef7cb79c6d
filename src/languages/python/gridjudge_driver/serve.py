"""Answers the grader's requests."""

from __future__ import annotations

import io
import json
import os
import sys
from typing import Callable, Iterable

from .facts import describe
from .loading import find_submitted, load, passed_over, syntax_error_in
from .names import find_definitions
from .plan import Plan
from .streams import RefusingInput, printer
from .submission import FOLDER, SOURCES, stem_of


def serve(requests: Iterable[str], send: Callable[[object], None]) -> None:
    send("ready")
    errors = {path: error for path in SOURCES if (error := syntax_error_in(path))}
    if len(errors) == len(SOURCES):
        return send({"unloadable": errors[SOURCES[0]]})
    passed_over.extend(errors.values())
    sources = [path for path in SOURCES if path not in errors and stem_of(path) != "__main__"]
    load(sources)
    find_definitions(sources)
    printer.log("(that was printed while the file loaded)\n" if printer.spent else "")
    send("loaded")
    plan = None
    for line in requests:
        if plan and line.startswith("["):
            seen = plan.play(line)
            sys.settrace(None)
            printer.log()
            send(seen)
        elif "describe" in (request := json.loads(line)):
            for fact in describe(request["describe"]):
                send(fact)
        else:
            plan = Plan(request, sources)


def drive() -> None:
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
    sys.path_hooks.insert(0, find_submitted)
    sys.path_importer_cache.pop(FOLDER, None)
    serve(open(3, encoding="utf-8"), send)
    leave(0)
