# shellcheck shell=bash
# Automated players that have their own chance.

needs python3

# Usage: drawing NAME EMPTY MARKS SHOW END
# A right player, which runs SHOW after each move and END after the last.
drawing() {
    cat >"$1.py" <<EOF
import random
LINES = "012 345 678 036 147 258 048 246".split()
def run():
    cells, marks, free, kept = [$2 for i in range(9)], $3, list(range(9)), []
    for made in range(9):
        mark = cells[free.pop(random.randrange(len(free)))] = marks[made % 2]
        rows = [cells[0:3], cells[3:6], cells[6:9]]
        won = any(all(cells[int(i)] == mark for i in line) for line in LINES)
        result = f"Player {mark} won" if won else "" if free else "Draw"
        $4
        if result: $5
EOF
}

# Usage: beside_class NAME SED_SCRIPT
beside_class() {
    sed "$2" "$ROOT/testdata/verdicts/selfplay/silent_class.py" >"$1.py"
}

test_boards_are_followed_however_they_are_drawn() {
    drawing 1-lists '""' '"XO"' 'print(*rows, sep="\n")' 'return print(result)'
    drawing 2-numbered 'i + 1' '"XO"' '[print("+-+-+-+\n|", *row, "|") for row in rows]' 'return result'
    drawing 3-snapshots '"."' '"12"' 'kept.append(result + "|" + "/".join(map("".join, rows)))' 'return kept'
    drawing 4-either-starts '"-"' 'random.sample("XO", 2)' '[print(*row) for row in rows]' 'return print(result)'
    drawing 5-labelled 0 '[1, 2]' 'print("  0 1 2"); [print(i, *rows[i]) for i in range(3)]' 'return print(result)'
    drawing 6-omits-the-last '" "' '"XO"' 'result or print(*map("|".join, rows), sep="\n")' 'return print(result)'
    drawing 7-says-nothing 0 '[1, -1]' 'print(rows)' 'return'
    drawing 8-wins-draws 0 '"XO"' 'print(rows); won or print(result)' 'return print(mark, "won")'
    expect_verdicts 'AC AC AC AC AC NG NG WA' tictactoe-random ./*.py
    expect_in out '^./6-.*a board for each move'
    expect_in out '^./7-.*tells a win'
}

test_a_class_shows_the_moves_of_a_player_that_prints_no_board() {
    local chooser='/^def simulate/,$ c def pick(game): return random.choice(game.free()'
    beside_class 1-loop ''
    beside_class 2-stops-early 's/while not game.result:/while not game.result and game.free()[3:]:/'
    beside_class 3-lies 's/return game.result/return game.result.replace("O", "X")/'
    beside_class 4-misses-a-line 's/, "246"//'
    beside_class 5-chooser "$chooser)"
    beside_class 6-skips-a-cell "${chooser}[:8])"
    beside_class 7-unread-loop "$chooser)"
    echo 'if __name__ == "__main__": print(pick(Game()), pick(Game()))' >>7-unread-loop.py
    expect_verdicts 'AC WA NG WA AC WA NG' tictactoe-random ./*.py
    expect_in out '^./2-.*stopped after move 6'
    expect_in out '^./3-.*what its loop announces'
    expect_in out '^./4-.*comes after the end'
    expect_in out '^./6-.*never chose number 9 of 9'
}

test_the_report_depends_only_on_the_interface_and_the_seed() {
    drawing wrong '"."' '"XO"' 'print(rows)' 'return print(result if free else "Draw")'
    beside_class watched 's/, "246"//'
    for file in wrong.py watched.py; do
        gridjudge grade tictactoe-random --print-interface "$file" >interface
        expect_status 1 gridjudge grade tictactoe-random --seed 5 "$file"
        expect_in out "gridjudge grade tictactoe-random --seed 5 --group sweep $file"
        grep -v 'gridjudge grade' out >inferred
        expect_status 1 gridjudge grade tictactoe-random --seed 5 --interface interface "$file"
        grep -v 'gridjudge grade' out | diff inferred -
    done
}

test_a_line_that_does_not_suit_a_player_is_refused() {
    drawing a '"."' '"XO"' 'print(rows)' 'return print(result)'
    printf 'plays run()\nwin printed has "won"\n' >no-board
    expect_status 2 gridjudge grade tictactoe-random --interface no-board a.py
    expect_in err 'no-board:1:.*needs a .board. line'
    printf 'plays walk()\nboard printed\nwin printed has "won"\n' >no-name
    expect_status 2 gridjudge grade tictactoe --interface no-name a.py
    expect_in err 'only for a game that has an automated player'
    expect_verdicts NG tictactoe-random --interface no-name a.py
    expect_in out 'no-name:1: it has no .walk.'
}
