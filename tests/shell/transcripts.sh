# shellcheck shell=bash
# What speaks only through what it prints: console games, and players that play by themselves.

own=$ROOT/testdata/verdicts/own

# Usage: mutate SAMPLE NAME SED_SCRIPT
mutate() {
    sed "$3" "$own/$1" >"$2.py"
    ! cmp -s "$own/$1" "$2.py" || fail "$2 is no mutant"
}

test_a_console_game_fails_for_its_own_mistake() {
    needs python3
    mutate console.py 1-misses-a-line 's/ 246"/"/'
    mutate console.py 2-names-the-loser 's/print(mark, "takes.*/print("O" if mark == "X" else "X", "wins")/'
    mutate console.py 3-loses-the-turn 's/print("Not free")/&; mark = "O" if mark == "X" else "X"/'
    mutate console.py 4-crashes-off-the-board 's/if choice not in cells or.*/if int(choice) < 1 or not cells[int(choice) - 1].isdigit():/'
    mutate console.py 5-may-name-the-loser 's/print(mark, "takes/print("O" if mark == "X" else "X", "takes/'
    expect_verdicts 'WA WA WA RE NG' tictactoe --group anti-diagonal --group invalid-moves --group off-the-board ./*.py
    expect_in out '^./1-.*read as no win.*anti-diagonal for player'
    expect_in out '^./2-.*read as a win for player'
    expect_in out '^./3-.*,AC,WA,WA,'
    expect_in out '^./4-.*IndexError'
}

test_a_console_game_may_go_on_after_its_end() {
    needs python3
    mutate console.py again '$ a while input("Play again? ") != "n": pass'
    expect_verdicts AC tictactoe --group draws again.py
}

test_an_echo_is_no_reply() {
    needs python3
    cat >a.py <<'EOF'
held, turn = [0, 0], 0
while turn < 9:
    line = input("Where? ")
    print(line, end="\r\n")
    if "," not in line:
        continue
    row, col = map(int, line.split(","))
    held[turn % 2] |= 1 << 3 * row + col
    print(held)
    if any(held[turn % 2] & mask == mask for mask in (7, 56, 448, 73, 146, 292, 273, 84)):
        exit(print("XO"[turn % 2], "wins"))
    turn += 1
print("Drawn")
EOF
    expect_verdicts AC tictactoe --group rows a.py
}

test_a_loop_that_cannot_be_read_leaves_the_class() {
    needs python3
    mutate console.py alone '1i while input("Password: ") != "sesame": pass'
    mutate console.py random 's/^    cells\[int.*/&; import random; print(random.random())/'
    cat "$own/prints.py" alone.py >with-a-class.py
    expect_verdicts 'NG AC NG' tictactoe --group rows alone.py random.py with-a-class.py
    expect_in out '^alone.*console loop cannot be read'
    expect_in out '^with-a-class.*console loop was not read.*,AC,Game,'
}

test_a_command_may_be_a_console_game_with_two_prompts() {
    needs cc
    cat >a.c <<'EOF'
#include <stdio.h>
int main(void)
{
    int held[2] = {0}, row, col, lines[] = {7, 56, 448, 73, 146, 292, 273, 84};
    for (int turn = 0; turn < 9;) {
        printf("Row: "), scanf("%d", &row), printf("Column: "), scanf("%d", &col);
        int bit = row < 1 || row > 3 || col < 1 || col > 3 ? 0 : 1 << (3 * row + col - 4);
        if (!(bit & ~(held[0] | held[1]))) { puts("Again"); continue; }
        printf("Taken: %d\n", held[turn % 2] |= bit);
        for (int i = 0; i < 8; i++)
            if ((held[turn % 2] & lines[i]) == lines[i]) return printf("Player %d wins\n", 1 + turn % 2), 0;
        turn++;
    }
    puts("Drawn");
}
EOF
    cc -w -o game a.c
    expect_status 0 gridjudge grade tictactoe -- ./game
    expect_in out '^  type +"\{row \+ 1\}'
}

test_a_player_that_plays_itself_fails_for_its_own_mistake() {
    needs python3
    mutate plays_itself.py 1-misses-a-line 's/\[i\]\[2 - i\]/[i][i]/'
    mutate plays_itself.py 2-names-the-loser 's/Player {self.player} won/Player {3 - self.player} won/'
    mutate plays_itself.py 3-keeps-the-turn 's/self.player = 3 - self.player/self.player = 3 - self.player if row else 1/'
    mutate plays_itself.py 4-moves-on-a-full-board 's/elif all("-" not in.*/elif False:/'
    # Its move takes a map too, so that it cannot be watched instead.
    mutate plays_itself.py 5-shows-one-board 's/^        print("\\n".join.*/        pass/; s/def play/def __play/; s/game.play/game._Game__play/; s/row, col):/cell):\n        row, col = cell["at"]/; s/(\*random.choice(\(.*\)))$/({"at": random.choice(\1)})/; $ a \    print(*game.grid, sep="\\n")'
    mutate plays_itself.py 6-is-seeded 's/^    game = Game()/&; random.seed(1)/'
    mutate plays_itself.py 7-returns-a-number 's/print("Nobody wins")/self.player = 3/; s/print(f"Player.*/pass/; $ a \    return 3 - game.player if game.player > 0 else -1'
    expect_verdicts 'WA WA WA RE NG NG AC' tictactoe-random ./*.py
    expect_in out '^./1-.*(comes after the end|expected)'
    expect_in out '^./2-.*read as a win for player'
    expect_in out '^./3-.*who has just moved'
    expect_in out '^./4-.*IndexError'
    expect_in out '^./5-.*a board for each move'
    expect_in out '^./6-.*all the same'
    expect_status 1 gridjudge grade tictactoe-random 1-*.py
    expect_in out 'Its boards:'
}

test_a_console_game_that_dawdles_is_not_failed_for_the_default_budget() {
    needs python3
    # Each move is within --time, but a game is far over its share.
    mutate console.py slow 's/^    cells\[int.*/&; import time; end = time.process_time() + 0.02\n    while time.process_time() < end: pass/'
    gridjudge grade tictactoe --print-interface "$own/console.py" >lines
    expect_verdicts NG tictactoe --interface lines --time 0.05 --group sweep slow.py
    expect_in out 'budget can raise'
    expect_verdicts TLE tictactoe --interface lines --budget 0.1 --group sweep slow.py
}
