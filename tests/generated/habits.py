"""The habits that make up a tic-tac-toe solution, and the bugs that one may have."""

from __future__ import annotations

import random
from typing import Any, Callable, NamedTuple, Union

from vocabulary import NAMES_THE_LOSER, NAMINGS, WORDINGS

Mark = Union[str, int]


class Habits(NamedTuple):
    """CHOICES has the values of each."""

    naming: str
    wording: str
    private: bool  # helpers begin with an underscore
    marks: tuple[Mark, Mark]
    starter: int  # which of the marks moves first
    empty: Mark | None
    base: int  # of rows, columns and squares
    cell: str  # how a move is given
    passes: str  # where the caller passes the player
    holder: str  # of the state
    result: str  # where a win or a draw shows
    refusal: str
    validity: str  # who asks the validity query: the move, its caller, or nobody if it is spare
    stops: bool  # moves after the end are refused
    check: str  # how a line is found
    counts: bool  # a counter tells that the board is full
    puts: bool  # a helper writes the cell, with no check
    storage: str
    separator: str  # of the cells in a drawing; without one, nothing is drawn
    ruled: bool
    blank: str  # an empty cell in a drawing
    tests: str
    console: str  # the rules are in a function's or method's loop, or a thin loop calls the move
    typing: str  # what parts a row from its column
    question: str  # asked before the game
    pauses: bool  # after a refusal
    bug: str

    @property
    def order(self) -> tuple[Mark, Mark]:
        return self.marks[self.starter], self.marks[1 - self.starter]

    @property
    def rules_in_loop(self) -> bool:
        return self.console in ("function", "method")

    @property
    def asked(self) -> bool:
        """The move does not look for a result."""
        return self.result in ("query", "queries")

    @property
    def worded(self) -> bool:
        return self.result in ("text", "tuple", "printed", "raised")

    @property
    def names_winner(self) -> bool:
        if self.worded:
            return self.wording != NAMES_THE_LOSER  # only its meaning would tell right from wrong
        return self.result in ("mark", "field", "query")


# A value that is repeated is that much more likely.
CHOICES: dict[str, Any] = {
    "naming": NAMINGS,
    "wording": tuple(WORDINGS),
    "private": (False, True),
    "marks": (("X", "O"),) * 4 + (("x", "o"), ("A", "B"), ("X", "0"), (1, 2), (1, -1)),
    "starter": (0, 0, 1),
    "empty": (" ", "", ".", "-", None, 0),
    "base": (0, 1),
    "cell": ("row-col", "row-col", "row-col", "square", "square", "pair"),
    "passes": ("", "", "", "first", "last"),
    "holder": ("class", "class", "class", "module"),
    "result": "bool mark text enum tuple printed raised field query queries".split(),
    "refusal": ("returned", "returned", "silent", "printed", "raised", "own-exception"),
    "validity": ("", "", "move", "move", "caller", "spare"),
    "stops": (False, True),
    "check": ("table", "split", "scan", "last-cell"),
    "counts": (False, True),
    "puts": (False, False, True),
    "storage": ("nested", "nested", "flat", "dict"),
    "separator": ("", "", " ", "|", " | "),
    "ruled": (False, True),
    "blank": (" ", ".", "-", "_", "number"),
    "tests": ("", "", "", "unittest", "pytest", "assert"),
    "console": ("",) * 10 + ("function", "function", "method", "thin"),
    "typing": (" ", ",", "prompt"),
    "question": ("", "", "", "names", "size", "menu"),
    "pauses": (False, False, True),
}

# Each bug, and the solutions that can have it.
BUGS: dict[str, Callable[[Habits], bool]] = {
    "no-middle-lines": lambda h: h.check == "table",
    "main-diagonal-twice": lambda h: h.check != "last-cell",
    "diagonals-never-called": lambda h: h.check == "split",
    "elif-between-diagonals": lambda h: h.check == "last-cell",
    "empty-line-ends-scan": lambda h: h.check == "scan",
    "only-first-player-wins": lambda h: True,
    "checks-before-placing": lambda h: not h.asked and h.check != "last-cell",
    "draw-before-win": lambda h: h.result not in ("bool", "queries"),
    "draw-after-win": lambda h: h.result == "printed",
    "draw-too-early": lambda h: h.counts,
    "no-draw": lambda h: h.counts,
    "names-the-loser": lambda h: h.names_winner,
    # The same bare number at every win is a fair way to say "won".
    "always-names-first": lambda h: h.names_winner and (h.worded or isinstance(h.marks[0], str)),
    "aliased-rows": lambda h: h.storage == "nested" and not h.tests,  # any test finds it
    "overwrites": lambda h: True,
    "refusal-loses-turn": lambda h: not h.passes and h.validity != "caller",
    "negative-wraps": lambda h: True,
    "past-the-edge": lambda h: True,
}

# Seeds take these in turn, so that any run of this length meets every bug. The length is odd, so
# that the even seeds, which have twins, meet every bug too.
ROUND = [*BUGS, *[""] * 11]


def reconcile(h: Habits) -> Habits:
    """Changes the habits that others rule out."""
    if h.console:
        h = h._replace(result="printed", refusal="printed", passes="", stops=h.console == "thin")
        h = h._replace(separator=h.separator or " | ", validity=h.validity and "move")
        h = h._replace(cell=h.cell.replace("pair", "row-col"), tests=h.tests.replace("assert", ""))
    else:
        h = h._replace(typing="", question="")
    if not h.rules_in_loop:
        h = h._replace(pauses=False)
    if h.asked or h.validity == "caller":
        h = h._replace(stops=False)
    if h.asked and h.check == "last-cell":
        h = h._replace(check="table")
    if h.blank == "number" and not (h.cell == "square" and str(h.marks[1]).isalpha()):
        h = h._replace(blank=".")
    return h


def fits(h: Habits) -> bool:
    return not h.bug or BUGS[h.bug](h)


def choose(seed: int) -> Habits:
    rng = random.Random(seed)
    while True:
        chosen = {habit: rng.choice(values) for habit, values in CHOICES.items()}
        habits = reconcile(Habits(bug=ROUND[seed % len(ROUND)], **chosen))
        if fits(habits):
            return habits


def twin(habits: Habits, seed: int) -> tuple[str, Habits]:
    """The same solution renamed, reworded or with the other privacy, and which of these it is."""
    rng = random.Random(f"twin {seed}")
    while True:
        habit = rng.choice(["naming", "private"] + ["wording"] * habits.worded)
        other = habits._replace(**{habit: rng.choice(CHOICES[habit])})
        if other != habits and fits(other):
            return habit, other
