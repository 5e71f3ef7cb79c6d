"""Where the submission is. The arguments are ROLE FOLDER SOURCE... -- ARGUMENT..."""

from __future__ import annotations

import functools
import os
import sys

FOLDER, *SOURCES = sys.argv[2 : sys.argv.index("--")]
PREFIX = FOLDER + os.sep


def is_submitted(path: str) -> bool:
    return path.startswith(PREFIX)


def name_of(path: str) -> str:
    return path[len(PREFIX) :]


def stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


@functools.lru_cache(maxsize=None)
def text_of(path: str) -> str:
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


def all_text() -> str:
    return "\n".join(map(text_of, SOURCES))
