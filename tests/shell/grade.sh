# shellcheck shell=bash
# grade: verdicts on the sample submissions, entries, options and reports.

samples=$ROOT/testdata/submissions

# A sanitizer watches the grader, not the samples, so one game's are enough for it.
sampled=("$samples"/*)
[[ -z ${SANITIZED-} ]] || sampled=("$samples/nxn-counters")

toolchain_for() {
    case $1 in
    *.py) echo python3 ;;
    *js) echo node ;;
    *.cpp) echo c++ ;;
    *.java) echo javac ;;
    *) echo cc ;;
    esac
}

# Grades every right sample that matches the pattern.
expect_right() {
    local folder files count=0
    needs "$(toolchain_for "$1")"
    for folder in "${sampled[@]/%//right}"; do
        # shellcheck disable=SC2206 # the pattern is to be expanded
        files=("$folder"/$1)
        [[ -f ${files[0]} ]] || continue
        expect_status 0 gridjudge grade "$(basename "${folder%/*}")" "${@:2}" "${files[@]}"
        count=$((count + 1))
    done
    ((count > 0)) || fail "no sample matches $1"
}

test_right_python() { expect_right '*.py'; }
test_right_python_programs() { expect_right solution.py --program --group examples; }
test_right_javascript() { expect_right '*js'; }
test_right_c() { expect_right '*.c'; }
test_right_java() { expect_right '*.java' --group examples --group smallest --time 10; }

test_right_cpp() {
    sampled=("$samples"/*) # only one game has such a sample
    expect_right '*.cpp'
}

# A wrong sample lies in a folder named for the group that must catch it.
test_each_wrong_sample_fails_in_its_group() {
    needs python3 cc
    local folder folders group
    mapfile -t folders < <(find "${sampled[@]/%//wrong}" -mindepth 1 -type d)
    ((${#folders[@]} > 1))
    for folder in "${folders[@]}"; do
        group=${folder##*/}
        expect_status 1 gridjudge grade "$(basename "${folder%/*/*}")" --group "$group" --report csv "$folder"/*
        sed 1d out >rows
        expect_status 1 grep -vE '^[^,]*,(WA|RE|TLE|MLE),' rows
    done
}

test_groups_are_as_narrow_as_their_names() {
    needs python3 jq
    expect_status 1 gridjudge grade tictactoe --report json "$samples"/tictactoe/wrong/anti-diagonal/*
    expect_equal "$(jq -r '.failures[].group' out | grep -v large | xargs)" 'anti-diagonal sweep'
    expect_equal "$(jq -r '.failures[0].input' out | grep -c ' ')" 5
    jq -e '.groups[] | select(.name == "sweep") | .total > 4920' out
}

test_a_solution_that_only_fails_when_large_is_told_so() {
    needs cc
    expect_status 1 gridjudge grade nxn-counters "$samples"/nxn-counters/wrong/large/*.c
    expect_in out ': MLE, 11 of 12'
    expect_in out 'right on small boards'
    expect_status 1 gridjudge grade nxn-counters --group large --report json "$samples"/nxn-counters/wrong/large/*.c
    expect_in out '"input":null,"expected":null'
}

test_the_result_does_not_depend_on_jobs() {
    needs python3 jq
    for jobs in 1 5; do
        expect_status 1 gridjudge grade topple --jobs "$jobs" --report json "$samples"/topple/wrong/captures/*
        jq 'del(.groups[].cpu_ms, .groups[].memory_kib)' out >"$jobs.json"
    done
    cmp 1.json 5.json
}

test_the_reported_case_can_be_repeated_and_saved() {
    needs python3
    cp "$samples/nxn-board/wrong/anti-diagonal/else-if.py" "it's mine.py"
    expect_status 1 gridjudge grade nxn-board "it's mine.py" --save saved --time 1.5
    (($(wc -l <out) <= 24))
    expect_in out 'move 3 completes the anti-diagonal for player'
    expect_status 1 bash -c "$(grep -A 2 'To repeat' out | sed 1d)"
    expect_in out 'WA +custom +0/1'
    expect_status 1 gridjudge check saved/it_s_mine.py-anti-diagonal.{in,found,out}
    expect_status 1 gridjudge grade nxn-board "it's mine.py" --cases saved --group custom
    expect_in out 'WA +custom +0/2'
}

test_the_json_report() {
    needs jq
    printf '#!/bin/sh\nprintf "in progress\\n"\n' >idle
    chmod +x idle
    expect_status 1 gridjudge grade topple --report json --seed 7 --sandbox off idle missing.txt
    expect_equal "$(jq -c '[.submission, .game, .shape, .entry, .verdict, .score == null, .seed, .sandbox]' out)" \
        '["idle","topple","program",null,"WA",false,7,false]
["missing.txt","topple",null,null,"NG",true,7,false]'
    expect_equal "$(head -n 1 out | jq -c '.failures[0] | del(.reason)')" \
        '{"group":"examples","verdict":"WA","input":"topple 3\np10\np12\np10\nt10r\n","expected":"player 1 is the winner\n","found":"in progress\n"}'
    head -n 1 out | jq -e '(.score - ([.groups[] | select(.verdict == "AC")] | length) / (.groups | length) | fabs) < 1e-5'
}

test_names_and_prints_stay_text() {
    needs jq iconv
    local name=$'=cmd,"a"\e[2J\xff\n'
    printf '#!/bin/sh\necho True; printf "\\033[2J\\0\\303"; printf "\\033]0;x\\377" >&2\n' >"$name"
    chmod +x "$name"
    for report in text csv json; do
        expect_status 1 gridjudge grade nxn-board --group smallest --report "$report" -- "./$name"
        mv out "$report"
        expect_status 1 gridjudge grade nxn-board --group smallest --report "$report" "$name" "@$name"
        cat out >>"$report"
        iconv -f UTF-8 -t UTF-8 "$report" >/dev/null
        expect_equal "$(tr -d '\n -~' <"$report")" ''
    done
    jq -e . json >/dev/null
    expect_not_in csv '^"?[=@]'
}

test_a_command_starts_where_the_user_stands() {
    echo 'exec gridjudge' >solve.sh
    expect_status 0 gridjudge grade tictactoe-random --allow "$BUILD_DIR" -- sh solve.sh
    expect_in out '^sh solve.sh: AC'
}

test_bad_usage_and_bad_cases_are_exit_2() {
    touch a.py
    mkdir empty
    echo 'topple 3 p00 p00' >illegal
    echo 'nxn 3' >other
    for arguments in '' '--time 0 a.py' '--time nan a.py' '--memory 1 a.py' '--group no a.py' '--jobs 0 a.py' \
        '--entry f --program a.py' 'a.py -- true' '-- no-such-command' '--cases '{empty,illegal,other,none}' a.py'; do
        read -ra words <<<"$arguments"
        expect_status 2 gridjudge grade topple "${words[@]}"
    done
}

test_custom_cases_may_be_exported_games() {
    expect_status 0 gridjudge grade topple --cases - --game 'topple 3' --each-line --one-based \
        --group custom -- gridjudge <<<$'p11 p33\np31'
    expect_in out 'custom .*2/2'
    expect_status 0 gridjudge grade mnk --cases - --group custom -- gridjudge <<<'{"params": [2, 3, 2], "moves": [[0, 2]]}'
    expect_in out 'custom .*1/1'
}

test_an_unfair_custom_case_is_remarked_on() {
    echo '3 p00 t00r' | expect_status 0 gridjudge grade topple --cases - --group custom -- gridjudge
    expect_in err 'note: a right solution may fail'
}

test_what_cannot_be_graded_stops_nothing_else() {
    needs python3 node cc
    mkdir folder.py
    mkfifo pipe.js
    echo 'puts 1' >ruby.rb
    echo 'x = 1' >nothing.py
    echo 'int solution(void) { return 1; }' >library.c
    echo 'def solution(n, moves): print("in progress")' >prints.py
    printf 'x = 1\ndef solution(:\n' >broken.py
    printf 'let x;\nfunction solution( {\n' >broken.js
    echo 'int main(void) { return x; }' >broken.c
    printf '#!/no/such/shell\n' >orphan
    chmod +x orphan
    expect_status 1 gridjudge grade topple --report csv --group opening folder.py pipe.js ruby.rb nothing.py \
        library.c prints.py orphan broken.* "$samples/topple/right/solution.py"
    expect_equal "$(sed 1d out | cut -d , -f 2,3 | xargs)" 'NG, NG, NG, NG, NG, NG, NG, CE,0 CE,0 CE,0 AC,1'
    expect_in out 'broken.py.*line 2'
    expect_not_in out "$TMPDIR"
    expect_status 1 gridjudge grade topple prints.py
    expect_in out 'move +solution\(n, moves\)'
    expect_in out 'found "null"'
}

test_a_missing_or_broken_toolchain_is_not_the_candidates_fault() {
    mkdir bin
    echo 'int main(void) { return 0; }' | tee a.c a.py >a.js
    printf '#!/bin/sh\necho out of order; exit 1\n' | tee bin/cc >bin/node
    chmod +x bin/*
    expect_status 3 env PATH="$PWD/bin" "$BUILD_DIR/gridjudge" grade topple --sandbox off --report csv a.c a.js a.py
    expect_equal "$(cut -d , -f 2 out | xargs)" 'verdict NG NG NG'
    expect_in err 'python3 is not on PATH'
    expect_in err 'cc does not work: out of order'
    expect_in err 'node does not work: out of order'
}

test_the_entry_is_the_one_that_passes_or_was_meant() {
    needs python3
    sed 's/def solution/def judge/; /^if __name__/,$d' "$samples/topple/right/solution.py" >right.py
    printf 'def helper%d(a, b): return 0\n' {1..13} >>right.py
    printf 'def later(a, b):\n    return a[b]\n' | tee -a right.py >wrong.py
    sed -i '1i def judge(n, moves): return "in progress"' wrong.py
    expect_status 0 gridjudge grade topple --group opening right.py
    expect_in out 'function judge'
    expect_status 1 gridjudge grade topple --group examples wrong.py
    expect_in out 'WA.*function judge'
    expect_status 1 gridjudge grade topple --group examples right.py --entry later
    expect_in out 'RE.*function later'
    expect_status 1 gridjudge grade topple right.py --entry absent
    expect_in out 'NG.*absent'
}

test_which_of_several_routines_is_the_entry() {
    needs python3 jq
    local grid='class Grid:
    def __init__(self, n): self.n, self.held = n, Counter()
    def put(self, row, col, player):
        lines = [("r", row), ("c", col)] + ["d"] * (row == col) + ["a"] * (row + col == self.n - 1)
        self.held.update((player, line) for line in lines)
        return any(self.held[player, line] == self.n for line in lines)'
    local wrong=${grid/row + col/row * col} solution=$'\ndef solution(n, moves):'
    local judge=$'\ndef judge(n, b):\n    grid = Grid(n)\n    return [grid.put(*move) for move in b]'
    echo "$grid" >1-any-method.py
    echo "$grid$solution return [][0]" >2-solution-raises.py
    echo "$grid$solution return []" >3-stub.py
    echo "$wrong$solution pass" >4-returns-nothing.py
    echo "$solution return []" >5-lone-stub.py
    echo "${wrong/put/_put}${judge/put/_put}"$'\ndef helper(n, b): return b[n][n][n]' >6-any-function.py
    echo 'def helper(n, b): return b[n][n][n]' >7-helper.py
    echo 'def apply(n, move): return move[n][n]' >8-one-move.py
    echo 'def show(board): print(board)' >9-misfit.py
    echo "${grid/return any/return True or any}" >9-says-yes.py
    expect_status 1 gridjudge grade nxn-board --group anti-diagonal --report json ./*.py
    expect_equal "$(jq -r '.verdict + ":" + .entry' out | xargs)" \
        'AC:Grid RE:solution AC:Grid WA:Grid WA:solution WA:judge NG: NG: NG: NG:'
    expect_in out '2-solution-raises.*"notes":\["[^"]*Grid'
    expect_status 1 gridjudge grade nxn-board 7-helper.py
    expect_in out 'helper\(n, b\)'
    expect_status 0 gridjudge grade nxn-board --group anti-diagonal --entry Grid 2-solution-raises.py
}

# Practice sites supply List, and nothing else does, so such a file crashes when it is run.
test_a_file_that_reads_no_input_is_not_blamed_as_a_program() {
    needs python3
    echo 'def judge(n, moves: List[str]): return "Pending"' >site.py
    expect_status 1 gridjudge grade topple site.py
    expect_in out 'NG.*no reading'
    echo 'def helper(): List' >nothing.py
    echo 'helper()' >>nothing.py
    echo 'input(1 / 0)' >crashes.py
    expect_verdicts 'NG RE' topple --group examples nothing.py crashes.py
    expect_in out 'before reading any input.*NameError'
    sed -i '1i n = int(input())' site.py
    expect_status 1 gridjudge grade topple --group examples site.py
    expect_in out 'RE.*program'
}

test_what_only_happens_to_fit_is_not_blamed() {
    needs python3
    echo 'def is_short(moves): return len(moves) < 9' >helper.py
    expect_verdicts NG tictactoe-random --group last-cell-win helper.py
    printf '%s\n' 'import sys' 'print("Move with the arrow keys", sys.stdin.read(1), flush=True)' 'while True: pass' >screen.py
    expect_verdicts NG topple --group examples --time 0.2 screen.py
}

test_a_constructor_may_supply_the_method() {
    needs python3
    sed 's/^class TicTacToe:/class Hidden:/; s/def move(/def step(/' "$samples/nxn-counters/right/class.py" >made.py
    printf 'class %s:\n    def __init__(self, n): self.move = %s\n' Game 'Hidden(n).step' Counter2 n >>made.py
    expect_status 0 gridjudge grade nxn-counters --group rows made.py
    expect_in out 'class Game'
}

test_python_2_and_prints_while_loading_are_explained() {
    needs python3
    printf 'print("demo")\ndef solution(n, moves): return xrange(n)\n' >old.py
    expect_status 1 gridjudge grade topple --group examples old.py
    expect_in out 'NG.*Python 2.*xrange'
    sed -i s/xrange/nonsense/ old.py
    expect_status 1 gridjudge grade topple --group examples old.py
    expect_in out 'printed while the file loaded'
}

test_state_kept_between_games_is_named() {
    needs python3
    sed 's/self.counts = Counter()/pass/; s/^class TicTacToe:/&\n    counts = Counter()/' \
        "$samples/nxn-counters/right/class.py" >shared.py
    expect_status 1 gridjudge grade nxn-counters --group rows shared.py
    expect_in out 'state kept between games'
}

test_top_level_trouble_is_passed_over() {
    needs python3 node
    cat >a.py <<'EOF'
from __future__ import annotations
import no_such_module
import os, sys
from dataclasses import dataclass
while True:
    try: n = int(sys.stdin.readline())
    except ValueError: print("again")
def ask():
    while True:
        try: return int(input())
        except: print("again")
ask()
while True:
    try: n = int(input())
    except: pass
os._exit(3)
@dataclass
class Words:
    none: NotYetDefined = "in progress"
def solution(n, moves):
    moves.clear(); os.write(1, b"noise\n"); sys.stdout.close()
    return Words().none
EOF
    cat >a.js <<'EOF'
"use strict";
const prompt = require("prompt-sync")(); // absent; so what
if (true) throw new Error("x");
else console.log("y");
const NONE = ["in progress"]
  .join("");
require("readline").createInterface({ input: process.stdin }).on("close", () => process.exit(2));
setInterval(() => {}, 1000);
async function solution(n, moves) { return helper(); }
let helper = () => NONE;
EOF
    cat >b.mjs <<'EOF'
import * as readline from "node:readline/promises";
import fs, {
  readFileSync as read,
} from "fs";
const size = await readline.createInterface({ input: process.stdin, output: process.stdout }).question("n? ");
export const judge = (moves, n) => (read === fs.readFileSync ? "in progress" : "");
EOF
    expect_status 0 gridjudge grade topple --group opening a.py a.js b.mjs
}

test_starters_load_and_compile() {
    needs python3 node cc
    list_games
    # shellcheck disable=SC2154 # list_games sets it
    for game in "${games[@]}"; do
        for language in py js c; do
            gridjudge rules "$game" --starter "$language" >"start.$language"
        done
        cc -Wall -Wextra -Werror -o start start.c
        expect_status 1 gridjudge grade "$game" --group examples --report csv start.py start.js start.c
        expect_equal "$game $(cut -d , -f 2 out | xargs)" "$game verdict WA WA WA"
    done
}

test_the_random_starter_plays_on_when_the_values_run_out() {
    needs python3
    gridjudge rules tictactoe-random --starter py | sed 's/# your code here.*/answers.append(value)/' >start.py
    expect_equal "$(python3 -B -c 'import start; print(*start.solution([8, 3]))')" '8 3 0 0 0 0 0 0 0'
}

test_thorough_adds_every_game() {
    needs node jq
    echo 'function solution(moves) { for (;;); }' >spins.js
    expect_status 1 gridjudge grade tictactoe --thorough --time 0.3 --report json spins.js
    jq -e '.groups[] | select(.name == "sweep") | .total > 255168 + 4920' out
}

test_progress_shows_only_on_a_terminal() {
    needs script
    script -qec 'gridjudge grade topple --group opening -- gridjudge' /dev/null >terminal
    expect_in terminal 'grading: 1 of 1'
    expect_status 0 gridjudge grade topple --group opening --sandbox off -- gridjudge
    expect_equal "$(<err)" ''
}

test_other_wording_is_read_unless_strict() {
    needs python3
    local file game
    for file in "$samples"/*/reworded/*; do
        game=$(basename "${file%/*/*}")
        expect_status 1 gridjudge grade "$game" --strict "$file"
        expect_in out "NG.*statement's form"
        expect_status 0 gridjudge grade "$game" --group examples "$file"
        expect_in out '^Interface:'
        expect_status 0 gridjudge grade "$game" --outcome-only "$file"
        expect_not_in out invalid-moves
    done
}

test_other_wording_excuses_no_mistake_in_topple() {
    needs python3
    local file
    for file in "$samples"/topple/wrong/*/*.py; do
        sed 's/player \(.*\) is the winner/P\1 takes it/; s/in progress/playing/' "$file" >reworded.py
        expect_status 1 gridjudge grade topple --group "$(basename "${file%/*}")" reworded.py
        cat out >>reports
    done
    (($(grep -c '^Interface:' reports) >= 2)) # the rest are wrong too often to be read
}

test_an_added_solution_makes_anything_gradable() {
    needs python3
    cat >a.py <<'EOF'
class Game:
    def __init__(self, settings): self.n, self.held = settings["size"], {}
    def submit(self, order):
        who, (row, col) = order["who"], order["at"]
        lines = [("r", row), ("c", col)] + ["d"] * (row == col) + ["a"] * (row + col == self.n - 1)
        for line in lines: self.held[who, line] = self.held.get((who, line), 0) + 1
        return "over" if any(self.held[who, line] == self.n for line in lines) else "open"
EOF
    expect_status 1 gridjudge grade nxn-board a.py
    expect_in out 'Game.submit\(order\)'
    cat >>a.py <<'EOF'
def solution(n, moves):
    game = Game({"size": n})
    return [game.submit({"who": who, "at": (row, col)}) == "over" for row, col, who in moves]
EOF
    expect_status 0 gridjudge grade nxn-board --group rows a.py
}

test_reports_carry_the_language_reading_and_notes() {
    needs python3 jq
    local files=("$ROOT"/testdata/verdicts/own/prints.py "$samples/tictactoe/right/solution.py")
    expect_status 0 gridjudge grade tictactoe --group rows --report json "${files[@]}"
    expect_equal "$(jq -c '[.language, (.reading | type), (.notes | length)]' out | xargs)" '[Python,string,1] [Python,null,0]'
    expect_status 0 gridjudge grade tictactoe --group rows --report csv "${files[@]}"
    expect_in out '^submission,verdict,score,reason,rows,entry,notes,cases_passed,cases_total,unchecked$'
    expect_in out ',AC,Game,"?Play goes on'
}

test_outcome_only_still_catches_wrong_logic() {
    needs python3 jq
    local one_result=$samples/tictactoe/reworded/one-result.py
    sed 's/2 - i/i/' "$one_result" >misses-a-line.py
    sed 's/"AB"/"BA"/' "$one_result" >wrong-winner.py
    sed 's/"Draw"/"Pending"/' "$one_result" >no-draw.py
    expect_status 1 gridjudge grade tictactoe --outcome-only --group anti-diagonal --group draws --report json ./*.py \
        "$samples"/tictactoe/wrong/invalid-moves/overwrites.py
    expect_equal "$(jq -r '[.groups[].verdict] | join(",")' out | xargs)" 'WA,AC AC,WA WA,AC AC,AC'
    sed 's/== self.n:/== min(self.n, 4):/' "$samples/nxn-counters/reworded/announces.py" >early.py
    expect_status 1 gridjudge grade nxn-counters --outcome-only --group near-misses early.py
    expect_in out 'expected "in progress", but .*"Player . wins!" \(read as a win'
}
