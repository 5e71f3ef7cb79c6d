"""Copies of values, in the form that the grader reads."""

from __future__ import annotations

import enum
from typing import Any, Iterable, Iterator, Mapping

from .submission import is_submitted

DEEPEST, MOST_ITEMS = 4, 128
SCALARS = {type(None), bool, int, str}


def own_text(value: object) -> dict[str, Any]:
    for method in (type(value).__str__, type(value).__repr__):
        if is_submitted(getattr(getattr(method, "__code__", None), "co_filename", "")):
            return {"text": str(value)}
    return {}


def fields_of(value: object) -> dict[str, object]:
    slots = [name for base in type(value).__mro__ for name in getattr(base, "__slots__", ())]
    present = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return {**present, **getattr(value, "__dict__", {})}


def copy_of(value: Any, depth: int = 0) -> object:
    if type(value) in SCALARS:
        return value
    if type(value) is list and (depth == 0 or len(value) <= MOST_ITEMS and depth <= DEEPEST):
        if SCALARS.issuperset(map(type, value)):
            return value[:]
    if isinstance(value, enum.Enum):
        return own_text(value) or {"text": value.name}
    if isinstance(value, float):
        return value if value - value == 0 else str(value)  # JSON has no infinity
    if hasattr(value, "tolist"):  # array and numpy, whose scalars have it too
        return copy_of(value.tolist(), depth)
    if isinstance(value, (str, int)):
        return value
    is_large = isinstance(value, Iterator) or hasattr(value, "__len__") and len(value) > MOST_ITEMS
    if depth > DEEPEST or (depth > 0 and is_large) or callable(value):
        return {}
    if isinstance(value, Iterable) and not isinstance(value, Mapping):
        return [item if type(item) in SCALARS else copy_of(item, depth + 1) for item in value]
    items = (value if isinstance(value, Mapping) else fields_of(value)).items()
    return {"fields": {str(k): copy_of(v, depth + 1) for k, v in items}, **own_text(value)}
