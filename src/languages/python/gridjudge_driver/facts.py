"""What a submission defines."""

from __future__ import annotations

import functools
import inspect
import re
from typing import Hashable, Iterator, Mapping

from .loading import passed_over
from .names import definitions, is_own_text, key_of_class, members_of
from .signatures import Signature, enum_members, signature_of
from .submission import name_of, text_of

Fact = Mapping[str, object]


def is_test(key: str) -> bool:
    """By the rules of unittest and pytest; but test_win(board) may be part of the game."""
    path, name, _ = definitions[key]
    value = definitions[key].value()
    if re.search(r"(^|/)(test_[^/]*|[^/]*_test|conftest)\.py$", name_of(path)):
        return True
    if isinstance(value, type):
        has_tests = any(member.startswith("test") for member in members_of(value))
        is_case = any(base.__name__ == "TestCase" for base in value.__mro__)
        return is_case or has_tests and name.startswith("Test")
    if not name.startswith("test"):
        return False
    return "pytest" in text_of(path) or all(p.is_optional for p in signature_of(value).parameters)


def describe_routine(kind: str, key: str, signature: Signature, context: Fact) -> Fact:
    parameters = signature.parameters
    return {
        "kind": kind,
        "key": key,
        **context,
        "params": [{"name": p.name, "type": p.type, "optional": p.is_optional} for p in parameters],
        "returns": f"class:{key}" if kind == "constructor" else signature.returns,
        "variadic": signature.is_variadic,
        "private": key.startswith("_") and key not in ("__str__", "__repr__"),
    }


def describe_class(key: str, owner: type, context: Fact) -> Iterator[Fact]:
    if members := enum_members(owner):
        yield {"kind": "enum", "key": key, "members": members}
        return
    if not inspect.isabstract(owner) and not issubclass(owner, BaseException):
        bases = list(filter(None, map(key_of_class, owner.__mro__[1:])))
        yield describe_routine("constructor", key, signature_of(owner), {**context, "bases": bases})
    for name, member in members_of(owner).items():
        if isinstance(member, (property, functools.cached_property)):
            getter = signature_of(getattr(member, "fget", None), True)
            yield describe_routine("method", name, getter, {**context, "getter": True})
        elif isinstance(member, (staticmethod, classmethod)):
            if not name.endswith("__") and name != "_make":
                yield describe_routine(
                    "function", name, signature_of(getattr(owner, name)), context
                )
        elif is_own_text(name, member) or inspect.isroutine(member) and not name.endswith("__"):
            yield describe_routine("method", name, signature_of(member, True), context)


def describe_instance(owner: type, numbers: list[int], context: Fact) -> Iterator[Fact]:
    """A constructor may supply methods."""
    needed = [p for p in signature_of(owner).parameters if not p.is_optional]
    try:
        members = vars(owner(*numbers[: len(needed)]))
    except BaseException:
        return
    for name, member in members.items():
        if inspect.isroutine(member):
            yield describe_routine("method", name, signature_of(member), context)


def describe(numbers: list[int]) -> Iterator[Fact]:
    yield from ({"kind": "passed over", "raised": raised} for raised in passed_over)
    instances: list[Iterator[Fact]] = []
    for key, definition in definitions.items():
        if not callable(value := definition.value()):
            continue
        context: Fact = {"owner": None, "file": name_of(definition.path), "test": is_test(key)}
        if not isinstance(value, type):
            if isinstance(value, Hashable):
                yield describe_routine("function", key, signature_of(value), context)
        elif key_of_class(value) == key:
            yield from describe_class(key, value, {**context, "owner": key})
            if "__init__" in vars(value) and not context["test"]:
                instances.append(describe_instance(value, numbers, {**context, "owner": key}))
    for facts in instances:
        yield from facts
