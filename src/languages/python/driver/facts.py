"""What a submission defines."""

from __future__ import annotations

import enum
import inspect
import re
from typing import Any, Iterator, Mapping

from .loading import passed_over

Fact = Mapping[str, object]


def declared_class(parameter: inspect.Parameter, defined: dict[str, Any]) -> str | None:
    """The key of the submission's own class that a parameter's annotation or default names."""
    names = (
        str(parameter.annotation).strip("'\"").split(".")[-1],
        type(parameter.default).__name__,
    )
    return next(
        (k for k, v in defined.items() if isinstance(v, type) and v.__name__ in names), None
    )


def parameters_of(routine: Any, is_bound: bool = True) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(routine).parameters.values())[not is_bound :]
    except (TypeError, ValueError):
        return []


def describe_routine(
    head: tuple[str, str, str | None], parameters: list[inspect.Parameter], defined: dict[str, Any]
) -> Fact:
    def describe_parameter(parameter: inspect.Parameter) -> Fact:
        key = declared_class(parameter, defined)
        is_enum = key and issubclass(defined[key], enum.Enum)
        return {
            "name": parameter.name,
            "type": f"enum:{key}" if is_enum else "[any]" if key else "any",
            "optional": parameter.default is not parameter.empty,
        }

    kind, key, owner = head
    name = key.split(":")[-1]
    return {
        "kind": kind,
        "key": key,
        "name": name,
        "owner": owner,
        "returns": "any",
        "params": [describe_parameter(p) for p in parameters if p.kind < p.VAR_POSITIONAL],
        "nests": kind == "constructor",
        "variadic": any(p.kind == p.VAR_POSITIONAL for p in parameters),
        "private": name.startswith("_") and name not in ("__str__", "__repr__"),
    }


def describe_class(key: str, defined: dict[str, Any]) -> Iterator[Fact]:
    owner, title = defined[key], key.split(":")[-1]
    if issubclass(owner, enum.Enum):
        yield {"kind": "enum", "key": key, "name": title, "members": list(owner.__members__)}
        return
    if not inspect.isabstract(owner) and not issubclass(owner, BaseException):
        yield describe_routine(("constructor", key, title), parameters_of(owner), defined)
    bases = [base for base in owner.__mro__[::-1] if base in defined.values()]
    for name, member in {n: m for base in bases for n, m in vars(base).items()}.items():
        if isinstance(member, property):
            yield describe_routine(("method", name, title), [], defined)
        elif inspect.isroutine(member) and not re.match(r"__(?!str|repr).*__$", name):
            is_bound = isinstance(member, (staticmethod, classmethod))
            parameters = parameters_of(getattr(owner, name), is_bound)
            yield describe_routine(("method", name, title), parameters, defined)


def describe_instance(key: str, numbers: list[int], defined: dict[str, Any]) -> Iterator[Fact]:
    """A constructor may supply methods."""
    needed = [p for p in parameters_of(defined[key]) if p.default is p.empty]
    try:
        members = vars(defined[key](*numbers[: len(needed)]))
    except BaseException:
        return
    for name, member in members.items():
        if inspect.isroutine(member):
            head = ("method", name, key.split(":")[-1])
            yield describe_routine(head, parameters_of(member), defined)


def describe(numbers: list[int], defined: dict[str, Any]) -> Iterator[Fact]:
    yield from passed_over
    for key, value in defined.items():
        if isinstance(value, type):
            yield from describe_class(key, defined)
        else:
            yield describe_routine(("function", key, None), parameters_of(value), defined)
    for key, value in defined.items():
        if isinstance(value, type) and "__init__" in vars(value):
            yield from describe_instance(key, numbers, defined)
