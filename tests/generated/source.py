"""Writes the Python source of a solution from its habits.

In the templates, $name is a name from the vocabulary, and @name is a member of the game.
"""

from __future__ import annotations

import re
import textwrap

from habits import Habits
from vocabulary import NAMES, NAMES_THE_LOSER, WORDINGS

PARAMETERS = {"row-col": "$row, $col", "square": "$square", "pair": "$square"}


def names(h: Habits) -> dict[str, str]:
    """What the solution calls each thing. What its user must call is never private."""
    helpers = {"put", "line", "across", "down", "slanted", "show"}
    if h.result not in ("bool", "queries"):
        helpers.add("full")
    if h.validity == "move":
        helpers.add("valid")
    return {
        thing: "_" + name if h.private and thing in helpers else name
        for thing, name in NAMES[h.naming].items()
    }


def lines(*parts: str | bool) -> str:
    """Joins the parts that are there, so that one may be written `condition and text`."""
    return "\n".join(part for part in parts if isinstance(part, str) and part)


def block(head: str, *body: str | bool) -> str:
    return f"{head}:\n" + textwrap.indent(lines(*body), "    ")


def member(h: Habits, name: str, parameters: str, *body: str | bool) -> str:
    """A method, or the function of a module that stands for one."""
    text = lines(*body)
    if h.holder == "class":
        parameters = f"self, {parameters}".rstrip(", ")
    elif assigned := sorted(set(re.findall(r"@(\w+) \+?= ", text))):
        text = lines("global $" + ", $".join(assigned), text)
    return block(f"def {name}({parameters})", text) + "\n"


def at(h: Habits, row: str | int, col: str | int) -> str:
    forms = {"nested": "[{}][{}]", "flat": "[3 * {} + {}]", "dict": "[{}, {}]"}
    return "@board" + forms[h.storage].format(row, col)


def say(template: str, who: str) -> str:
    return "f" + repr(template.format("{" + who + "}"))


def constructor(h: Habits) -> str:
    board = {
        "nested": "[[EMPTY] * 3 for _ in range(3)]",
        "flat": "[EMPTY] * 9",
        "dict": "{(i, j): EMPTY for i in range(3) for j in range(3)}",
    }[h.storage]
    body = lines(
        "@board = " + ("[[EMPTY] * 3] * 3" if h.bug == "aliased-rows" else board),
        not h.passes and "@turn = FIRST",
        h.counts and "@count = 0",
        h.stops and "@over = False",
        h.result == "field" and "@result = None",
    )
    return member(h, "__init__" if h.holder == "class" else "$reset", "", body)


def line_checks(h: Habits) -> list[str]:
    def holds(row: str, col: str) -> str:
        return f"all({at(h, row, col)} == $player for i in range(3))"

    main = holds("i", "i")
    anti = holds("(2 - i)" if h.bug == "main-diagonal-twice" else "i", "2 - i")
    if h.check == "split":
        return [
            member(h, "$across", "$player", f"return any({holds('j', 'i')} for j in range(3))"),
            member(h, "$down", "$player", f"return any({holds('i', 'j')} for j in range(3))"),
            member(h, "$slanted", "$player", f"return {main} or {anti}"),
        ]
    if h.check == "last-cell":
        second = "elif" if h.bug == "elif-between-diagonals" else "if"
        body = lines(
            f"found = {holds('$row', 'i')} or {holds('i', '$col')}",
            block("if $row == $col", f"found = found or {main}"),
            block(f"{second} $row + $col == 2", f"found = found or {anti}"),
            "return found",
        )
        return [member(h, "$line", "$row, $col, $player", body)]
    cells = f"[{at(h, 'i', 'j')} for i, j in trio]"
    if h.check == "table":
        return [
            member(h, "$line", "$player", f"return [$player] * 3 in ({cells} for trio in LINES)")
        ]
    taken = "" if h.bug == "empty-line-ends-scan" else " != EMPTY"
    test = block(f"if u == v == w{taken}", "return u")
    return [member(h, "$line", "", block("for trio in LINES", f"u, v, w = {cells}", test))]


def line_table(h: Habits) -> str:
    sides = (0, 2) if h.bug == "no-middle-lines" else (0, 1, 2)
    table = [[(i, j) for j in range(3)] for i in sides] + [
        [(j, i) for j in range(3)] for i in sides
    ]
    table.append([(0, 0), (1, 1), (2, 2)])
    table.append(table[-1][::-1] if h.bug == "main-diagonal-twice" else [(0, 2), (1, 1), (2, 0)])
    return lines("LINES = [", *(f"    {line}," for line in table), "]")


def has_won(h: Habits) -> str:
    """An expression: whether $player has a line."""
    diagonals = "" if h.bug == "diagonals-never-called" else " or @slanted($player)"
    test = {
        "table": "@line($player)",
        "split": f"@across($player) or @down($player){diagonals}",
        "scan": "@line() == $player",
        "last-cell": "@line($row, $col, $player)",
    }[h.check]
    return f"$player == FIRST and ({test})" if h.bug == "only-first-player-wins" else test


def full_check(h: Habits) -> str:
    counted = {"no-draw": "@count > 9", "draw-too-early": "@count >= 8"}.get(h.bug, "@count == 9")
    scanned = f"all({at(h, 'i', 'j')} != EMPTY for i in range(3) for j in range(3))"
    return member(h, "$full", "", "return " + (counted if h.counts else scanned))


def drawing(h: Habits) -> str:
    blank = f"str(3 * i + j + {h.base})" if h.blank == "number" else repr(h.blank)
    cell = at(h, "i", "j")
    row = lines(
        h.ruled and block("if i", f"print({'-' * (3 + 2 * len(h.separator))!r})"),
        f"shown = [{blank} if {cell} == EMPTY else str({cell}) for j in range(3)]",
        f"print({h.separator!r}.join(shown))",
    )
    return member(h, "$show", "", block("for i in range(3)", row))


def locate(h: Habits) -> str:
    """Statements that turn a move's parameters into $row and $col, counted from 0."""
    if h.cell == "square":
        return f"$row, $col = divmod($square{' - 1' * h.base}, 3)"
    return lines(
        h.cell == "pair" and "$row, $col = $square",
        h.base == 1 and "$row, $col = $row - 1, $col - 1",
    )


def is_legal(h: Habits, bug: str) -> str:
    low = "" if bug == "negative-wraps" else "0 <= "
    high = "<= 3" if bug == "past-the-edge" else "< 3"
    free = "" if bug == "overwrites" else f" and {at(h, '$row', '$col')} == EMPTY"
    return f"{low}$row {high} and {low}$col {high}{free}"


def winner(h: Habits) -> str:
    return {"names-the-loser": "$other($player)", "always-names-first": "FIRST"}.get(
        h.bug, "$player"
    )


def replies(h: Habits) -> tuple[str, str, str, str]:
    """The statement for a win, a draw, any other move, and a refusal that is returned."""
    words = WORDINGS[h.wording]
    who = f"$other({winner(h)})" if h.wording == NAMES_THE_LOSER else winner(h)
    win = say(words.win, f"$names[{who}]" if h.rules_in_loop and h.question == "names" else who)
    texts = [win, repr(words.draw), repr(words.moved), repr(words.refused)]
    values = {
        "bool": ["True", "False", "False", "False"],
        "mark": [winner(h), texts[1], "None", "False"],
        "text": texts,
        "enum": ["$Status.$WIN", "$Status.$DRAW", "$Status.$OPEN", "$Status.$BAD"],
        "tuple": [f"{text != texts[3]}, {text}" for text in texts],
    }.get(h.result)
    if values:
        won, drawn, moved, refused = (f"return {value}" for value in values)
        return won, drawn, moved, refused
    moved = "return True" if h.refusal == "returned" else "return"
    if h.result == "raised":
        return f"raise $Ended({win})", f"raise $Ended({texts[1]})", moved, "return False"
    if h.result == "field":
        won, drawn = f"@result = {winner(h)}", f"@result = {texts[1]}"
    else:
        won, drawn = f"print({win})", f"print({texts[1]})"
    if h.bug == "draw-after-win":
        won = lines(won, block("if @full()", drawn))
    return lines(won, moved), lines(drawn, moved), moved, "return False"


def refusal(h: Habits) -> str:
    words = WORDINGS[h.wording]
    return {
        "returned": replies(h)[3],
        "silent": "return",
        "printed": lines(
            f"print({words.refused!r})",
            h.pauses and f"input({words.pause!r})",
            "continue" if h.rules_in_loop else "return",
        ),
        "raised": f"raise ValueError({words.refused!r})",
        "own-exception": f"raise $Refused({words.refused!r})",
    }[h.refusal]


def guard(h: Habits) -> str:
    """Statements that refuse a bad attempt, and locate a good one."""
    refuse = lines(h.bug == "refusal-loses-turn" and "@turn = $other(@turn)", refusal(h))
    if h.validity == "caller":
        return locate(h)
    if h.validity == "move":
        return lines(block(f"if not @valid({PARAMETERS[h.cell]})", refuse), locate(h))
    return lines(locate(h), block(f"if not ({is_legal(h, h.bug)})", refuse))


def turn(h: Habits) -> str:
    """The statements of one attempt, in a move or in a loop."""
    won, drawn, moved, _ = replies(h)
    late = h.bug == "checks-before-placing"
    endings = [block(f"if {'ended' if late else has_won(h)}", h.stops and "@over = True", won)]
    if h.result != "bool":
        draw = block("if @full()", h.stops and "@over = True", drawn)
        endings.insert(0 if h.bug == "draw-before-win" else 1, draw)
    return lines(
        h.stops and block("if @over", refusal(h)),
        guard(h),
        not h.passes and "$player = @turn",
        late and f"ended = {has_won(h)}",
        "@put($row, $col, $player)" if h.puts else f"{at(h, '$row', '$col')} = $player",
        h.counts and "@count += 1",
        h.separator and "@show()",
        not h.asked and lines(*endings),
        not h.passes and "@turn = $other($player)",
        moved != "return" and moved,
    )


def with_player(h: Habits, cell: str, player: str) -> str:
    return {"": cell, "first": f"{player}, {cell}", "last": f"{cell}, {player}"}[h.passes]


def result_query(h: Habits) -> str:
    if h.result == "queries":
        return member(h, "$won", "$player", f"return {has_won(h)}")
    win = block("for $player in FIRST, SECOND", block(f"if {has_won(h)}", f"return {winner(h)}"))
    draw = block("if @full()", f"return {WORDINGS[h.wording].draw!r}")
    return member(h, "$result", "", *((draw, win) if h.bug == "draw-before-win" else (win, draw)))


def console(h: Habits) -> str:
    """The statements of a game at the console."""
    words = WORDINGS[h.wording]
    name, size, menu = (f"input({text + ': '!r})" for text in (words.name, words.size, words.menu))
    question = {
        "": "",
        "names": f"$names = {{FIRST: {name}, SECOND: {name}}}",
        "size": block(f"while {size}.strip() != '3'", "print('3 x 3!')"),
        "menu": block(f"if {menu}.strip().lower() != {words.start!r}", "return"),
    }[h.question]
    prompt = say(words.prompt + ": ", "$names[@turn]" if h.question == "names" else "@turn")
    if h.cell == "square":
        read = f"$square = int(input({prompt}))"
    elif h.typing == "prompt":
        row, col = (f"int(input({text + ': '!r}))" for text in (words.row, words.col))
        read = lines(f"print({prompt})", f"$row = {row}", f"$col = {col}")
    else:
        read = f"$row, $col = map(int, input({prompt}).split({h.typing.strip() or None!r}))"
    loop = block(
        "while True" if h.rules_in_loop else "while not @over",
        block("try", read),
        block("except ValueError", f"print({words.refused!r})", "continue"),
        turn(h) if h.rules_in_loop else f"@move({PARAMETERS[h.cell]})",
    )
    return lines(question, "@show()", loop)


def members(h: Habits) -> str:
    cell = PARAMETERS[h.cell]
    legal = is_legal(h, "" if h.validity == "spare" else h.bug)
    return lines(
        constructor(h),
        h.separator and drawing(h),
        h.validity and member(h, "$valid", cell, locate(h), f"return {legal}"),
        h.puts and member(h, "$put", "$row, $col, $player", f"{at(h, '$row', '$col')} = $player"),
        *line_checks(h),
        full_check(h),
        not h.rules_in_loop and member(h, "$move", with_player(h, cell, "$player"), turn(h)),
        h.asked and result_query(h),
        h.console != "" and not has_outer_loop(h) and member(h, "$loop", "", console(h)),
    )


def has_outer_loop(h: Habits) -> bool:
    return h.holder == "class" and h.console in ("function", "thin")


def new_game(h: Habits) -> str:
    return "$game = $Game()" if h.holder == "class" else "$reset()"


def own_tests(h: Habits) -> str:
    """Tests that pass whatever the bug, with a helper that looks like an entry."""
    helper, body = "", lines(new_game(h), "assert not @full()")
    if not h.rules_in_loop:
        cells = [(row + h.base, col + h.base) for row, col in ((0, 0), (1, 1), (0, 2))]
        moves = [h.base, 4 + h.base, 2 + h.base] if h.cell == "square" else cells
        move = with_player(h, "*step" if h.cell == "row-col" else "step", "(FIRST, SECOND)[i % 2]")
        loop = block("for i, step in enumerate(steps)", f"@move({move})")
        kept = "$game" if h.holder == "class" else "$board"
        helper = block("def $replay(steps)", new_game(h), loop, f"return {kept}") + "\n\n"
        body = lines(f"{kept} = $replay({moves})", f"assert {at(h, 1, 1)} == SECOND")
    test = {
        "unittest": block("class Tests(unittest.TestCase)", block("def test_opening(self)", body)),
        "pytest": block("def test_opening()", body),
        "assert": block("if __name__ == '__main__'", body),
    }[h.tests]
    return lines(helper, test) + "\n\n"


def preamble(h: Habits) -> str:
    statuses = (f"${name} = {i}" for i, name in enumerate(("OPEN", "WIN", "DRAW", "BAD")))
    return lines(
        h.result == "enum" and "import enum",
        h.tests == "unittest" and "import unittest",
        f"FIRST, SECOND, EMPTY = {h.order[0]!r}, {h.order[1]!r}, {h.empty!r}",
        h.check in ("table", "scan") and line_table(h),
        "\n",
        h.result == "enum" and block("class $Status(enum.Enum)", *statuses) + "\n\n",
        h.result == "raised" and "class $Ended(Exception):\n    pass\n\n",
        h.refusal == "own-exception" and "class $Refused(Exception):\n    pass\n\n",
        "def $other($player):\n    return SECOND if $player == FIRST else FIRST\n\n",
    )


def write(h: Habits) -> str:
    in_class = h.holder == "class"
    start = "$Game().$loop()" if in_class and not has_outer_loop(h) else "$loop()"
    game = block("class $Game", members(h)) if in_class else lines(members(h), "$reset()\n")
    template = lines(
        preamble(h),
        game.replace("@", "self.$" if in_class else "$") + "\n",
        has_outer_loop(h) and block("def $loop()", new_game(h), console(h)) + "\n\n",
        h.tests and own_tests(h),
        h.console and block("if __name__ == '__main__'", start),
    ).replace("@", "$game.$" if in_class else "$")
    vocabulary = names(h)
    return re.sub(r"\$(\w+)", lambda found: vocabulary[found[1]], template).rstrip() + "\n"
