# shellcheck shell=bash
# scripts/icpc-package: the package holds what a contest judge needs, and its validators work.

package() {
    GRIDJUDGE=$BUILD_DIR/gridjudge "$ROOT/scripts/icpc-package" "$@"
}

test_a_package_judges_its_own_submissions() {
    needs python3 zip unzip cc
    unset MAKEFLAGS MAKELEVEL
    expect_status 0 package connect4 four
    unzip -q four.zip -d unzipped
    diff -r four unzipped
    cd unzipped || return
    expect_in problem.yaml '^validation: custom$'
    expect_in problem_statement/problem.en.tex '^\\problemname\{Connect'
    expect_not_in problem.txt 'solution\('

    CFLAGS=-O0 output_validators/gridjudge/build >build.log
    cp output_validators/gridjudge/gridjudge input_validators/gridjudge/
    local input
    for input in data/{sample,secret}/*.in; do
        expect_status 42 input_validators/gridjudge/run <"$input"
    done
    expect_status 43 input_validators/gridjudge/run <<<'connect 6 7 5'

    local case=data/secret/anti-diagonals-01
    mkdir feedback
    python3 submissions/accepted/solution.py <$case.in >found
    expect_status 42 output_validators/gridjudge/run $case.in $case.ans feedback/ <found
    python3 submissions/wrong_answer/anti-diagonals-*.py <$case.in >found
    expect_status 43 output_validators/gridjudge/run $case.in $case.ans feedback/ <found
    expect_in feedback/judgemessage.txt 'anti-diagonal'
}

test_a_package_is_refused_cleanly() {
    needs python3 zip
    mkdir taken
    expect_status 2 package topple taken
    expect_in err 'already exists'
    expect_status 2 package nxn fresh
    expect_in err 'nxn-board nxn-counters'
    expect_equal "$(ls -A)" $'err\nout\ntaken'
}
