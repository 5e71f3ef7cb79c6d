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
    expect_verdicts 'AC AC AC' tictactoe --group columns rows.c table.c structs.c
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
}

test_a_fault_in_the_glue_is_not_the_candidates() {
    echo 'int gj_value;' | tee alone.c >program.c
    echo 'int main(void) { getchar(); puts("in progress"); }' >>program.c
    expect_verdicts 'NG AC' topple --group opening alone.c program.c
}
