# shellcheck shell=bash
# C: the forms that its functions take, and what becomes of those that fail.

needs cc

# Usage: write_function FILE PARAMETERS COUNT SQUARE
# A right answer to tictactoe. SQUARE is the number, from 0 to 8, of the move `i`.
write_function() {
    cat >>"$1" <<EOF
const char *judge($2)
{
    static const int lines[] = {7, 56, 448, 73, 146, 292, 273, 84};
    int held[2] = {0};
    for (int i = 0; i < $3; i++) held[i % 2] |= 1 << ($4);
    for (int i = 0; i < 16; i++)
        if ((held[i / 8] & lines[i % 8]) == lines[i % 8]) return i / 8 ? "B" : "A";
    return $3 == 9 ? "Draw" : "Pending";
}
EOF
}

test_a_list_may_take_any_usual_form() {
    printf '\xef\xbb\xbf' >rows.c
    write_function rows.c 'int **moves, int movesSize, int *movesColSize' movesSize \
        'moves[i][0] * 3 + moves[i][movesColSize[i] - 1]'
    echo '#define TWO 2' >table.c
    write_function table.c 'size_t n, const int moves[][TWO]' n 'moves[i][0] * 3 + moves[i][1]'
    echo 'typedef struct { int row, col; } Move; typedef enum { false, true } bool;' >structs.c
    write_function structs.c 'const Move *moves, int count' count 'moves[i].row * 3 + moves[i].col'
    echo 'int main(void) { return 1; }' >>structs.c
    printf '#include <stdio.h>\nint getline, read, write, fork;\n' >names.c
    write_function names.c 'int **moves, int count' count 'moves[i][0] * 3 + moves[i][1]'
    expect_verdicts 'AC AC AC AC' tictactoe --group columns ./*.c
}

test_words_go_in_and_results_come_out() {
    echo 'char *go(int n, char **moves, int count) { return count && !*moves[0] ? "" : "in progress"; }' >words.c
    expect_verdicts AC topple --group opening --entry go words.c
    echo 'void solution(int n, int (*moves)[3], int count, bool *wins) { wins[0] = true; }' >out.c
    expect_status 1 gridjudge grade nxn-board --group rows out.c
    expect_in out 'WA.*function solution'
}

test_each_failure_has_its_verdict() {
    local head='char *solution(int n, char **moves, int count)'
    printf '%s\n{\n    return x;\n}\n' "$head" >broken.c
    printf '#include <conio.h>\nint main(void) { return kbhit(); }\n' >lacks.c
    echo "$head { int cells[2] = {0}; return cells[n + 2] ? \"\" : \"in progress\"; }" >beyond.c
    echo "$head { exit(0); }" >exits.c
    echo "$head { while (scanf(\"%d\", &n) != 1) {} }" >reads.c
    echo "$head { for (int i = 0; i < 50000; i++) puts(\"debug\"); return \"in progress\"; }" >prints.c
    expect_verdicts 'CE NG RE RE RE AC' topple --group opening broken.c lacks.c beyond.c exits.c reads.c prints.c
    expect_in out 'broken.c.*:3:'
    expect_in out 'lacks.c.*needs conio.h'
    expect_in out 'beyond.c.*index out of range'
    expect_in out 'reads.c.*input'
    echo 'int cells[2]; int main(void) { return cells[getchar()]; }' >program.c
    expect_status 1 gridjudge grade topple --group opening program.c
    expect_in out ':1: error: an index out of range'
}

test_a_fault_in_the_glue_is_not_the_candidates() {
    echo 'int gj_bind;' | tee alone.c >program.c
    echo 'int main(void) { getchar(); puts("in progress"); }' >>program.c
    expect_verdicts 'NG AC' topple --group opening alone.c program.c
    expect_in out "alone.c.*grader's own code does not compile.*gj_bind"
}

test_memory_is_usable_and_windows_text_is_no_error() {
    local head='char *solution(int n, char **moves, int count)' end='return "in progress"; }'
    echo "int down(int n) { volatile int one = 1; return n ? down(n - 1) + one : 0; }
        $head { volatile int depth = down(1000000); $end" >deep.c
    echo "$head { volatile char a[12 << 20]; for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; $end" >local.c
    echo "char *volatile kept; $head { if (!kept) kept = memset(malloc(48 << 20), 1, 48 << 20); $end" >roomy.c
    printf '// caf\xe9\r\n#ifdef ONLINE_JUDGE\r\n%s { %s\r\n#endif\r\n' "$head" "$end" >windows.c
    expect_verdicts 'AC AC AC AC' topple --group opening --memory 64 ./*.c
}

test_a_project_finds_its_headers() {
    mkdir -p nested/{src,include/game} included
    echo 'enum { SIDE = 3 }; int square(int *move);' >nested/include/game/square.h
    echo '#include "game/square.h"' | tee nested/src/{square,judge}.c >nested/main.c
    echo 'int square(int *move) { return move[0] * SIDE + move[1]; }' >>nested/src/square.c
    echo 'int main(void) { printf("%d", square((int[]){1, 1})); }' >>nested/main.c
    write_function nested/src/judge.c 'int **moves, int count' count 'square(moves[i])'
    printf 'enum { SIDE = 3 };\n#include "judge.c"\nint main(void) {}\n' >included/main.c
    write_function included/judge.c 'int **moves, int count' count 'moves[i][0] * SIDE + moves[i][1]'
    expect_verdicts 'AC AC' tictactoe --group columns nested included
}

test_a_library_that_is_not_linked_is_not_the_candidates_fault() {
    printf '#include <resolv.h>\nint main(void) { return ns_initparse(0, 0, 0); }\n' >library.c
    printf '#include <stdio.h>\nint main(void) { return prinf(""); }\n' >misspelt.c
    expect_verdicts 'NG CE' topple --group opening library.c misspelt.c
    expect_in out 'library.c.*resolv.h'
    expect_in out 'misspelt.c.*undefined.*prinf'
}

# Usage: write_rules FILE
# `holds` tells whether a board of characters has a line of one mark.
write_rules() {
    cat >>"$1" <<'EOF'
bool holds(char board[3][3], char mark)
{
    static const int lines[] = {7, 56, 448, 73, 146, 292, 273, 84};
    int held = 0;
    for (int i = 0; i < 9; i++) held |= (board[i / 3][i % 3] == mark) << i;
    for (int i = 0; i < 8; i++)
        if ((held & lines[i]) == lines[i]) return true;
    return false;
}
EOF
}

test_an_interface_builds_structs_and_passes_the_game() {
    write_rules a.c
    cat >>a.c <<'EOF'
typedef enum { OPEN, WON } Status;
typedef struct { char name[8], mark; } Player;
typedef struct { int row, col; } Cell;
typedef struct { char cells[3][3]; Player *seats[2], *winner; int seated; Status status; } Game;
Game *create(int n) { return n == 3 ? calloc(1, sizeof(Game)) : NULL; }
void seat(Game *game, Player *player) { game->seats[game->seated++] = player; }
void move(Game *game, Cell cell, int turn)
{
    game->cells[cell.row][cell.col] = game->seats[turn]->mark;
    if (holds(game->cells, game->seats[turn]->mark)) game->status = WON, game->winner = game->seats[turn];
}
EOF
    cat >implied <<'EOF'
new      create(n)
first    seat(Player("Ann", "X"))
first    seat(game, Player("Bob", "O"))
move     move(Cell(row, col), player - 1)
win      status is Status.WON
winner   winner.name is "Ann", "Bob"
EOF
    expect_verdicts AC tictactoe --group columns --interface implied a.c
    sed 's/"Ann", "Bob"/"Bob", "Ann"/; s/move(Cell(row, col)/move(game, [row, col]/' implied >swapped
    expect_verdicts WA tictactoe --group columns --interface swapped a.c
    sed 's/winner.name/winner.title/' implied >absent
    expect_verdicts NG tictactoe --group columns --interface absent a.c
    expect_in out 'absent:6.*title.*name, mark'
    sed 's/Cell(row, col)/square/' implied >misfit
    expect_verdicts NG tictactoe --group columns --interface misfit a.c
    expect_in out 'misfit:4.*move cannot be called'
}

test_a_game_may_be_an_array_or_in_globals() {
    write_rules a.c
    cat >>a.c <<'EOF'
void put(char board[3][3], int row, int col, char mark) { board[row][col] = mark; }
char grid[3][3];
static int made;
void play(int square) { put(grid, square / 3, square % 3, "XO"[made++ % 2]); }
EOF
    printf '%s\n' 'new ["   ", "   ", "   "]' 'players "X", "O"' 'move put(game, row, col, player)' \
        'win holds(game, player) is true' 'board game' >array
    printf '%s\n' 'players "X", "O"' 'move play(square)' 'win holds(grid, player) is true' \
        'board grid' >globals
    expect_verdicts AC tictactoe --group columns --interface array a.c
    expect_verdicts AC tictactoe --group columns --interface globals a.c
    sed 's/^win.*/win grid[7][col] is "X"/' globals >beyond
    expect_verdicts NG tictactoe --group columns --interface beyond a.c
    expect_in out 'beyond:3: there is no item 7 among 3'
}

test_a_source_that_the_game_does_not_need_is_passed_over() {
    mkdir project
    write_function project/judge.c 'int **moves, int count' count 'moves[i][0] * 3 + moves[i][1]'
    printf '#include <absent/window.h>\nvoid draw(void) { Window window; }\n' >project/window.c
    echo 'void draw(void); int main(void) { draw(); }' >project/main.c
    echo 'void check(void);' >project/unity.h
    printf '#include "unity.h"\nint main(void) { check(); }\n' >project/checks.c
    expect_verdicts AC tictactoe --group columns project
    expect_in out 'window.c.*absent/window.h'
}

# Its pauses would take days.
test_a_program_may_use_the_windows_console() {
    cat >a.c <<'EOF'
#include <Windows.h>
#include <conio.h>
#include <dos.h>
#include <threads.h>
#include <unistd.h>
int main(void)
{
    while (getchar() != EOF) system("cls"), clrscr(), Sleep(86400000), sleep(86400);
    thrd_sleep(&(struct timespec){86400, 0}, NULL);
    puts("in progress");
    getch();
}
EOF
    expect_verdicts AC topple --group opening a.c
}

test_what_cannot_be_built_here_is_not_a_compile_error() {
    echo 'int rules(void); int main(void) { return rules(); }' >alone.c
    printf '#include "rules.h"\nint main(void) { return RULES; }\n' >header.c
    seq -f 'void f%g(void) {}' 4001 >large.c
    echo 'struct a { void f() } {' >unended.c
    expect_verdicts 'NG NG NG CE' topple --group opening ./*.c
    expect_in out 'alone.c.*calls rules, which it only declares'
    expect_in out 'header.c.*rules.h, which was not handed in'
    expect_in out 'large.c.*4000 functions'
}
