"""Canonical games of nxn-counters, written again as other tools would."""

from __future__ import annotations

import json
from typing import Callable, Iterator

GAME = "nxn-counters"


def games(text: str) -> Iterator[tuple[int, list[list[int]]]]:
    for game in text.split(GAME)[1:]:
        side, *moves = game.splitlines()
        yield int(side), [list(map(int, move.split())) for move in moves]


def crlf(text: str) -> str:
    return text.replace("\n", "\r\n")


def commas(text: str) -> str:
    return text.replace(" ", ",")


def brackets(text: str) -> str:
    return "".join(f"{GAME} {side}\n{moves}\n" for side, moves in games(text))


def records(text: str) -> str:
    objects = ({"game": GAME, "n": side, "moves": moves} for side, moves in games(text))
    return "".join(json.dumps(record) + "\n" for record in objects)


def table(text: str) -> str:
    return "".join(
        f"{GAME} {side}\nplayer,col,row\n" + "".join(f"{p},{c},{r}\n" for r, c, p in moves)
        for side, moves in games(text)
    )


EXPORTS: dict[str, Callable[[str], str]] = {
    "CRLF": crlf,
    "commas": commas,
    "brackets": brackets,
    "JSON records": records,
    "a table with its columns in another order": table,
}
