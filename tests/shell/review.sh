# review: a question's requirements, and the candidate's own tests.

samples=$ROOT/testdata/review

# Usage: expect_unmet 'ID...' REVIEW_ARGUMENT...
# An ID that was not checked has a question mark. Leaves a line for each requirement in "card".
expect_unmet() {
    local expected=$1
    shift
    expect_status "$((${#expected} > 0))" gridjudge review --report json "$@"
    jq -r '.requirements[] | "\(.id): \(.status): \(.evidence)"' out >card
    [[ $(sed -n 's/: not met:.*//p; s/: not checked:.*/?/p' card | xargs) == "$expected" ]] ||
        fail "not just $expected:" "$(cat card)"
}

# Usage: expect_own_tests SUBMISSION PATTERN
expect_own_tests() {
    expect_status 1 gridjudge review tictactoe --group examples "$1"
    expect_in out "^  own-tests +$2\$"
}

# The whole answer, without its tests, after a sed script.
game() {
    sed "1,2d; /^class Tests/,\$d; ${1-}" "$samples/whole_answer.py"
}

# Usage: games FORMAT, which takes a name, the cells, and the last reply.
games() {
    # shellcheck disable=SC2059 # the caller's format
    printf "$1\n" row 0,3,1,4,2 'Player 1 won' column 1,0,4,3,8,6 'Player 2 won' \
        diagonal 2,0,4,1,6 'Player 1 won' draw 0,1,2,4,3,5,7,6,8 Draw bad 0,0,3,1,4,2 'Player 1 won'
}

test_the_three_by_three_question() {
    needs python3 jq
    expect_unmet own-tests tictactoe "$samples/whole_answer.py"
    expect_in card '2 passed, 1 failed \(test_column\); never played: diagonal, bad-move$'
    expect_not_in card 'the words are not'
    expect_unmet 'board own-tests random-player' tictactoe "$samples/never_shows_board.py"
    expect_in card '^win: met: .*the words are not "Player X won"'
    expect_in card '^own-tests: not met: it has no tests'
    expect_unmet 'turns own-tests random-player' tictactoe "$samples/passes_player.py"
}

test_all_met_exits_0() {
    needs python3 jq
    { game && games 'def test_%s():\n    g = TicTacToe()\n    assert [g.play(*divmod(i, 3)) for i in (%s)][-1] == "%s"'; } >all.py
    expect_unmet '' tictactoe all.py
}

test_a_fault_fails_its_own_requirement_and_hides_no_other() {
    needs python3 jq
    game 's/print("Invalid move")/self.player = 3 - self.player/; s/ + \[list(c) for c in zip(\*b)\]//' >two.py
    expect_unmet 'win draw bad-moves own-tests random-player' tictactoe two.py
    expect_in card '^board: met'
    game 's/^        print("\\n".*/        shown = "\\n".join(map(" ".join, self.board))/; s/^        self.over = result.*/&\n        self.over or print(shown)/' >last.py
    expect_status 1 gridjudge review tictactoe last.py
    expect_in out '^  board +not met .*the move that ends a game does not show it'
}

test_a_player_that_never_takes_one_free_cell() {
    needs node
    expect_status 1 gridjudge review tictactoe --group examples "$samples/random_skips_last_free.js"
    expect_in out '^  random-player +not met '
}

test_growth() {
    needs python3 jq
    expect_unmet no-board nxn "$samples/keeps_board_dict.py"
    expect_in card '^full-board: met: .*one version was given where two were asked for'
    expect_in card '^constant-time: met: .* us at n = 500, and .* us at n = 100000'
    expect_in card '^no-board: not met: .* moves add [0-9.]+ MiB'
    expect_unmet '' nxn-counters "$ROOT/testdata/submissions/nxn-counters/right/class.py"
    expect_unmet 'constant-time no-board' nxn --time 0.5 "$samples/only_part1.py"
}

test_a_rule_that_the_question_leaves_out_fails_nothing() {
    needs python3 jq
    expect_unmet '' topple "$samples/topple_by_capture_only.py"
    expect_in out 'topples their own last pieces over the edge'
    sed 's/(self.player, k + 1)/(self.cells.get((r, c), (self.player,))[0], k + 1)/' "$samples/topple_by_capture_only.py" >keeps.py
    expect_status 1 gridjudge review topple --group captures keeps.py
    expect_in out '^  capture +not met '
    expect_not_in out 'loses pieces over the edge'
    expect_unmet 'place? topple? capture? status?' topple --group edges "$samples/topple_by_capture_only.py"
}

test_every_form_has_the_requirements() {
    needs python3 jq
    local review=(gridjudge review connect --group examples) right=$ROOT/testdata/submissions/connect/right/solution.py
    echo 'def (' >broken.py
    cp "$right" ann.py
    expect_status 1 "${review[@]}" --feedback notes ann.py broken.py
    expect_in out '^submission +examples +met$'
    expect_in out '^broken.py +not met +0/1$'
    expect_in notes/ann.txt '^  examples +met +right in [0-9]+ games$'
    expect_status 0 "${review[@]}" --report csv "$right"
    expect_in out '^submission,met,total,examples,examples evidence,reason$'
    expect_in out ',1,1,met,right in'
    expect_status 1 "${review[@]}" --report junit broken.py
    expect_in out '<failure type="WA" message="not met: it does not compile">'
    expect_status 0 "${review[@]}" --report gradescope "$right"
    expect_equal "$(jq -c '[.score, .tests[].name]' out)" '[100,"connect: examples"]'
    expect_status 0 gridjudge grade nxn-counters --group examples "$samples/keeps_board_dict.py"
    expect_in out '^Time and memory: [0-9.]+ s .* [0-9]+ MiB'
}

test_own_tests_in_python() {
    needs python3 pytest
    mkdir -p project/tests
    game >project/game.py
    {
        echo 'import pytest; from game import TicTacToe'
        echo '@pytest.fixture'
        echo 'def g(): return TicTacToe()'
        games 'def test_%s(g):\n    assert [g.play(*divmod(i, 3)) for i in (%s)][-1] == "%s"'
    } >project/tests/test_game.py
    expect_own_tests project 'met +5 passed; they play every kind of game'
    sed -i '1s/pytest/pytest, no_such_package/' project/tests/test_game.py
    expect_own_tests project 'not checked +they need no_such_package, which is not here'
    { game && printf 'if __name__ == "__main__":\n    assert TicTacToe().play(3, 0) is None\n    assert TicTacToe().play(0, 0)\n'; } >plain.py
    expect_own_tests plain.py 'not met +0 passed, 1 failed .*; never played: row, column, diagonal, draw'
}

test_own_tests_in_javascript() {
    needs node jest esbuild
    local play='const g = new Game(); const last = [%s].map((i) => g.play(Math.floor(i / 3), i %% 3)).pop();'
    mkdir jest node
    sed 's/^class/export class/' "$samples/game.js" >node/game.mjs
    sed '$a export default Game;' "$samples/game.js" >jest/game.ts
    { echo 'import Game from "./game";' && games "test('%s', () => { $play expect(last).toBe('%s'); });"; } >jest/game.test.ts
    expect_own_tests jest 'met +5 passed; they play every kind of game'
    {
        echo 'import { Game } from "./game.mjs"; import { describe, it } from "node:test"; import assert from "assert";'
        echo 'describe("games", () => {' && games "it('%s', () => { $play assert.equal(last, '%s'); });" | sed '/diagonal/d; s/Draw/Tie/' && echo '});'
    } >node/game.test.mjs
    expect_own_tests node 'not met +3 passed, 1 failed \(draw\); never played: diagonal'
}

test_own_tests_have_their_imports_completed_in_the_first_file_too() {
    needs node esbuild
    mkdir project
    sed '$a export default Game;' "$samples/game.js" >project/game.ts
    echo 'import Game from "./game.ts"; import { it } from "node:test"; it("plays", () => { new Game().play(0, 0); });' >project/a.test.ts
    expect_own_tests project 'not met +1 passed; never played: row, .*'
}

test_own_tests_in_java_and_go() {
    needs javac go
    mkdir -p {four,five}/test go
    echo 'class Game { int cells() { return 9; } }' | tee four/Game.java >five/Game.java
    local tests='public class GameTest { @Test public void nine() { assertEquals(9, new Game().cells()); } @Test public void ten() { assertEquals(10, 9); } }'
    echo "import org.junit.Test; import static org.junit.Assert.*; $tests" >four/test/GameTest.java
    echo "import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*; $tests" >five/test/GameTest.java
    echo 'package game; func Cells() int { return 9 }' >go/game.go
    echo 'package game; import "testing"; func TestNine(t *testing.T) { if Cells() != 9 { t.Fail() } }' >go/game_test.go
    expect_status 1 gridjudge review tictactoe --group examples --report csv four five go
    expect_in out '^four,.*1 passed, 1 failed \(ten\)'
    expect_in out '^five,.*1 passed, 1 failed \(ten\(\)\)'
    expect_in out '^go,.*1 passed; which games they play was not checked'
}
