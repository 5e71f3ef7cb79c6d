"""Records the calls that the submission's own code makes to one of its routines."""

from __future__ import annotations

import contextlib
import functools
import inspect
from typing import Any

from . import names
from .errors import report
from .loading import modules
from .values import copy_of

MOST_CALLS = 10_000


class Watch:
    def __init__(self) -> None:
        self.calls: list[dict[str, object]] = []
        self.receivers: dict[int, tuple[int, object]] = {}  # held, so that no identity is reused
        self.is_inside = False
        self.undo = contextlib.ExitStack()

    def wrap(self, function: Any, is_method: bool) -> Any:
        signature = inspect.signature(function)

        @functools.wraps(function)
        def wrapper(*positional: Any, **named: Any) -> Any:
            if self.is_inside or len(self.calls) == MOST_CALLS:
                return function(*positional, **named)
            values = list(signature.bind(*positional, **named).args if named else positional)
            receiver = values.pop(0) if is_method else None
            number = self.receivers.setdefault(id(receiver), (len(self.receivers), receiver))[0]
            call: dict[str, object] = {"object": number, "arguments": copy_of(values)}
            self.calls.append(call)
            self.is_inside = True
            try:
                value = function(*positional, **named)
            except BaseException as error:
                call["raised"] = report(error)
                raise
            finally:
                self.is_inside = False
            call["returned"] = None if inspect.isgenerator(value) else copy_of(value)
            return value

        return wrapper

    def add(self, routine: Any) -> None:
        """Wraps it under every name that the submission's modules and classes have for it."""
        function = getattr(routine, "__func__", routine)
        wrapper = self.wrap(function, inspect.ismethod(routine))
        for owner in [*modules.values(), *names.classes()]:
            for name, member in list(vars(owner).items()):
                is_decorated = type(member) in (staticmethod, classmethod)
                if (member.__func__ if is_decorated else member) is function:
                    self.undo.callback(setattr, owner, name, member)
                    setattr(owner, name, type(member)(wrapper) if is_decorated else wrapper)


watches: list[Watch] = []  # the game's, if it has one


def start(routine: Any) -> None:
    if not watches:
        watches.append(Watch())
    watches[0].add(routine)


def finish() -> list[object]:
    """What a game's reply ends with."""
    watch = watches.pop()
    watch.undo.close()
    return [{"calls": watch.calls}]
