"""Copies of values, in the form that the grader reads."""

from __future__ import annotations

import collections.abc
import enum
import types
from typing import Any, Callable, Iterable, Tuple

from .names import cached, is_own, is_own_text, key_of_class, members_of, statics_of

DEEPEST, MOST_ITEMS = 6, 128
SCALARS = {type(None), bool, int, str}

Path = Tuple[int, ...]  # the identities of the values that hold this one
Copier = Callable[[Any, Path], object]


def labeller_of(kind: type) -> Callable[[Any, dict[str, object]], object]:
    """Makes what adds its class and text to a copy."""
    key = key_of_class(kind)
    has_text = any(is_own_text(name, member) for name, member in members_of(kind).items())

    def label(value: Any, copy: dict[str, object]) -> object:
        if key:
            copy["class"] = key
        if has_text or isinstance(value, BaseException):
            try:
                copy["text"] = str(value)
            except Exception:  # that is no fault of the step's
                pass
        return copy

    return label


def is_hidden(value: Any, path: Path, size: int) -> bool:
    return bool(path) and (len(path) > DEEPEST or size > MOST_ITEMS or id(value) in path)


def copy_items(value: Any, path: Path) -> object:
    if path and is_hidden(value, path, len(value) if hasattr(value, "__len__") else MOST_ITEMS + 1):
        return {}
    path += (id(value),)
    return [item if type(item) in SCALARS else copy_of(item, path) for item in value]


def copy_list(value: list[Any], path: Path) -> object:
    """Rows and boards of plain values are most of what is copied, so they take no more calls."""
    if len(path) >= DEEPEST or path and len(value) > MOST_ITEMS:
        return copy_items(value, path)
    if SCALARS.issuperset(map(type, value)):
        return value[:]
    for row in value:
        if type(row) is not list or len(row) > MOST_ITEMS or not SCALARS.issuperset(map(type, row)):
            return copy_items(value, path)
    return [row[:] for row in value]


def fields_copier(kind: type, fields_of: Callable[[Any], Any]) -> Copier:
    label = labeller_of(kind)

    def copy(value: Any, path: Path) -> object:
        fields = fields_of(value)
        if is_hidden(value, path, len(fields)):
            return {}
        path += (id(value),)
        copies = {
            str(name): item if type(item) in SCALARS else copy_of(item, path)
            for name, item in fields.items()
        }
        return label(value, {"fields": copies})

    return copy


def attributes(value: object, names: Iterable[str]) -> dict[str, object]:
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


def object_copier(kind: type) -> Copier:
    slots = [n for n, m in members_of(kind).items() if isinstance(m, types.MemberDescriptorType)]
    names = getattr(kind, "_fields", None) or statics_of(kind) + slots
    return fields_copier(kind, lambda it: {**attributes(it, names), **getattr(it, "__dict__", {})})


def member_copier(kind: type) -> Copier:
    label = labeller_of(kind)
    copies: dict[int, object] = {}  # an enum's own hash is slow

    def copy(member: enum.Enum, _: Path) -> object:
        if id(member) not in copies:
            copies[id(member)] = label(member, {"member": member.name or str(member.value)})
        return copies[id(member)]

    return copy


@cached
def copier_of(kind: type) -> Copier:
    if kind is list:
        return copy_list
    if issubclass(kind, enum.Enum):
        return member_copier(kind)
    if issubclass(kind, float):  # JSON has no infinity
        return lambda value, _: value if value - value == 0 else str(value)
    if hasattr(kind, "tolist"):  # array and numpy, whose scalars have it too
        return lambda value, path: copy_of(value.tolist(), path)
    if issubclass(kind, (str, int, type(None))):
        return lambda value, _: value
    if issubclass(kind, collections.abc.Mapping):
        return fields_copier(kind, lambda value: value)
    if kind is type:
        return fields_copier(kind, lambda value: attributes(value, statics_of(value)))
    is_object = is_own(kind) or issubclass(kind, (types.SimpleNamespace, BaseException))
    is_sequence = issubclass(kind, (collections.abc.Sequence, collections.abc.Iterator, set))
    if hasattr(kind, "_fields") or is_object and not is_sequence:
        return object_copier(kind)
    return copy_items if issubclass(kind, collections.abc.Iterable) else lambda *_: {}


def copy_of(value: Any, path: Path = ()) -> object:
    return copier_of(type(value))(value, path)
