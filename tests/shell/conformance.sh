# shellcheck shell=bash
# The same solution gets the same verdict, whatever it is written in.

# By the digit that takes the place of the word MISTAKE in a sample.
verdicts=(AC WA RE TLE MLE)

# Usage: expect_shape EXTENSION SHAPE GAME DIGIT...
expect_shape() {
    local extension=$1 shape=$2 game=$3 digit files=() expected=()
    for digit in "${@:4}"; do
        files+=("$shape-$digit.$extension")
        expected+=("${verdicts[digit]}:${shape/own/class}")
        sed "s/\<MISTAKE\>/$digit/" "$ROOT/testdata/conformance/$shape.$extension" >"${files[-1]}"
    done
    expect_status 1 gridjudge grade "$game" --group columns --group anti-diagonal --time 1 --memory 128 \
        --report json "${files[@]}"
    [[ $(jq -r '.verdict + ":" + .shape' out | xargs) == "${expected[*]}" ]] ||
        fail "not ${expected[*]}:" "$(jq -c '[.submission, .verdict, .shape, .reason]' out)"
}

expect_conformance() {
    needs jq "${@:2}"
    [[ -z ${SANITIZED-} || $1 == py ]] || skip_as_covered
    expect_shape "$1" class nxn-board 0 1 2 3 4
    expect_shape "$1" program nxn-board 0 1 2 3 4
    expect_shape "$1" function nxn-board 0 1 2
    expect_shape "$1" own tictactoe 0 1 2
    gridjudge rules topple --starter "$1" >"topple.$1"
    expect_status 0 gridjudge grade topple --group opening "topple.$1"
}

test_python() { expect_conformance py python3; }
test_javascript() { expect_conformance js node; }
test_typescript() { expect_conformance ts node esbuild; }
test_java() { expect_conformance java javac; }
test_c() { expect_conformance c cc; }
test_cpp() { expect_conformance cpp c++; }
test_go() { expect_conformance go go; }

# Each line of "expected" is a file, a game, a group or "all", a verdict, and a pattern for the report.
expect_listed_verdicts() {
    local file game group verdict pattern count=0
    needs "${@:2}"
    [[ -z ${SANITIZED-} || $2 == python3 ]] || skip_as_covered
    while read -r file game group verdict pattern; do
        local options=(--group "$group")
        [[ $group != all ]] || options=()
        expect_status "$([[ $verdict == AC ]] && echo 0 || echo 1)" \
            gridjudge grade "$game" "${options[@]}" "$ROOT/testdata/verdicts/$file" </dev/null
        tr '\n' ' ' <out >report
        expect_in report ": $verdict,.*$pattern"
        count=$((count + 1))
    done < <(grep -E "^[^ ]*$1 " "$ROOT/testdata/verdicts/expected")
    ((count > 0))
}

test_listed_python() { expect_listed_verdicts '\.py' python3; }
test_listed_javascript() { expect_listed_verdicts '\.js' node; }
test_listed_java() { expect_listed_verdicts '\.java' javac; }
test_listed_c() { expect_listed_verdicts '\.c' cc; }
test_listed_cpp() { expect_listed_verdicts '\.cpp' c++; }
