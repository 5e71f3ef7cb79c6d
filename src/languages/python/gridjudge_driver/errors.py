"""What an exception says of the submission."""

from __future__ import annotations

import functools
import opcode
import re
import sys
import traceback
from typing import Any, Dict, Iterable

from .streams import NoInput
from .submission import is_submitted, name_of

Raised = Dict[str, Any]

RAISE = opcode.opmap["RAISE_VARARGS"]
KINDS = ((NoInput, "input"), (MemoryError, "memory"), (SystemExit, "exit"))
PYTHON_2_SIGNS = (
    r"NameError: name '(xrange|raw_input|unicode|basestring|long)'"
    r"|AttributeError: .* '(iteritems|itervalues|iterkeys|has_key|maxint)'"
    r"|SyntaxError: (Missing parentheses in call|multiple exception types)"
    r"|ModuleNotFoundError: No module named '(Tkinter|Queue|StringIO|cPickle)'"
)
# For each version, how a line that does not parse shows its syntax, and what its library added.
NEWER_FEATURES = {
    (3, 10): (r"^\s*match\b.*:\s*$", "pairwise|TypeAlias|TypeGuard|KW_ONLY|bit_count"),
    (3, 11): (r"^\s*except\s*\*", "Self|StrEnum|Never|NotRequired|assert_never|TaskGroup"),
    (3, 12): (
        r"^\s*(type\s+\w+(\[.*\])?\s*=|(async\s+)?def\s+\w+\[.+\]\(|class\s+\w+\[.+\][(:])"
        r"""|\bf(["'])((?!\4).)*\{[^{}]*(\4.*\4|\\)[^{}]*\}.*\4""",
        "batched|override|sumprod",
    ),
    (3, 13): (r"(?!)", "TypeIs|ReadOnly|deprecated"),
    (3, 14): (r"""[\s(=,]t(["']).*\1""", "Placeholder|heappush_max|heappop_max|heapify_max"),
}

# For a name that was never bound, what stopped the top-level statement that would have bound it.
causes: dict[str, Raised] = {}
refusals: dict[object, Raised] = {}  # by their text, and where they were raised


class PlanError(Exception):
    """The plan asks for what the submission has not got."""

    def __init__(self, kind: str, text: str, **details: object) -> None:
        self.raised: Raised = {"kind": kind, "text": text, **details}


def absent(name: str, names: Iterable[str]) -> PlanError:
    shown = [other for other in names if not other.endswith("__")]
    return PlanError("absent", f"there is no {name}", name=name, names=shown)


def version_needed(error: BaseException) -> str | None:
    for version, (syntax, names) in NEWER_FEATURES.items():
        if isinstance(error, SyntaxError):
            is_new = re.search(syntax, error.text or "")
        else:
            sign = rf"(cannot import name|(module|'int') .*has no attribute) '({names})'"
            is_new = re.search(sign, describe_error(error))
        if is_new and version > sys.version_info[:2]:
            return "Python %d.%d, and this is %d.%d" % (*version, *sys.version_info[:2])
    return None


def cause_of(error: BaseException) -> Raised | None:
    unbound = isinstance(error, NameError) and re.match(r"name '(\w+)'", str(error))
    return causes.get(unbound[1], causes.get("*")) if unbound else None


def lack_behind(error: BaseException, text: str) -> Raised | None:
    if version := version_needed(error):
        return {"kind": "lacks", "text": f"it needs {version} ({text.partition(' (/')[0]})"}
    if re.match(PYTHON_2_SIGNS, text):
        return {"kind": "lacks", "text": f"it is Python 2, and only Python 3 is run ({text})"}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "lacks", "text": text, "package": re.sub(r"^submitted\.", ".", error.name)}
    cause = cause_of(error)
    return cause if cause and cause["kind"] in ("lacks", "input") else None


def describe_error(error: BaseException) -> str:
    if isinstance(error, NoInput):
        return "it reads standard input"
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # the candidate may have broken a __str__
        message = ""
    return " ".join(f"{type(error).__name__}: {message}".split()).rstrip(":")


def report_cached(error: BaseException) -> Raised:
    """As report(). A refusal comes from one line thousands of times, and is worked out once."""
    trace, arguments = error.__traceback__, error.args
    if not trace or len(arguments) != 1 or type(arguments[0]) is not str:
        return report(error)
    while deeper := trace.tb_next:
        trace = deeper
    key = (type(error), arguments[0], id(trace.tb_frame.f_code), trace.tb_lasti)
    if known := refusals.get(key):
        return known
    if (raised := report(error))["kind"] == "own" and type(error).__str__ is BaseException.__str__:
        refusals[key] = raised
    return raised


def report(error: BaseException) -> Raised:
    if isinstance(error, PlanError):
        return error.raised
    raised: Raised = {"kind": "runtime", "text": describe_error(error)}
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if is_submitted(code.co_filename):
            raised["file"], raised["line"] = name_of(code.co_filename), trace.tb_lineno
            if not trace.tb_next and code.co_code[trace.tb_lasti] == RAISE:
                raised["kind"] = "own"
        trace = trace.tb_next
    for base, kind in KINDS:
        if isinstance(error, base):
            raised["kind"] = kind
    if isinstance(error, SyntaxError) and is_submitted(error.filename or ""):
        raised.update(kind="syntax", file=name_of(error.filename or ""), line=error.lineno)
    if isinstance(error, (SyntaxError, ImportError, NameError, AttributeError)):
        raised.update(lack_behind(error, raised["text"]) or {})
    if isinstance(error, PermissionError):
        if "SemLock" in "".join(traceback.format_tb(error.__traceback__, limit=-1)):
            raised["text"] += " (SemLock)"  # the grader tells from this what the sandbox refused
    if isinstance(error, TypeError) and "line" not in raised:  # the routine was never entered
        raised["kind"] = "misfit"
    return raised


@functools.lru_cache(maxsize=None)
def format_frame(path: str, line: int, name: str) -> str:
    return traceback.format_list([traceback.FrameSummary(path, line, name)])[0]


def trace_of(error: BaseException) -> str:
    """The last few of the submission's own frames."""
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_submitted(frame.f_code.co_filename)
    ]
    return "".join(format_frame(*frame) for frame in frames[-5:])
