"""Records the calls that the submission's own code makes to one of its routines."""

from __future__ import annotations

import contextlib
import functools
import inspect
from typing import Any, Callable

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

    def record(self, receiver: object, arguments: list[Any], call: Callable[[], Any]) -> Any:
        if self.is_inside or len(self.calls) == MOST_CALLS:
            return call()
        number = self.receivers.setdefault(id(receiver), (len(self.receivers), receiver))[0]
        entry: dict[str, object] = {"object": number, "arguments": copy_of(arguments)}
        self.calls.append(entry)
        self.is_inside = True
        try:
            value = call()
        except BaseException as error:
            entry["raised"] = report(error)
            raise
        finally:
            self.is_inside = False
        entry["returned"] = None if inspect.isgenerator(value) else copy_of(value)
        return value

    def wrap(self, function: Any, is_method: bool) -> Any:
        signature = inspect.signature(function)

        @functools.wraps(function)
        def wrapper(*positional: Any, **named: Any) -> Any:
            values = list(signature.bind(*positional, **named).args if named else positional)
            receiver = values.pop(0) if is_method else None
            return self.record(receiver, values, lambda: function(*positional, **named))

        return wrapper

    def replace(self, owner: object, name: str, wrapper: object) -> None:
        self.undo.callback(setattr, owner, name, vars(owner)[name])
        setattr(owner, name, wrapper)

    def add(self, routine: Any) -> None:
        """Wraps it under every name that the submission's modules and classes have for it."""
        function = getattr(routine, "__func__", routine)
        wrapper = self.wrap(function, inspect.ismethod(routine))
        for owner in [*modules.values(), *names.classes()]:
            for name, member in list(vars(owner).items()):
                if member is function:
                    self.replace(owner, name, wrapper)
                elif type(member) in (staticmethod, classmethod) and member.__func__ is function:
                    self.replace(owner, name, type(member)(wrapper))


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
