# shellcheck shell=bash
# What a language has prepared is kept between runs, and is used only while it can be trusted.

export XDG_CACHE_HOME=$PWD/cache
kept=cache/gridjudge/C

# Grades with a copy of the judge, and a compiler that can be changed.
expect_ac() {
    PATH=$PWD/bin:$PATH expect_verdicts AC topple --group opening start.c
}

fill_the_cache() {
    needs cc
    mkdir bin
    cp "$(command -v gridjudge)" bin/
    printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v cc)" >bin/cc
    chmod +x bin/cc
    gridjudge rules topple --starter c >start.c
    expect_ac
    [[ -e $kept/runtime.o ]] || fail 'nothing was kept'
}

test_it_is_filled_again_only_for_another_judge_or_tool() {
    local changed
    fill_the_cache
    for changed in bin/cc bin/gridjudge; do
        touch "$kept/witness"
        expect_ac
        [[ -e $kept/witness ]] || fail 'it was filled again for nothing'
        touch "$changed"
        expect_ac
        [[ ! -e $kept/witness ]] || fail "it was kept, though $changed changed"
    done
}

test_one_that_is_unsafe_busy_or_unfinished_is_not_used() {
    needs flock
    fill_the_cache
    echo spoilt >"$kept/runtime.o"
    chmod o+w cache
    expect_ac
    chmod o-w cache
    (flock 9 && expect_ac) 9<"$kept"
    expect_in "$kept/runtime.o" '^spoilt$'
    rm "$kept/stamp"
    expect_ac
}

test_a_submission_cannot_change_it() {
    needs python3
    needs_sandbox
    cat >a.py <<'EOF'
import os, gridjudge_driver.main as driver
def solution(n, moves):
    assert "/cache/" in driver.__file__
    for change in os.remove, lambda path: os.truncate(path, 0), lambda path: open(path + "x", "w"):
        try:
            change(driver.__file__)
        except OSError:
            continue
        return "changed"
    return "in progress"
EOF
    expect_verdicts AC topple --group opening a.py
}
