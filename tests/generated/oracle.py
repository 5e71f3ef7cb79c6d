"""Plays a generated solution as its user would, and holds what it tells against the rules.

This takes nothing from gridjudge, and from the generator only the solution's names.
"""

from __future__ import annotations

import contextlib
import io
import random
from types import CodeType, SimpleNamespace
from typing import Any, Iterator, NamedTuple, Tuple

from habits import Habits, Mark
from source import names
from vocabulary import NAMES_THE_LOSER, WORDINGS

Cell = Tuple[int, int]
CELLS = [(row, col) for row in range(3) for col in range(3)]
OFF_THE_BOARD = [(-1, 0), (0, -1), (3, 0), (0, 3)]
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
PLAYER_NAMES = ["Amber", "Basil"]


class Attempt(NamedTuple):
    cell: Cell
    player: int
    refused: bool
    results: set[str]  # "0" or "1" for that player's win, or "draw"
    owners: dict[Cell, int]  # afterwards


class Told(NamedTuple):
    results: set[str]
    text: str


def random_game(rng: random.Random) -> list[Attempt]:
    game: list[Attempt] = []
    owners: dict[Cell, int] = {}
    while not (game and game[-1].results):
        player = len(owners) % 2
        if rng.random() < 0.15:
            game.append(Attempt(rng.choice([*owners, *OFF_THE_BOARD]), player, True, set(), owners))
            continue
        cell = rng.choice([cell for cell in CELLS if cell not in owners])
        owners = {**owners, cell: player}
        won = any(all(owners.get(CELLS[int(i)]) == player for i in line) for line in LINES)
        results = {str(player)} if won else {"draw"} if len(owners) == 9 else set()
        game.append(Attempt(cell, player, False, results, owners))
    return game


GAMES = [random_game(random.Random(seed)) for seed in range(120)]


def numbers(h: Habits, cell: Cell) -> list[int]:
    if h.cell != "square":
        return [cell[0] + h.base, cell[1] + h.base]
    return [h.base + (CELLS.index(cell) if cell in CELLS else -1 if min(cell) < 0 else 9)]


def results_in(h: Habits, text: str) -> set[str]:
    words = WORDINGS[h.wording]
    players: list[Mark] = [
        *(PLAYER_NAMES if h.rules_in_loop and h.question == "names" else h.order)
    ]
    if h.wording == NAMES_THE_LOSER:
        players.reverse()
    phrases = {"0": words.win.format(players[0]), "1": words.win.format(players[1])}
    phrases["draw"] = words.draw
    # The spaces keep "1 wins" from being found in "-1 wins".
    spaced = " " + text.replace("\n", " ")
    return {result for result, phrase in phrases.items() if " " + phrase in spaced}


def results_of(h: Habits, game: Any, reply: Any, mover: int) -> set[str]:
    """What a solution tells without words."""
    name = names(h)
    if h.result == "enum":
        told = {name["WIN"]: {str(mover)}, name["DRAW"]: {"draw"}}
        return told.get(getattr(reply, "name", ""), set())
    if h.result in ("bool", "queries"):
        if h.result == "bool":
            winners = {str(mover)} if reply else set()
        else:
            winners = {str(i) for i in (0, 1) if getattr(game, name["won"])(h.order[i])}
        return winners or ({"draw"} if getattr(game, name["full"])() else set())
    value = reply if h.result == "mark" else getattr(game, name["result"])
    meanings = {h.order[0]: {"0"}, h.order[1]: {"1"}, WORDINGS[h.wording].draw: {"draw"}}
    return meanings.get(value() if h.result == "query" else value, set())


def play_calls(h: Habits, code: CodeType, attempts: list[Attempt]) -> Iterator[Told]:
    name = names(h)
    module: dict[str, Any] = {"__name__": "solution"}
    exec(code, module)
    instance = module[name["Game"]]() if h.holder == "class" else None
    deliberate = (ValueError, *(module[name[e]] for e in ("Refused", "Ended") if name[e] in module))
    for attempt in attempts:
        game = instance or SimpleNamespace(**module)
        cell: list[Any] = numbers(h, attempt.cell)
        cell = [tuple(cell)] if h.cell == "pair" else cell
        mark = h.order[attempt.player]
        arguments = {"": cell, "first": [mark, *cell], "last": [*cell, mark]}[h.passes]
        reply = None
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                if h.validity != "caller" or getattr(game, name["valid"])(*cell):
                    reply = getattr(game, name["move"])(*arguments)
            except deliberate as raised:
                print(raised)
        text = f"{printed.getvalue()}{reply[1] if isinstance(reply, tuple) else reply}"
        game = instance or SimpleNamespace(**module)
        results = results_in(h, text) if h.worded else results_of(h, game, reply, attempt.player)
        yield Told(results, text)


def play_console(h: Habits, code: CodeType, attempts: list[Attempt]) -> Iterator[Told]:
    words = WORDINGS[h.wording]
    first = {"names": PLAYER_NAMES, "size": ["3"], "menu": [words.start]}.get(h.question, [])
    typed = [(line, False) for line in first]  # with whether the line completes an attempt
    for attempt in attempts:
        parts = [str(number) for number in numbers(h, attempt.cell)]
        *before, last = parts if h.typing == "prompt" else [h.typing.join(parts)]
        typed += [(line, False) for line in before] + [(last, True)]

    def answer(prompt: str) -> str:
        if prompt == words.pause:
            return ""
        if not typed:
            raise EOFError
        line, completes = typed.pop(0)
        print("\f" if completes else "", end="")
        return line

    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(EOFError):
        exec(code, {"__name__": "__main__", "input": answer})
    return (Told(results_in(h, text), text) for text in printed.getvalue().split("\f")[1:])


def is_drawn(h: Habits, owners: dict[Cell, int], text: str) -> bool:
    blanks = [str(i + h.base) if h.blank == "number" else h.blank for i in range(9)]
    shown = [str(h.order[owners[c]]) if c in owners else blanks[i] for i, c in enumerate(CELLS)]
    rows = [h.separator.join(shown[i : i + 3]) for i in (0, 3, 6)]
    return text.split("\n")[:: 2 if h.ruled else 1][:3] == rows


def untruth(h: Habits, attempt: Attempt, told: Told) -> str:
    if told.results != attempt.results:
        return f"it tells {sorted(told.results)}, not {sorted(attempt.results)}"
    says_refusals = h.validity != "caller" and h.refusal not in ("returned", "silent")
    if says_refusals and (WORDINGS[h.wording].refused in told.text) != attempt.refused:
        return "it takes a bad attempt" if attempt.refused else "it refuses a good move"
    if h.separator and not attempt.refused and not is_drawn(h, attempt.owners, told.text):
        return "it draws another board"
    return ""


def find_fault(h: Habits, source: str) -> str:
    """The first untrue thing that the solution tells its user, or "" if there is none."""
    code = compile(source, "solution", "exec")
    play = play_console if h.console else play_calls
    for game in GAMES:
        cells = [attempt.cell for attempt in game]
        try:
            for number, (attempt, told) in enumerate(zip(game, play(h, code, game)), 1):
                if fault := untruth(h, attempt, told):
                    return f"after {cells[:number]} {fault}"
        except LookupError as error:
            return f"in {cells} it raises {error!r}"
        if number < len(game):
            return f"after {cells[:number]} it stops"
    return ""
