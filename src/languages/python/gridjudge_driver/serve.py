"""Answers the grader's requests."""

from __future__ import annotations

import gc
import json
import os
import sys
from typing import Any, Callable, Iterable

from . import surroundings, watch
from .errors import Raised, report_cached, trace_of
from .expressions import Declined, Step, compile_expression, variables
from .facts import describe
from .loading import find_submitted, load, passed_over, starting_names, syntax_error_in
from .names import TOP_LEVEL, find_definitions
from .streams import printer, refuse_input, take_heard
from .submission import FOLDER, SOURCES, stem_of
from .values import SCALARS, copy_of

AGAIN = {"again": True}
decode = json.JSONDecoder().raw_decode


class Plan:
    def __init__(self, request: dict[str, Any], sources: list[str]) -> None:
        self.request, self.sources = request, sources
        self.expressions = list(map(compile_expression, request["plan"]))
        self.listen(request["listen"])

    @staticmethod
    def listen(listens: bool) -> None:
        printer.listen(listens)
        starting_names()["print"] = print if listens else printer.print
        surroundings.clock.skips_sleep = listens

    def parse(self, line: str) -> list[Step]:
        """The collector would go over a long game's moves again and again, and find no garbage."""
        was_enabled = gc.isenabled()
        gc.disable()
        steps: list[Step] = decode(line)[0]
        if self.request.get("tuples") and line.count("[") > len(steps) + 1:
            for step in steps:
                for argument in step:
                    if type(argument) is list and argument and type(argument[0]) is list:
                        argument[:] = map(tuple, argument)
        if was_enabled:
            gc.enable()
        return steps

    def reload(self) -> None:
        """What loading prints is in the log already."""
        self.listen(True)
        load(self.sources)
        printer.heard.clear()
        self.listen(self.request["listen"])

    def ends_game(self, step: Step, kind: str) -> bool:
        if variables["game"] is TOP_LEVEL:
            expression = self.request["plan"][step[0]]
            if isinstance(expression, list) and expression[:2] == ["set", "game"]:
                return True
        return kind in ("input", "memory")

    def play(self, line: str) -> list[object]:
        variables.clear()
        variables["game"] = TOP_LEVEL
        if self.request.get("reload"):
            self.reload()
        seen: list[object] = []
        expressions, heard, raises_left = self.expressions, printer.heard, self.request["patience"]
        raised: Raised = {}
        for step in self.parse(line):
            try:
                value = expressions[step[0]](step)
                if type(value) not in SCALARS:
                    value = copy_of(value)
                seen.append(take_heard({"returned": value}) if heard else value)
            except Declined:
                seen.append(take_heard({"declined": True}))
            except BaseException as error:
                raised, previous = report_cached(error), raised
                raises_left -= 1
                if raised is previous and raises_left and not heard:
                    seen.append(AGAIN)
                    continue
                seen.append(take_heard({"raised": raised}) if heard else {"raised": raised})
                is_last = not raises_left or self.ends_game(step, raised["kind"])
                if is_last or raised["kind"] == "runtime":
                    printer.log(f"{trace_of(error)}{raised['text']}\n")
                if is_last:
                    break
        return seen + watch.finish() if watch.watches else seen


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
    refuse_input()
    # Threads and exit handlers that the submission left must not hold the process open.
    leave = os._exit
    setattr(os, "_exit", sys.exit)
    os.register_at_fork(after_in_child=lambda: setattr(os, "_exit", leave))
    sys.path_hooks.insert(0, find_submitted)
    sys.path_importer_cache.pop(FOLDER, None)
    serve(open(3, encoding="utf-8"), send)
    leave(0)
