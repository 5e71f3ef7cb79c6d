"""The types that a routine declares, and the conversion of arguments to them."""

from __future__ import annotations

import collections.abc
import enum
import inspect
import sys
import typing
from typing import Any, NamedTuple, Sequence

from .names import TOP_LEVEL, cached, key_of_class, members_of

PLAIN_TYPES = {int: "int", bool: "bool", str: "text", type(None): "void"}


class Parameter(NamedTuple):
    name: str
    type: str
    is_optional: bool
    needs_naming: bool


class Signature(NamedTuple):
    parameters: Sequence[Parameter] = ()
    returns: str = "any"
    is_variadic: bool = False

    def needs_fitting(self) -> bool:
        return any(p.needs_naming or "class:" in p.type for p in self.parameters)


def enum_members(kind: type) -> list[str]:
    """Also of a class that is only a group of constants."""
    if issubclass(kind, enum.Enum):
        return list(kind.__members__)
    members = {n: m for n, m in members_of(kind).items() if not n.startswith("_")}
    is_group = "__init__" not in members_of(kind) and len(members) > 1
    are_constants = all(n.isupper() and type(m) in (int, str) for n, m in members.items())
    return list(members) if is_group and are_constants else []


def common_type(kinds: Sequence[Any], scope: dict[str, Any], depth: int) -> str:
    names = {type_of(kind, scope, depth + 1) for kind in kinds if kind is not ...} - {"void"}
    return names.pop() if len(names) == 1 else "any"


def type_of(annotation: Any, scope: dict[str, Any], depth: int = 0) -> str:
    annotation = getattr(annotation, "__forward_arg__", annotation)
    if depth > 8:  # an alias may name itself
        return "any"
    if isinstance(annotation, str):
        try:
            names = collections.ChainMap(scope, typing.cast(Any, TOP_LEVEL))
            return type_of(eval(annotation, scope, names), scope, depth + 1)
        except Exception:
            return "any"
    if isinstance(alias := getattr(annotation, "__supertype__", None), type):
        annotation = alias
    origin, arguments = typing.get_origin(annotation) or annotation, typing.get_args(annotation)
    if origin is typing.Literal:
        return common_type([type(value) for value in arguments], scope, depth)
    if origin is typing.Union or getattr(origin, "__name__", "") == "UnionType":
        return common_type(arguments, scope, depth)
    if not isinstance(origin, type):
        return "void" if origin is None else "any"
    if key := key_of_class(origin):
        return f"enum:{key}" if enum_members(origin) else f"class:{key}"
    if issubclass(list, origin) and origin is not object or origin in (tuple, collections.deque):
        return f"[{common_type(arguments, scope, depth)}]"
    return PLAIN_TYPES.get(origin, "any")


@cached
def signature_of(routine: Any, takes_self: bool = False) -> Signature:
    try:
        signature = inspect.signature(routine)
    except (TypeError, ValueError):
        return Signature()
    scope = getattr(sys.modules.get(getattr(routine, "__module__", "")), "__dict__", {})
    written, parameters = list(signature.parameters.values()), []
    is_variadic = any(p.kind == p.VAR_POSITIONAL for p in written)
    for p in written[takes_self:]:
        is_optional, needs_naming = p.default is not p.empty, p.kind == p.KEYWORD_ONLY
        if p.kind < p.VAR_POSITIONAL or needs_naming and not is_optional:
            name = type_of(type(p.default) if p.annotation is p.empty else p.annotation, scope)
            name = "any" if name == "void" else name
            parameters.append(Parameter(p.name, name, is_optional, needs_naming))
    return Signature(parameters, type_of(signature.return_annotation, scope), is_variadic)


def converted(value: Any, type_name: str) -> Any:
    if type(value) not in (list, tuple) or "class:" not in type_name:
        return value
    if type_name.startswith("["):
        return type(value)(converted(item, type_name[1:-1]) for item in value)
    kind = TOP_LEVEL[type_name[len("class:") :]]
    if hasattr(kind, "__total__"):  # a TypedDict
        return kind(zip(kind.__annotations__, value))
    return kind(value) if issubclass(kind, list) else call_fitted(kind, value)


def call_fitted(routine: Any, values: Sequence[Any]) -> Any:
    """Builds the objects that it declares from arrays, and names what it takes only by name."""
    parameters = signature_of(getattr(routine, "__func__", routine), inspect.ismethod(routine))[0]
    positional, named = [], {}
    for parameter, value in zip(parameters, values):
        if parameter.needs_naming:
            named[parameter.name] = converted(value, parameter.type)
        else:
            positional.append(converted(value, parameter.type))
    return routine(*positional, *values[len(parameters) :], **named)
