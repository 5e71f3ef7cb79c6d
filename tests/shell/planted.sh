# shellcheck shell=bash
# One bug at a time in a right solution, each aimed at how it is read rather than at the suite.

# Usage: expect_planted FILE, with lines of "VERDICT | REASON | SED_SCRIPT" on standard input.
expect_planted() {
    local base=$ROOT/testdata/planted/$1 verdict reason edit count=0
    needs python3
    cp "$base" right.py
    echo '^right.py,AC,' >patterns
    while IFS='|' read -r verdict reason edit; do
        count=$((count + 1))
        sed "$edit" "$base" >"$count.py"
        ! cmp -s "$base" "$count.py" || fail "$edit changes nothing"
        echo "^$count.py,${verdict// /},.*$(xargs <<<"$reason")" >>patterns
    done
    gridjudge grade tictactoe --group rows --group draws --report csv right.py [0-9]*.py >out || true
    while read -r reason; do
        expect_in out "$reason"
    done <patterns
}

test_a_console() {
    expect_planted console.py <<'END'
NG  | other mark is chosen   | s/^marks = .*/marks = [first, "O"]/
NG  | other mark is chosen   | s/marks\[turn\], "wins"/"XO"[turn], "wins"/
NG  | does not show the two  | s/cells\[i:i + 3\]/c if c.isdigit() else "X" for c in &/
NG  | does not show the two  | s/cells\[i:i + 3\]/"123456789"[i:i + 3]/
NG  | says Player None wins  | s/marks\[turn\], "wins"/"Player", None, "wins"/
NG  | says X loses           | s/"wins"/"loses"/
NG  | holds at a win too     | s/"wins")/&; print("Tie")/
NG  | names nobody           | s/print(marks\[turn\], "wins")/print("Not free"); continue/
NG  | player X for every     | s/{marks.turn.}, pick/X, pick/
NG  | player 1 for every     | s/{marks.turn.}, pick/Player 1, pick/
AC  |                        | s/{marks.turn.}, pick a square/Square 1-9, or X to exit/
NG  | no word for winning    | s/marks\[turn\], "wins"/"RESULT"/
NG  | make no new game       | s/break/continue/
AC  |                        | s/break/cells, turn = list("123456789"), 1/
NG  | draw, its next game    | s/X or O?/Play as X or O?/; s/break/input("Play as X or O? "); cells[:8], turn = "12345678", 1/
RE  | NameError              | s/marks\[turn\], "wins"/"The winner is " + winner/
RE  | TypeError              | s/"Tie"/"Tie after " + 9/
OLE | wrote far more         | s/print(marks\[turn\], "wins")/while True: print(marks[turn], "wins" * 99)/
AC  |                        | s/"wins")/&; open("scores.txt")/
END
}

test_a_class_whose_move_tells_the_result() {
    expect_planted class.py <<'END'
NG | says Player .self.turn. won | s/return f"Player/return "Player/
NG | each row as a column        | s/i:i + 3/i \/\/ 3::3/
NG | only a field does           | s/"Draw"/"Next"/
NG | at a draw .*not say so      | s/"Draw"/None/
NG | at a win .*not say so       | s/f"Player.*/"Invalid move"/
NG | at a win .*not say so       | s/"Draw"/"Won"/; s/f"Player.*/"Draw"/
AC |                             | s/return f\("Player.*\)/print(f\1); return None/
AC |                             | s/return f"Player.*/self.winner = self.turn; return "Winner found"/; s/= False/&; self.winner = None/
END
}

test_a_class_of_queries() {
    expect_planted queries.py <<'END'
NG | is_draw.*tells no draw | s/is None$/is not None/
AC |                        | $a\    def current_player(self): return "OX"[self.cells.count("") % 2]
NG | player who has just    | $a\    def current_player(self): return "XO"[self.cells.count("") % 2]
NG | never reached          | $a square = raw_input()
AC |                        | $a\    def current_player_score(self): return 0
NG | never changes          | $a\    def current_player(self): return "X"
NG | winner.* tells no win  | s/def winner/def line/; s/return self.cells.int.*/return True/; s/self.winner()/self.line()/; s/= \[""\] \* 9/&; self.winner = None/
END
}

test_a_draw_that_need_not_be_told_ends_no_game() {
    needs python3
    sed 's/range(41)/range(99)/' "$ROOT/testdata/verdicts/own/draw_a_move_early.py" >endless.py
    expect_verdicts AC connect4 --group two-lines endless.py
}
