"""Stand-ins for random numbers, the clock, sleeps and commands that clear the screen."""

from __future__ import annotations

import _thread
import importlib
import os
import random
import re
import sys
import time
from typing import Any

from .submission import all_text

MAIN_THREAD = _thread.get_ident()
EPOCH, TICK = 1_700_000_000, 0.001
SCREEN_COMMAND = r"(\s*(cls|clear|color|title|mode|pause)\b[^;&|]*[;&|]*)+$"
MAY_USE_RANDOMNESS = bool(re.search("random|secrets|time", all_text()))

real_time, real_sleep, real_seed = time.time, time.sleep, random.Random.seed
default_generator, entropy = getattr(random, "_inst"), random.Random()


class Clock:
    """Once it is set, it moves only when it is read or slept on, so that a run repeats."""

    now: float | None = None
    skips_sleep = False  # a pause between the boards that it prints is for people

    def time(self) -> float:
        if self.now is None:
            return real_time()
        self.now += TICK
        return self.now

    def sleep(self, seconds: float) -> None:
        if self.now is not None:
            self.now += seconds
        if not self.skips_sleep or _thread.get_ident() != MAIN_THREAD:  # another may be a timer
            real_sleep(seconds)


clock = Clock()


def seed_generator(self: random.Random, a: Any = None, version: int = 2) -> None:
    """Stands in for Random.seed(). Those with no seed draw from one stream, which seed() sets."""
    for name in ("random", "getrandbits"):
        vars(self).pop(name, None)
        if a is None and type(self) is random.Random and self is not default_generator:
            setattr(self, name, getattr(entropy, name))
    real_seed(self, entropy.getrandbits(64) if a is None else a, version)


def random_bytes(count: int) -> bytes:
    return bytes(entropy.getrandbits(8) for _ in range(count))


def seed(number: int) -> None:
    if not MAY_USE_RANDOMNESS:  # seeding takes longer than a short game
        return
    real_seed(entropy, number)
    clock.now = EPOCH + entropy.random() * 10**8
    default_generator.seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(entropy.getrandbits(32))


def replace_datetime() -> None:
    """Its now() does not ask the time module."""
    module: Any = importlib.import_module("datetime")

    def now(kind: Any, tz: object = None) -> object:
        return kind.fromtimestamp(clock.time(), tz)

    module.datetime = type("datetime", (module.datetime,), {"now": classmethod(now)})


def prefer_forking() -> None:
    """The later default, a fork server, needs a socket. A program may still choose for itself."""
    processes: Any = importlib.import_module("multiprocessing")
    processes.context._default_context._default_context = processes.get_context("fork")


def install() -> None:
    system = os.system
    vars(os).update(system=lambda line: 0 if re.match(SCREEN_COMMAND, line) else system(line))
    vars(time).update(sleep=clock.sleep, time=clock.time, time_ns=lambda: int(clock.time() * 1e9))
    setattr(random.Random, "seed", seed_generator)
    vars(random).update(seed=default_generator.seed, _urandom=random_bytes)
    if "datetime" in all_text() and re.search("seed|second", all_text()):
        replace_datetime()
    if sys.version_info >= (3, 14) and re.search("multiprocessing|ProcessPool", all_text()):
        prefer_forking()


def start_run(is_driven: bool) -> None:
    number = os.environ.get("GRIDJUDGE_SEED")
    clock.skips_sleep = is_driven or os.isatty(0) or number is not None
    if number is None:
        real_seed(entropy)  # or every fork would have the zygote's
    else:
        seed(int(number))
