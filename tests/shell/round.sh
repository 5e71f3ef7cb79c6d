# shellcheck shell=bash
# A whole round: folders, downloads, the question in two parts, the table, and feedback.

class=$ROOT/testdata/verdicts/class
quick=(--group rows --group anti-diagonal)

test_a_folder_is_graded_without_its_clutter() {
    needs python3
    cp -R "$class/project" plain
    mkdir -p cluttered/{src/game,.git,node_modules,build,__MACOSX,tests,env/lib} empty only-tests/tests
    cp plain/lines.py cluttered/src/game/
    sed 's/from lines/from .lines/' plain/engine.py >cluttered/src/game/engine.py
    touch cluttered/env/pyvenv.cfg
    for place in .git node_modules build __MACOSX tests env/lib src; do
        echo 'def solution(n, moves): return [False] * len(moves)' >"cluttered/$place/test_a.py"
        [[ $place == src ]] || cp "cluttered/$place"/{test_a,a}.py
    done
    echo 'def broken(:' >cluttered/scratch.py
    echo 'let x;' >cluttered/page.js
    mkdir cluttered/ThirdParty
    printf 'int x%d;\n' {1..999} | tee cluttered/gulpfile.js >cluttered/ThirdParty/library.c
    mkfifo cluttered/pipe.py
    mkdir oddly-named
    cat plain/lines.py <(grep -v 'from lines' plain/engine.py) >'oddly-named/my game.v2.PY'
    cp plain/lines.py oddly-named/copy.py
    expect_verdicts 'AC AC AC NG NG' nxn-counters "${quick[@]}" plain cluttered/ oddly-named empty only-tests
    expect_in out '^cluttered.*graded as Python; its files in JavaScript.*scratch.py.*SyntaxError'
    expect_in out '^empty.*is empty'
}

test_a_java_or_javascript_project_may_have_packages() {
    needs javac node
    mkdir -p java/src/{main,test}/java/app script/lib
    echo 'package app; class Words { static final String OPEN = "in progress"; }' >java/src/main/java/app/Words.java
    echo 'package app; class Game { String solution(int n, String[] moves) { return Words.OPEN; } }' >java/src/main/java/app/Game.java
    echo 'import org.junit.Test; class A { @Test void a() {} }' >java/src/test/java/app/A.java
    echo 'class WordsTester { int count = ""; }' >java/WordsTester.java
    echo 'exports.OPEN = "in progress";' >script/lib/words.js
    echo 'const { OPEN } = require("./lib/words"); const solution = (n, moves) => OPEN;' >script/game.js
    expect_verdicts 'AC AC NG NG' topple --group opening java script java/src/main/java/app/Game.java script/game.js
    expect_equal "$(grep -c 'pass the folder' out)" 2
}

test_a_loop_may_be_named_as_a_test() {
    needs python3
    mkdir game
    cp "$ROOT/testdata/planted/class.py" game/game.py
    sed 's/ 048 246/ 048/; 1i import game' "$ROOT/testdata/planted/console.py" >game/game_test.py
    expect_verdicts WA tictactoe --group anti-diagonal game
    echo 'assert cells' >>game/game_test.py
    printf '%s\n' 'from game import Game' 'print(Game().move(int(input()), 0))' >game/test.py
    expect_verdicts AC tictactoe --group anti-diagonal game
}

test_a_file_sees_only_itself() {
    needs python3
    expect_verdicts NG nxn-counters "$class/project/engine.py"
    expect_in out 'needs lines, .*pass the folder'
}

test_links_out_and_limits() {
    needs python3
    mkdir linked outside many heavy
    cp "$class/project/engine.py" linked/
    cp "$class/project/lines.py" outside/
    ln -s ../outside/lines.py ../outside linked/
    ln -s . linked/loop
    touch many/{1..1001}.py
    truncate -s 1G heavy/a.py
    expect_verdicts 'NG NG NG' nxn-counters linked many heavy
    expect_in out '^linked.*needs lines.*not followed'
    expect_equal "$(grep -c 'more than 1000 files and folders, or 32 MiB' out)" 2
}

test_a_tar_comes_with_the_command_that_unpacks_it() {
    needs python3 jq
    mkdir inner
    tar -C "$class" -czf "it's.tgz" project
    cp "it's.tgz" inner/b.tgz
    expect_status 1 gridjudge grade nxn-counters --report json "it's.tgz" inner
    jq -r '.reason | sub(".*makes: "; "")' out | bash -e
    expect_verdicts 'AC AC' nxn-counters --group rows "it's" inner/b
}

# Each makes the file, and its folder. The group opening tells the two apart.
right() { mkdir -p "$(dirname "$1")" && echo 'def solution(n, moves): return "in progress"' >"$1"; }
wrong() { mkdir -p "$(dirname "$1")" && echo 'def solution(n, moves): return "player 1 is the winner"' >"$1"; }

# Usage: expect_round 'NAME:VERDICT|...' GRADE_ARGUMENT...
expect_round() {
    gridjudge grade topple --group opening --report json --round "${@:2}" >out 2>err || true
    expect_equal "$(jq -r '.submission + ":" + .verdict' out | paste -sd '|')" "$1"
}

test_each_child_of_a_round_is_a_candidate() {
    needs python3 zip unzip jq
    right class/ann.py
    wrong class/test/game.py
    right class/cy.txt
    right class/.hidden.py
    right dee/main.py
    zip -qr class/dee.zip dee
    echo 'not a zip' >class/eve.zip
    echo 'PDF' >class/fay.pdf
    ln -s ../dee class/link
    local rows='ann.py:AC|cy.txt:AC|dee.zip:AC|eve.zip:NG|fay.pdf:NG'
    zip -qry 'class[1].zip' class
    mkfifo class/pipe.py
    expect_round "$rows|link:AC|pipe.py:NG|test:WA" class --language py
    expect_round "$rows|link:NG|test:WA" 'class[1].zip' --language py
    expect_round 'ann.py:AC|test:WA' class --candidate test --candidate ann.py
    expect_equal "$(find "$TMPDIR" -name 'gridjudge-*')" ''
}

test_a_round_that_cannot_be_listed_is_bad_input() {
    needs unzip
    mkdir empty
    right class/ann.py
    for mistake in 'absent:cannot read it' 'empty:this has 0' 'class/ann.py:not a zip' 'class class/ann.py:not both' \
        'class --candidate bob:no candidate is called' 'class --round class:one --round' \
        'class --report gradescope:for one submission'; do
        read -ra words <<<"${mistake%:*}"
        expect_status 2 gridjudge grade topple --group opening --round "${words[@]}"
        expect_in err "${mistake#*:}"
    done
}

test_a_canvas_download_is_grouped_by_student() {
    needs python3 zip unzip jq
    mkdir canvas
    echo 'from words import OPEN; solution = lambda n, moves: OPEN' >canvas/ann_11_501_main.py
    echo 'OPEN = "in progress"' >canvas/ann_LATE_11_502_words-2.py
    wrong canvas/bob_12_503_game.py
    right canvas/bob_13_504_game-1.py
    right project/a.py
    zip -qr canvas/cy_14_505_project.zip project
    touch canvas/{cy_14_506_README.md,dee_15_text.html}
    expect_round 'ann:AC|bob (12):WA|bob (13):AC|cy:AC|dee:NG' canvas

    right plain/hw_1_2_ann.py
    wrong plain/hw_1_2_bob.py
    expect_round 'hw_1_2_ann.py:AC|hw_1_2_bob.py:WA' plain
}

test_moodle_and_gradescope_downloads_are_shown_by_name() {
    needs python3 unzip jq
    right 'moodle/Ann Lee_21_assignsubmission_file/a.py'
    mkdir 'moodle/Ann Lee_21_assignsubmission_onlinetext'
    wrong 'moodle/张三_22_assignsubmission_file_/a.py'
    right 'moodle/Zoë_23_assignsubmission_file_game.py'
    (cd moodle && python3 -m zipfile -c ../moodle.zip ./*)
    expect_round 'Ann Lee:AC|Zoë:AC|张三:WA' moodle.zip

    right export/assignment/submission_1/a.py
    wrong export/assignment/submission_2/a.py
    right export/assignment/submission_3/a.py
    printf '%s\n' --- submission_2: '  :submitters:' "  - :name: 'Bob O''Neil'" "    :sid: '2'" \
        '  :history:' '  - :submitters:' '    - :name: Old' submission_1: '  :submitters:' \
        "  - :sid: '1'" '    :name: "Zo\u00EB"' '  - :name: Ann' >export/assignment/submission_metadata.yml
    expect_round "Bob O'Neil:WA|Zoë, Ann:AC|submission_3:AC" export
}

test_feedback_is_named_for_the_candidate_in_any_script() {
    needs python3
    for name in 张三 李四 'a b' A_b; do right "round/$name/solution.py"; done
    expect_status 0 gridjudge grade topple --group opening --feedback paths round/{张三,李四}/solution.py
    expect_in paths/张三.txt '^张三/solution.py: AC'
    expect_in paths/李四.txt '^李四/solution.py: AC'
    expect_status 0 gridjudge grade topple --group opening --feedback sent --round round
    expect_equal "$(head -qn 1 sent/{A_b,a_b-2,张三,李四}.txt | cut -d : -f 1 | paste -sd '|')" 'A_b|a b|张三|李四'
    expect_in out '^张三 {8}AC'
}

expect_parts() {
    gridjudge grade "${@:2}" "${quick[@]}" --report json >out || true
    expect_equal "$(jq -r '[.game, .entry, .verdict] | join(":")' out | xargs)" "$1"
}

test_each_part_gets_its_own_entry() {
    needs python3 jq
    expect_parts 'nxn-board:Simple:WA nxn-counters:Fast:AC' nxn "$class/two_versions.py"
    expect_in out 'Simple is taken for nxn-board, and Fast for nxn-counters, since it can be built'
    expect_parts 'nxn-board:Simple:WA' nxn-board "$class/two_versions.py"
    { sed -n '/^class Fast/,$p' "$class/two_versions.py" | sed 's/self.n - 1/self.n/'
      sed '/^class Fast/,$d; s/board\[i\]\[i\] == player for i in cells)/& or all(self.board[i][~i] == player for i in cells)/' \
          "$class/two_versions.py"; } >wrong-fast.py
    expect_parts 'nxn-counters:Fast:WA' nxn-counters wrong-fast.py
    expect_parts 'nxn-board:Engine:AC nxn-counters:Engine:AC' nxn "$class/project"
}

test_of_two_that_can_be_built_the_quicker_or_later_is_the_second_part() {
    needs python3 jq
    sed -n '/^class Fast/,$p' "$class/two_versions.py" >fast
    { cat fast; sed 's/Fast/Scans/; s/^        for key in keys:/        sum(range(self.n))\n&/' fast; } >quicker.py
    { cat fast; sed 's/Fast/Again/' fast; } >later.py
    expect_parts 'nxn-counters:Fast:AC nxn-counters:Again:AC' nxn-counters quicker.py later.py
    expect_in out 'finishes a long line in time'
    expect_in out 'comes later'
}

test_both_parts_take_custom_cases_and_share_a_failure_to_build() {
    needs python3
    printf 'nxn-board 1 [[0,0,1]]\nnxn 9000\n0 0 1\n' >cases
    expect_verdicts 'AC AC NG NG' nxn --cases cases --group custom "$class/two_versions.py" absent.py
    expect_in out '^submission,.*,notes,game,cases_passed,cases_total,unchecked$'
    expect_in out '^absent.py,NG,,cannot read.*,nxn-counters,,,$'
}

test_feedback_is_one_candidates_alone_and_is_never_lost() {
    needs python3
    mkdir -p round/{ann,bob}
    echo 'def solution(n, moves): import json; json.loads("{")' >round/ann/solution.py
    echo 'def solution(n, moves): print(__import__("os").__file__); return "in progress"' >round/bob/solution.py
    touch round/cy.zip
    local grade=(gridjudge grade topple --group examples --color always --feedback "$PWD/sent")
    expect_status 1 "${grade[@]}" "$PWD"/round/{ann,bob}/solution.py round/cy.zip
    expect_in sent/ann.txt '^ann/solution.py: RE'
    expect_in sent/bob.txt '^ +os.py$'
    expect_not_in sent/ann.txt bob
    expect_not_in sent/bob.txt '\<ann'
    expect_not_in sent/cy.txt '\<ann|bob'
    cat sent/* >all
    expect_not_in all $'\e|round|/tmp|/usr|/lib'

    rm -r sent
    for name in ann bob ann; do (cd "round/$name" && expect_status 1 "${grade[@]}" solution.py); done
    expect_equal "$(find sent -type f | wc -l)" 2
    cp round/{bob,ann}/solution.py
    (cd round/ann && expect_status 1 "${grade[@]}" solution.py)
    expect_in sent/*ann*.~1~ ': RE'
}

test_the_table_fits_the_terminal_and_ends_with_a_count() {
    needs python3
    cp "$class/two_versions.py" a.py
    cp -R "$class/project" b
    for width in 80 120; do
        COLUMNS=$width expect_status 1 gridjudge grade nxn-board "${quick[@]}" a.py b c
        expect_not_in out "^.{$width}."
        expect_in out '^a.py +WA +50% +Python +Simple'
        expect_in out 'anti-diagonal: move'
        expect_equal "$(tail -n 1 out)" '1 AC, 1 WA, 1 NG'
    done
}

test_an_interrupt_keeps_the_rows_that_are_finished() {
    printf '#!/bin/sh\nsleep 30\n' >slow
    printf '#!/bin/sh\necho in progress\n' >quick
    printf '#!/bin/sh\ntouch %s/reached; sleep 30\n' "$PWD" >last
    chmod +x slow quick last
    gridjudge grade topple --sandbox off --jobs 2 --time 30 --group opening slow quick last >out &
    eventually test -e reached
    kill -TERM $!
    wait $! || true
    expect_in out '^quick +AC'
    expect_equal "$(tail -n 1 out)" '1 AC, 2 not finished'
}

test_a_report_repeats_nothing_and_speaks_the_solutions_way() {
    needs python3
    echo 'def solution(n, moves): return 1 / 0' >crashes.py
    expect_status 1 gridjudge grade nxn-board "${quick[@]}" --group columns crashes.py
    expect_in out '^  [a-z-]+, [a-z-]+: the same$'
    sed 's/return any(.*/return p * bool(&)/; s/(return /(/; s/self.n - 1/self.n/; 1,10d' \
        "$class/two_versions.py" >digits.py
    expect_status 1 gridjudge grade nxn-board "${quick[@]}" digits.py
    expect_in out 'expected "[12]", found "0"'
}

test_a_round_shows_its_progress_on_a_terminal() {
    needs python3 script
    right class/ann.py
    right class/bob.py
    script -qec 'gridjudge grade topple --group opening --round class >out' /dev/null >shown </dev/null
    expect_in shown 'grading: 0 of 2 submissions.*grading: 1 of 2'
    expect_equal "$(tail -n 1 out)" '2 AC'
}

test_a_folder_of_several_people_gets_no_one_verdict() {
    needs python3
    local right=$ROOT/testdata/submissions/topple/right/solution.py
    mkdir class nested nested/{ann,bob} download scratch
    cp "$right" class/ann.py
    sed 's/player 2 is/player 1 is/' "$right" >class/bob.py
    cp "$right" nested/ann/solution.py
    cp "$right" nested/bob/solution.py
    cp "$right" download/ann_11_501_a.py
    echo 'print()' >download/bob_12_502_b.py
    cp "$right" scratch/answer.py
    sed 's/solution/first_try/g' "$right" >scratch/notes.py
    expect_verdicts 'NG NG NG AC' topple --group examples class nested download scratch
    expect_in out '^class.*ann.py.*--round'
    expect_in out '^nested.*bob/solution.py.*--round'
    expect_in out '^download.*bob_12_502_b.py.*--round'
}
