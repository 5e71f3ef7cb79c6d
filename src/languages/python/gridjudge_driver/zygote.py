"""Forks for each run, so that Python starts once. os/child.h gives the protocol."""

from __future__ import annotations

import _socket
import _thread
import atexit
import gc
import io
import os
import struct
import sys

LONGEST_REQUEST, MOST_STREAMS = 1 << 20, 5


def reopen_standard_streams() -> None:
    """As Python would have made them, had it started with these descriptors."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = io.TextIOWrapper(
            open(number, "wb" if number else "rb", closefd=False),
            "utf-8",
            "backslashreplace" if name == "stderr" else "surrogateescape",
            "\n",
            line_buffering=name == "stderr" or os.isatty(number),
        )
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def fork_an_orphan() -> bool:
    """True in the orphan, once its parent is reaped: the keeper would take a zombie for a stray."""
    held, released = os.pipe()
    is_orphan = not os.fork()
    if not is_orphan:
        os.wait()
    elif os.fork():
        os._exit(0)
    os.close(released)
    if is_orphan:
        os.read(held, 1)
    os.close(held)
    return is_orphan


def become_the_run(keeper: _socket.socket, streams: list[int]) -> None:
    os.setsid()
    keeper.send(struct.pack("i", os.getpid()))
    keeper.detach()
    os.closerange(len(streams), MOST_STREAMS)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    reopen_standard_streams()
    gc.freeze()  # so that gc.get_objects() is what the run makes


def exit_if_nothing_is_pending() -> None:
    """Python's own exit copies every page of a fork, so skip it where it could write nothing."""
    if _thread._count() or "ctypes" in sys.modules:  # C has buffers of its own
        return
    atexit._run_exitfuncs()
    if any(hasattr(kind, "__del__") for kind in {*map(type, gc.get_objects())}):
        return
    if sys.stdout is sys.__stdout__ and sys.stdout and not sys.stdout.closed:
        sys.stdout.flush()
        os._exit(0)


def fork_on_request() -> list[str]:
    """Returns in each new process, with its arguments."""
    keeper = _socket.socket(fileno=0)
    gc.freeze()  # or each collection would copy every page
    keeper.send(b"\0")
    while True:
        request, control, _, _ = keeper.recvmsg(
            LONGEST_REQUEST, _socket.CMSG_SPACE(4 * MOST_STREAMS)
        )
        if not request:
            os._exit(0)
        streams = list(memoryview(control[0][2]).cast("i"))
        if fork_an_orphan():
            become_the_run(keeper, streams)
            seed, *words = map(os.fsdecode, request.split(b"\0")[:-1])
            if seed != "0":
                os.environ["GRIDJUDGE_SEED"] = seed
            return words
        for stream in streams:
            os.close(stream)
