"""What an exception says of the submission."""

from __future__ import annotations

import opcode
import re
import traceback

from .streams import NoInput
from .submission import ROOT_PACKAGE, is_submitted

PYTHON_2_SIGNS = (
    r"NameError: name '(xrange|raw_input|unicode|basestring|long)'"
    r"|AttributeError: .* '(iteritems|itervalues|iterkeys|has_key|maxint)'"
    r"|SyntaxError: (Missing parentheses in call|multiple exception types)"
    r"|ModuleNotFoundError: No module named '(Tkinter|Queue|StringIO|cPickle)'"
)

lacking: dict[str, str] = {}  # for a name that was never bound, the package that was missing


def submitted_frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [f for f in traceback.extract_tb(error.__traceback__) if is_submitted(f.filename)]


def report(error: BaseException) -> dict[str, object]:
    text = " ".join(traceback.format_exception_only(type(error), error)[-1].split())
    line, is_own = getattr(error, "lineno", None), False
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        line = trace.tb_lineno if is_submitted(code.co_filename) else line
        is_raise = code.co_code[trace.tb_lasti] == opcode.opmap["RAISE_VARARGS"]
        is_own = is_raise and is_submitted(code.co_filename)
        trace = trace.tb_next
    unbound = re.match(r"NameError: name '(\w+)'", text)
    package = lacking.get(unbound[1], lacking.get("*")) if unbound else None
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").replace(ROOT_PACKAGE + ".", ".")
    if re.match(PYTHON_2_SIGNS, text):
        return {"kind": "lacks", "text": f"it is Python 2, and only Python 3 is run ({text})"}
    if package:
        return {"kind": "lacks", "text": text, "package": package, "line": line}
    kinds = {NoInput: "input", MemoryError: "memory", SystemExit: "exit"}
    kind = next((kind for base, kind in kinds.items() if isinstance(error, base)), None)
    return {"kind": kind or ("own" if is_own else "runtime"), "text": text, "line": line}
