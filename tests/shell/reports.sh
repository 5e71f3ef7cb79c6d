# shellcheck shell=bash
# Reports as other tools read them, and the command that a report says will repeat a failure.

right='def solution(n, moves): return "in progress"'
wrong='def solution(n, moves): return "player 1 is the winner"'

# Prints the manual's first or second recipe.
recipe() {
    sed -n '/^\.Ss Recipes/,/^\.S[sh] /p' "$ROOT/src/gridjudge.1" |
        awk -v wanted="$1" '/^\.Ed/ { inside = 0 } inside && count == wanted; /^\.Bd/ { inside = 1; count++ }'
}

# Prints a line for each case, once a real parser has read the file and its counts are seen to be true.
junit_cases() {
    python3 -c 'import sys, xml.etree.ElementTree as tree
for suite in tree.parse(sys.argv[1]).getroot():
    for key, tag in dict(tests=".", failures="failure", errors="error", skipped="skipped").items():
        assert int(suite.get(key)) == len(suite.findall("testcase/" + tag)), key
    for case in suite.findall("testcase"):
        print(case.get("classname"), case.get("name"), *(c.tag + ":" + c.get("type") for c in case))' "$1"
}

test_junit_holds_any_text() {
    needs python3
    mkdir class
    echo "$right" | tee class/a.b.py >class/a.b.txt
    printf '%s\n' 'def solution(n, moves): print("\0\1\uffff]]><a&"); raise Exception("\"<&\b")' >$'class/<"&\x01\xff.py'
    echo 'def solution(:' >class/broken.py
    expect_status 1 gridjudge grade topple --group opening --round class --report junit
    junit_cases out >cases
    diff - cases <<'END'
topple._____ opening failure:RE
topple.a b opening
topple.a b-3 submission error:NG
topple.broken submission failure:CE
END
    expect_in out '\\x00\\x01\\uffff]]&#62;&#60;a&#38;'
}

test_an_interrupted_junit_report_is_whole_and_does_not_pass() {
    needs python3
    mkdir class
    printf '#!/bin/sh\necho in progress\n' >class/a
    printf '#!/bin/sh\nsleep 30\n' >class/b
    chmod +x class/*
    gridjudge grade topple --jobs 1 --time 30 --group opening --round class --report junit >out &
    eventually grep -q '</testsuite>' out
    kill -TERM $!
    wait $! || true
    expect_equal "$(junit_cases out | paste -sd '|')" 'topple.a opening|gridjudge interrupted error:NG'
}

test_the_recipe_for_a_ci_job() {
    needs python3
    mkdir class
    cp "$ROOT/testdata/submissions/topple/right/solution.py" class/ann.py
    echo "$right" >class/bob.py
    expect_status 1 sh -c "$(recipe 1 | sed -n 's/^  script: //p')"
    junit_cases "$(recipe 1 | sed -n 's/.*junit: \(.*\)}}/\1/p')" >cases
    expect_in cases '^topple.ann examples$'
    expect_not_in cases '^topple.ann .*:'
    expect_in cases '^topple.bob examples failure:WA$'
}

test_the_recipe_for_gradescope() {
    needs python3 jq
    mkdir submission results
    recipe 2 >run_autograder
    echo "$right" >submission/game.py
    expect_status 0 sh run_autograder
    jq -e '.score > 0 and .score < 100 and (.score - ([.tests[].score] | add) | fabs) < 0.01
        and (100 - ([.tests[].max_score] | add) | fabs) < 0.01 and .output_format == "text"
        and all(.tests[]; .status == if .score > 0 then "passed" else "failed" end)
        and any(.tests[].output; contains("To repeat it"))' results/results.json
    mv submission/game.{py,rb}
    expect_status 0 sh run_autograder
    jq -e '.score == 0 and (.extra_data.graded | not) and (.output | contains("not final"))' results/results.json
    expect_status 1 gridjudge grade nxn --group rows --report gradescope "$ROOT/testdata/verdicts/class/two_versions.py" --group anti-diagonal
    jq -se 'length == 1 and .[0].score == 75 and (.[0].tests | length) == 4' out
}

test_the_csv_counts_cases() {
    needs python3
    echo "$right" >a.py
    printf 'topple 3 p00\ntopple 3 p00 p11\ntopple 3 p10 p12 p10 t10r\n' >cases
    expect_status 1 gridjudge grade topple --cases cases --group custom --report csv a.py
    expect_in out ',entry,notes,cases_passed,cases_total,unchecked$'
    expect_in out ',2,3,$'
}

test_no_report_hides_what_was_not_checked() {
    needs python3 jq
    local grade=(gridjudge grade tictactoe --group rows --group invalid-moves)
    cp "$ROOT/testdata/verdicts/own/final_result.py" a.py
    expect_status 0 "${grade[@]}" --report json a.py
    local what
    what=$(jq -er '.unchecked[0]' out)
    for form in text csv junit gradescope; do
        expect_status 0 "${grade[@]}" --report "$form" a.py
        expect_in out "(ot checked: |,)\"?$what"
    done
    COLUMNS=90 expect_status 0 "${grade[@]}" a.py a.py
    expect_in out "not checked: $what.*; 1 group passed$"
}

test_quoted_output_has_no_colour_or_screen_controls() {
    needs python3
    printf '%s\n' 'def solution(n, moves):' '    print("\33c\33[H\33[2J\33[1;31mred\33(B\33[m")' \
        '    raise Exception("\33[31mbad\33[0m move")' >a.py
    for form in json csv junit text; do
        expect_status 1 gridjudge grade topple --group opening --report "$form" a.py
        expect_in out 'bad move'
        expect_not_in out $'\e|x1b|u001b'
    done
    expect_in out '^ +red$'
    expect_in out 'had terminal colours'
    expect_status 1 gridjudge review topple a.py
    expect_in out '^  place +not met .*bad move'
    expect_not_in out $'\e|x1b'
}

# Runs the command that a report prints, and expects the same verdict of it.
expect_to_repeat() {
    local command
    command=$(sed -n '/To repeat it/,/^$/p' "$1" | sed 1d)
    [[ -n $command ]] || fail "nothing to run:" "$(<"$1")"
    expect_status 1 bash -c "$command"
    expect_in out ': WA, 0 of 1 groups'
}

test_what_is_printed_repeats_the_failure() {
    needs python3 zip unzip
    mkdir round mine
    echo "$wrong" | tee ./-x.py "round/it's_1_2_paste.txt" >mine/paste.txt
    echo 'input(); print("player 1 is the winner")' >round/a.py
    zip -qr round.zip round
    local grade=(gridjudge grade topple --group opening --feedback sent)
    expect_status 1 "${grade[@]}" ./-x.py
    expect_to_repeat out </dev/null
    expect_to_repeat sent/_x.txt </dev/null
    expect_status 1 "${grade[@]}" -- "$(python3 -c 'import sys; print(sys.executable)')" round/a.py
    expect_to_repeat out </dev/null
    expect_to_repeat sent/command.txt </dev/null
    expect_status 1 "${grade[@]}" --language py - <<<"$wrong"
    expect_to_repeat out <<<"$wrong"
    expect_status 1 "${grade[@]}" --language py --round round.zip --candidate "it's"
    expect_to_repeat out </dev/null
    (cd mine && expect_to_repeat ../sent/it_s.txt </dev/null)
}

test_a_failure_is_repeated_when_the_cases_came_from_a_pipe() {
    needs python3
    echo 'def solution(n, moves): return [False] * min(len(moves), 45)' >long.py
    printf '%s\n' 'seen = []' 'def solution(n, moves): seen.append(n); return [len(seen) > 20] * len(moves)' >state.py
    { echo 'nxn-board 99' && seq -f '0 %g 1' 0 49; } >long
    expect_status 1 gridjudge grade nxn-board --entry solution --cases - --group custom long.py <long
    expect_to_repeat out </dev/null
    expect_status 1 gridjudge grade nxn-board --entry solution --cases - --group large long.py <long
    expect_to_repeat out </dev/null
    expect_status 1 gridjudge grade nxn-board --cases <(seq -f 'nxn-board %g [[0,0,1]]' 2 40) --group custom state.py
    expect_in out 'state kept between games'
    expect_to_repeat out </dev/null
}
