"""Where the submission is. The arguments are ROLE FOLDER SOURCE..."""

import os
import sys

FOLDER, *SOURCES = sys.argv[2:]
ROOT_PACKAGE = "submitted"  # for relative imports at the top of the folder


def is_submitted(path: str) -> bool:
    return path.startswith(FOLDER + os.sep)
