# shellcheck shell=bash
# C: the forms that its functions take, and what becomes of those that fail.

needs cc
[[ -z ${SANITIZED-} ]] || skip_as_covered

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
    printf '#include <conio.h>\n' >lacks.c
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
    expect_in out 'index out of range'
}

test_a_fault_in_the_glue_is_not_the_candidates() {
    echo 'int gj_value;' | tee alone.c >program.c
    echo 'int main(void) { getchar(); puts("in progress"); }' >>program.c
    expect_verdicts 'NG AC' topple --group opening alone.c program.c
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
