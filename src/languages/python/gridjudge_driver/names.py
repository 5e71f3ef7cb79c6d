"""What the names in a plan refer to."""

from __future__ import annotations

import collections
import contextlib
import functools
import inspect
import re
import types
from typing import Any, Callable, Iterator, Mapping, NamedTuple, TypeVar, cast

from .errors import absent
from .loading import modules
from .submission import all_text, is_submitted, stem_of, text_of

# Compiled here, and so not again in each fork.
WORD = re.compile(r"\w+")
GLOBAL_NAMES = re.compile(r"^\s+global\s([\w, ]+)", re.MULTILINE)
ASSIGNED_NAMES = re.compile(r"^[^=\n(]*=", re.MULTILINE)

MISSING: Any = object()

Function = TypeVar("Function", bound=Callable[..., Any])


def cached(function: Function) -> Function:
    """For a function of a class or a routine: each reload makes new ones, so it is bounded."""
    return cast(Function, functools.lru_cache(maxsize=256)(function))


class Definition(NamedTuple):
    """Where a top-level name or an inner class is found, however often its file is loaded."""

    path: str
    name: str
    outer: Definition | None = None  # the class that holds it

    def value(self) -> Any:
        if self.outer:
            return getattr(self.outer.value(), self.name)
        return vars(modules[self.path]).get(self.name)  # a function may not have set it yet


definitions: dict[str, Definition] = {}  # by key, in the order of the source
class_keys: dict[tuple[str, str], str] = {}  # by module and qualified name


def is_own(value: object) -> bool:
    """Of a class or a function."""
    return any(getattr(value, "__module__", None) == m.__name__ for m in modules.values())


def is_own_text(name: str, member: object) -> bool:
    """Whether it is a conversion to text that the candidate wrote, and not a dataclass's."""
    path = getattr(getattr(member, "__code__", None), "co_filename", "")
    return name in ("__str__", "__repr__") and is_submitted(path)


def key_of_class(kind: type) -> str | None:
    return class_keys.get((kind.__module__, kind.__qualname__))


def with_inner_classes(definition: Definition) -> Iterator[Definition]:
    yield definition
    if isinstance(outer := definition.value(), type):
        for name, inner in vars(outer).items():
            if isinstance(inner, type) and inner.__qualname__ == f"{outer.__qualname__}.{name}":
                yield from with_inner_classes(Definition(definition.path, name, definition))


def definitions_in(path: str) -> Iterator[Definition]:
    """Its own functions and classes, and the variables that it assigns."""
    module, text = modules[path], text_of(path)
    late = WORD.findall(" ".join(GLOBAL_NAMES.findall(text)))
    assigned = set(WORD.findall(" ".join(ASSIGNED_NAMES.findall(text))))
    for name in dict.fromkeys([*vars(module), *late]):
        value = vars(module).get(name)
        if name.startswith("__") and name.endswith("__") or isinstance(value, types.ModuleType):
            continue
        if callable(value) and getattr(value, "__module__", None) == module.__name__:
            yield from with_inner_classes(Definition(path, name))
        elif not callable(value) and (name in assigned or name in late):
            yield Definition(path, name)


def find_definitions(sources: list[str]) -> None:
    found = [definition for path in sources for definition in definitions_in(path)]
    # A script's variable often has the name of the function or class that it uses.
    routines = collections.Counter(each.name for each in found if callable(each.value()))
    counts = collections.Counter(each.name for each in found)
    for definition in found:
        name, value = definition.name, definition.value()
        is_only = (routines if callable(value) else counts)[name] == 1
        key = name if is_only else re.sub(r"\W", "_", f"{stem_of(definition.path)}_{name}")
        while key in definitions:
            key += "_"
        definitions[key] = definition
        if isinstance(value, type):
            class_keys.setdefault((value.__module__, value.__qualname__), key)


def classes() -> list[type]:
    return [value for key in class_keys.values() if (value := definitions[key].value())]


@cached
def members_of(kind: type) -> dict[str, Any]:
    """What a class and its bases define, as far as they are the submission's."""
    return {n: m for base in kind.__mro__[::-1] if is_own(base) for n, m in vars(base).items()}


def statics_of(kind: type) -> list[str]:
    """The names of a class's own variables, but not of its constants."""
    return [
        name
        for name, member in members_of(kind).items()
        if not (name.endswith("__") or name.isupper() or name.startswith("_abc_"))
        and not (callable(member) or hasattr(member, "__get__"))
    ]


class TopLevel(Mapping[str, Any]):
    """It lists only what may hold a game's state, but finds every definition."""

    def __getitem__(self, key: str) -> Any:
        return definitions[key].value()

    def __iter__(self) -> Iterator[str]:
        for key, definition in definitions.items():
            value = definition.value()
            if not callable(value) or type(value) is type and statics_of(value):
                yield key

    def __len__(self) -> int:
        return sum(1 for _ in self)


TOP_LEVEL = TopLevel()


def member_of(holder: Any, name: str) -> Any:
    """A field or an entry, or MISSING. It may be named as the source or an observation has it."""
    if isinstance(holder, dict) or holder is TOP_LEVEL:
        if name in holder:
            return holder[name]
        for key in holder:
            if str(key) == name:
                return holder[key]
        if name not in members_of(type(holder)):
            return MISSING
    if (value := getattr(holder, name, MISSING)) is not MISSING:
        return value
    if isinstance(members_of(type(holder)).get(name), property):
        return getattr(holder, name)  # to raise what the getter did
    mangled = [other for other in dir(holder) if other.endswith(name)] if name[:2] == "__" else []
    return getattr(holder, mangled[0]) if mangled else MISSING


@cached
def may_be_set_later(kind: type, name: str) -> bool:
    if not is_own(kind):
        return bool(re.search(rf"""[.'"]{re.escape(name)}\b""", all_text()))
    for base in filter(is_own, kind.__mro__):
        with contextlib.suppress(OSError, TypeError):
            if re.search(rf"\bself\.{re.escape(name)}\b", inspect.getsource(base)):
                return True
    return False


def names_in(holder: Any) -> list[str]:
    if holder is TOP_LEVEL:
        return list(definitions)
    if isinstance(holder, dict):
        return list(map(str, holder))
    if isinstance(holder, type):
        return list(getattr(holder, "__members__", None) or members_of(holder))
    return list({**getattr(holder, "__dict__", {}), **members_of(type(holder))})


def get(holder: Any, name: str) -> Any:
    value = None if holder is None else member_of(holder, name)
    if value is not MISSING:
        return value
    if holder is not TOP_LEVEL and not isinstance(holder, type):
        if may_be_set_later(type(holder), name):
            return None
    raise absent(name, names_in(holder))


def look_up(game: Any, name: str) -> Any:
    """A member of the game, or else what the top level defines."""
    if game is not TOP_LEVEL and type(game) not in (list, tuple, str):
        if (value := member_of(game, name)) is not MISSING:
            return value
    if name in definitions:
        return definitions[name].value()
    if game is not TOP_LEVEL and may_be_set_later(type(game), name):
        return None
    raise absent(name, dict.fromkeys([*names_in(game), *definitions]))


def find_routine(game: Any, name: str) -> Any:
    """A method of the game's, or else a function, a class or a static method."""
    if name in members_of(type(game)) or callable(getattr(game, "__dict__", {}).get(name)):
        return getattr(game, name)
    if name in definitions:
        return definitions[name].value()
    kinds = (staticmethod, classmethod)
    owners = [owner for owner in classes() if isinstance(vars(owner).get(name), kinds)]
    if len(owners) == 1:
        return getattr(owners[0], name)
    if game is not TOP_LEVEL and callable(routine := member_of(game, name)):
        return routine
    raise absent(name, dict.fromkeys([*names_in(game), *definitions]))


def find_method(holder: Any, name: str) -> Any:
    """A map's own methods, such as get(), are found too."""
    if (routine := member_of(holder, name)) is MISSING and not hasattr(holder, name):
        raise absent(name, names_in(holder))
    return getattr(holder, name) if routine is MISSING else routine
