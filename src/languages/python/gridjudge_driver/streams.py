"""Stand-ins for the standard streams, while the driver calls the submission."""

from __future__ import annotations

import collections
import contextlib
import io
import sys
import time
import types
from typing import Any, Iterable, NoReturn

from .submission import is_submitted

PRINTING_SECONDS = 0.1
MOST_WRITES = 5000  # after these, logging is switched off
MOST_PRINTED = 8192
MOST_REFUSED_READS = 20  # any more are taken for an endless loop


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
        if self.refusals > MOST_REFUSED_READS:
            stop_at_next_line(sys._getframe())
        raise NoInput


def refuse_input() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(RefusingInput()), encoding="utf-8")


class Printer(io.TextIOWrapper):
    """Stands in for both output streams and print(), and bounds the time that they take."""

    def __init__(self) -> None:
        super().__init__(open(1, "wb", closefd=False), "utf-8", "backslashreplace")
        self.listens = False
        self.heard: list[str] = []
        self.held: collections.deque[tuple[object, ...]] = collections.deque(maxlen=5)
        self.spent, self.writes = 0.0, 0

    def close(self) -> None:
        """The next game needs it too."""

    def listen(self, listens: bool) -> None:
        """While it listens, the built-in print() reaches the list without running Python code."""
        self.listens = listens
        vars(self).pop("write", None)
        if listens:
            vars(self)["write"] = self.heard.append

    def write(self, text: str) -> int:
        if self.listens:
            self.heard.append(text)
            return len(text)
        self.writes += 1
        if self.writes == MOST_WRITES and "logging" in sys.modules:
            sys.modules["logging"].disable()
        return super().write(text)

    def print(self, *values: object, **options: Any) -> None:
        if self.listens or options.get("file") not in (None, self) or sys.stdout is not self:
            print(*values, **options)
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
        if self.listens and not text:
            return
        with contextlib.suppress(Exception):  # the candidate may have broken a __str__
            if self.held and self.spent < 5 * PRINTING_SECONDS:
                self.print_timed(self.held, {"file": self})
            super().write(text)
            self.flush()
        self.held.clear()


printer = Printer()


def take_heard(observation: dict[str, object]) -> dict[str, object]:
    """Moves what the step printed into its observation."""
    if text := "".join(printer.heard):
        observation["printed"] = text[-MOST_PRINTED:]
    printer.heard.clear()
    return observation
