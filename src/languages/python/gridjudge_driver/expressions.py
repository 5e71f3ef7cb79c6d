"""Compiles a plan's expressions to functions of a step."""

from __future__ import annotations

import functools
import importlib
import operator
import types
from typing import Any, Callable, List, Mapping, Sequence

from . import names, surroundings, watch
from .errors import PlanError
from .names import MISSING, TOP_LEVEL
from .signatures import call_fitted, signature_of
from .submission import all_text

Step = List[Any]
Compiled = Callable[[Step], Any]

variables: dict[str, Any] = {"game": TOP_LEVEL}


class Declined(Exception):
    pass


def compile_expression(expression: Any) -> Compiled:
    if not isinstance(expression, list):
        return lambda _: expression
    return COMPILERS[expression[0]](*expression[1:])


def compile_all(expressions: Sequence[Any]) -> Callable[[Step], Sequence[Any]]:
    """Most calls pass on a run of the step's arguments, which is one slice."""
    first = expressions[0][1] if expressions and isinstance(expressions[0], list) else 0
    if type(first) is int and all(e == ["arg", i] for i, e in enumerate(expressions, first)):
        return operator.itemgetter(slice(first + 1, first + 1 + len(expressions)))
    parts = list(map(compile_expression, expressions))
    return lambda step: [part(step) for part in parts]


def compile_many(operation: Callable[[Sequence[Any]], object], *operands: Any) -> Compiled:
    values = compile_all(operands)
    return lambda step: operation(values(step))


def compile_pair(operation: Callable[[Any, Any], object], left: Any, right: Any) -> Compiled:
    find_left, find_right = compile_expression(left), compile_expression(right)
    return lambda step: operation(find_left(step), find_right(step))


def compile_name(name: str) -> Compiled:
    owner: type | None = None  # if `game` is of this class, its field is read directly

    def evaluate(_: Step) -> Any:
        nonlocal owner
        if name in variables:
            return variables[name]
        if (game := variables["game"]).__class__ is owner:
            if (value := getattr(game, name, MISSING)) is not MISSING:
                return value
        owner = None if isinstance(game, (Mapping, list, tuple, str)) else type(game)
        return names.look_up(game, name)

    return evaluate


def item_of(holder: Any, key: Any) -> Any:
    if isinstance(holder, (list, tuple, str)):
        if key not in range(len(holder)):
            raise PlanError("misfit", f"there is no item {key!r} among {len(holder)}")
    elif isinstance(holder, Mapping):
        return holder.get(key)
    return None if holder is None else holder[key]


@functools.lru_cache(maxsize=None)
def event_loop() -> Any:
    """Started only for coroutines: other code may want to start its own."""
    return importlib.import_module("asyncio").new_event_loop()


def may_need_fitting(name: str) -> bool:
    routines = [getattr(owner, name, None) for owner in names.classes()] + [TOP_LEVEL.get(name)]
    return any(signature_of(routine).needs_fitting() for routine in routines if callable(routine))


def compile_call(receiver: Any, name: str, *arguments: Any) -> Compiled:
    find_receiver, values = compile_expression(receiver), compile_all(arguments)
    needs_fitting = bool(arguments) and may_need_fitting(name)
    is_plain = not needs_fitting and "async" not in all_text()
    owner: type | None = None  # if `game` is of this class, the method is called directly

    def evaluate(step: Step) -> Any:
        nonlocal owner
        if (game := variables["game"]).__class__ is owner:
            return getattr(game, name)(*values(step)) if arguments else getattr(game, name)()
        if receiver is not None:
            if (holder := find_receiver(step)) is None:
                return None
            routine = names.find_method(holder, name)
        else:
            routine = names.find_routine(game, name)
            owner = type(game) if is_plain and name in names.members_of(type(game)) else None
        value = call_fitted(routine, values(step)) if needs_fitting else routine(*values(step))
        if isinstance(value, types.CoroutineType):
            return event_loop().run_until_complete(value)
        return value

    return evaluate


def compile_pick(index: Any, *choices: Any) -> Compiled:
    find_index, parts = compile_expression(index), list(map(compile_expression, choices))
    return lambda step: item_of(parts, find_index(step))(step)


def compile_if(condition: Any, wanted: bool, body: Any) -> Compiled:
    test, run = compile_expression(condition), compile_expression(body)

    def evaluate(step: Step) -> Any:
        if bool(test(step)) is not wanted:
            raise Declined
        return run(step)

    return evaluate


def compile_watch(receiver: Any, name: str) -> Compiled:
    if receiver is None:
        return lambda _: watch.start(names.find_routine(variables["game"], name))
    find_receiver = compile_expression(receiver)
    return lambda step: watch.start(names.find_method(find_receiver(step), name))


COMPILERS: dict[str, Callable[..., Compiled]] = {
    "arg": lambda index: operator.itemgetter(index + 1),
    "list": functools.partial(compile_many, list),
    "tuple": functools.partial(compile_many, tuple),
    "map": functools.partial(compile_many, lambda flat: dict(zip(flat[::2], flat[1::2]))),
    "name": compile_name,
    "get": functools.partial(compile_pair, names.get),
    "item": functools.partial(compile_pair, item_of),
    "call": compile_call,
    "pick": compile_pick,
    "set": functools.partial(compile_pair, variables.__setitem__),
    "if": compile_if,
    "seed": functools.partial(compile_many, lambda values: surroundings.seed(*values)),
    "watch": compile_watch,
}
