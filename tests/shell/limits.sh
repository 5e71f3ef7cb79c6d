# shellcheck shell=bash
# Limits, which hold with a sandbox and without.

# shellcheck source=tests/shell/unruly.bash
source "$ROOT/tests/shell/unruly.bash"

test_unruly_programs_without_a_sandbox() {
    expect_verdicts_on_the_unruly off
}

test_unruly_programs_on_a_kernel_that_lists_no_children() {
    expect_verdicts_on_the_unruly off gridjudge-starved
}

test_unruly_functions() {
    needs python3 node
    python() { printf 'import os, time\ndef solution(n, moves):\n    %s\n    return "in progress"\n' "$2" >"$1.py"; }
    javascript() { echo "function solution(n, moves) { $2; return 'in progress'; }" >"$1.js"; }
    python 1-prints 'for i in range(200): print("x" * 100000)'
    python 2-spins 'for i in range(10 ** 10): pass'
    python 3-eats 'kept = [bytearray(b"x" * 10 ** 6) for i in range(600)]'
    python 4-asks-too-much 'bytearray(2 ** 60)'
    python 5-exits 'exit(0)'
    python 6-dies 'os.kill(os.getpid(), 9)'
    python 7-recurses 'solution(n, moves)'
    javascript 1-prints 'for (let i = 0; i < 200; i++) console.log("x".repeat(100000))'
    javascript 3-eats 'Array.from({ length: 100 }, () => Array(1e6).fill(0.5))'
    javascript 5-exits 'process.exit(0)'
    expect_status 1 gridjudge grade topple --group opening --time 1 --report csv ./*.py ./*.js
    expect_equal "$(sed 1d out | cut -d , -f 2 | xargs)" 'AC TLE MLE MLE RE RE RE AC MLE RE'
}

test_a_hang_on_the_examples_skips_the_rest() {
    build_acts spins
    expect_status 1 gridjudge grade topple --time 0.1 --report csv spins
    expect_in out ',TLE(,SKIP){14},,,0,[0-9]+,$'
}

test_killing_the_keeper_is_a_crash_and_no_more() {
    build_acts kills-parent stops-parent nothing
    expect_status 1 gridjudge grade topple --sandbox off --group opening --report csv kills-parent stops-parent nothing
    expect_equal "$(cut -d , -f 2 out | xargs)" 'verdict RE RE AC'
    expect_nothing_left
}

test_nothing_outlives_the_grader() {
    build_acts lingers
    for signal in INT TERM KILL; do expect_a_clean_stop off "$signal"; done
}

test_a_closed_pipe_stops_grading_cleanly() {
    printf '#!/bin/sh\necho >>%s/runs; echo in progress\n' "$PWD" >counts
    chmod +x counts
    gridjudge grade topple --sandbox off --group opening counts >out
    local runs_each submissions
    runs_each=$(wc -l <runs)
    mapfile -t submissions < <(yes counts | head -n 200)
    { gridjudge grade topple --sandbox off --group opening --report json "${submissions[@]}" 2>err || true; } | head -n 1 >out
    (($(wc -l <runs) < 100 * runs_each))
    expect_not_in err 'error|interrupted'
    expect_nothing_left
}

test_a_program_still_open_for_writing_is_waited_for() {
    build_acts nothing
    exec 7>>nothing
    sleep 0.3 &
    exec 7>&-
    expect_status 0 gridjudge grade topple --sandbox off --group opening -- ./nothing
}

test_a_class_gets_its_rows_in_order_with_few_descriptors() {
    build_acts nothing crashes spins
    local number acts=(nothing crashes nothing nothing nothing) verdicts=(AC RE AC AC NG) names=()
    for number in {0..299}; do
        names+=("$number of 300")
        ((number % 5 == 4)) || ln "${acts[number % 5]}" "${names[number]}"
        echo "${names[number]},${verdicts[number % 5]}"
    done >expected
    ln -f spins '0 of 300'
    sed -i 1s/AC/TLE/ expected
    ulimit -n 40
    expect_status 1 gridjudge grade topple --sandbox off --jobs 2 --group opening --time 0.3 --report csv "${names[@]}"
    sed 1d out | cut -d , -f 1,2 | diff - expected
    expect_nothing_left
}
