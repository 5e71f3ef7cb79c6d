"""Makes the calls of a game."""

from __future__ import annotations

import gc
import importlib
import inspect
import json
import traceback
from typing import Any, Callable, Iterator

from .errors import report, submitted_frames
from .facts import declared_class, parameters_of
from .streams import printer, take_heard
from .values import SCALARS, copy_of, fields_of


def without_collecting(build: Callable[[Any], Any], source: object) -> Any:
    """The collector would go over a long game's moves again and again, and find no garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return build(source)
    finally:
        if was_enabled:
            gc.enable()


class Plan:
    def __init__(self, request: dict[str, Any], defined: dict[str, Any]) -> None:
        self.defined, self.patience = defined, request["patience"]
        self.makes_tuples = request["tuples"]
        self.calls: list[list[Any]] = request["calls"]
        self.routines = [self.unbound(*call) for call in self.calls]
        self.object: Any = None
        self.converters: dict[int, list[Any]] = {}
        self.nested: dict[str, object] = {}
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

    def own_value(self, spelling: Any) -> object:
        if not isinstance(spelling, dict):
            return spelling
        if "enum" in spelling:
            return self.defined[spelling["enum"]][spelling["member"]]
        key = str(spelling)
        if key not in self.nested:
            self.nested[key] = self.defined[spelling["object"]](
                *map(self.own_value, spelling["from"])
            )
        return self.nested[key]

    def converted(self, index: int, arguments: list[Any]) -> Iterator[object]:
        if index not in self.converters:
            keys = [declared_class(p, self.defined) for p in parameters_of(self.routines[index])]
            self.converters[index] = [self.defined.get(key or "") for key in keys]
        for argument, declared in zip(arguments, self.converters[index] + [None] * len(arguments)):
            if isinstance(argument, dict) and "tuple" not in argument:
                yield self.own_value(argument)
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
                    arguments = without_collecting(list, self.converted(index, arguments))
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
        self.nested.clear()
        steps = without_collecting(json.loads, line)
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
