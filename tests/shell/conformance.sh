# shellcheck shell=bash
# The same solution gets the same verdict, whatever it is written in.

# By the digit that takes the place of the word MISTAKE in a sample.
verdicts=(AC WA RE TLE MLE)
listed=$ROOT/testdata/verdicts

# Usage: expect_shapes EXTENSION GAME SHAPE-DIGIT...
expect_shapes() {
    local extension=$1 game=$2 sample shape digit files=() expected=() seconds=0.5
    local games=(--group columns --group anti-diagonal)
    # A program is started for each game, so two stand for those groups.
    [[ $game != nxn-board ]] || games=(--group custom --cases two-games)
    printf 'nxn-board 3 %s\n' '[[0,0,1],[1,0,1],[2,0,1]]' '[[0,2,2],[1,1,2],[2,0,2]]' >two-games
    [[ $extension != java ]] || seconds=1
    for sample in "${@:3}"; do
        shape=${sample%-*} digit=${sample#*-}
        files+=("$sample.$extension")
        expected+=("${verdicts[digit]}:${shape/own/class}")
        sed "s/\<MISTAKE\>/$digit/" "$ROOT/testdata/conformance/$shape.$extension" >"${files[-1]}"
    done
    expect_status 1 gridjudge grade "$game" "${games[@]}" --time "$seconds" --memory 128 \
        --report json "${files[@]}"
    [[ $(jq -r '.verdict + ":" + .shape' out | xargs) == "${expected[*]}" ]] ||
        fail "not ${expected[*]}:" "$(jq -c '[.submission, .verdict, .shape, .reason]' out)"
}

expect_conformance() {
    needs jq "${@:2}"
    expect_shapes "$1" nxn-board {class,program}-{0..4} function-{0..2}
    expect_shapes "$1" tictactoe own-{0..2}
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

# Prints the lines of "expected" whose file, or a file in whose folder, has this extension.
listed_rows() {
    local path rest
    while read -r path rest; do
        [[ -e $listed/$path ]] || fail "no $path in $listed"
        [[ -z $(find "$listed/$path" -name "*.$1") ]] || echo "$path $rest"
    done <"$listed/expected"
}

# Usage: grade_listed 'GAME GROUPS [--interface FILE]' PATH...
grade_listed() {
    local game groups interface group options
    read -r game groups interface <<<"$1"
    read -ra options <<<"$interface"
    for group in ${groups//,/ }; do
        [[ $group == all ]] || options+=(--group "$group")
    done
    (cd "$listed" && gridjudge grade "$game" "${options[@]}" "${@:2}")
}

# Usage: expect_rows 'GAME GROUPS [--interface FILE]' 'PATH VERDICTS [PATTERN]'...
# Grades the rows in one call. Says what is wrong with each in the file "wrong".
expect_rows() {
    local rows=("${@:2}") row path allowed pattern verdict status=0 expected_status=0
    grade_listed "$1" "${rows[@]%% *}" >out 2>&1 || status=$?
    for row in "${rows[@]}"; do
        read -r path allowed pattern <<<"$row"
        verdict=$(sed -nE "s,^$path:? +([A-Z]+).*,\1,p" out)
        [[ $verdict == AC ]] || expected_status=1
        [[ -z $pattern ]] || pattern=": $verdict,.*$pattern"
        if [[ ! $verdict =~ ^($allowed)$ || ! $(tr '\n' ' ' <out) =~ .*$pattern ]]; then
            echo "not $allowed$pattern: $(grep -m 1 "^$path" out || echo "$path: $(head -n 1 out)")" >>wrong
        fi
    done
    ((status == expected_status)) || echo "exit $status, not $expected_status: $1" >>wrong
}

# Rows with the same arguments share a call, but a pattern needs a report of its own.
expect_listed_verdicts() {
    local path game groups allowed pattern arguments key rows
    local -A batches=()
    needs "${@:2}"
    listed_rows "$1" >rows
    [[ -s rows ]] || fail "no row is in .$1"
    while read -r path game groups allowed pattern; do
        arguments="$game $groups"
        if [[ $pattern =~ ^(--interface [^ ]+)\ *(.*) ]]; then
            arguments+=" ${BASH_REMATCH[1]}" pattern=${BASH_REMATCH[2]}
        fi
        batches[$arguments:${pattern:+$path $pattern}]+="$path $allowed $pattern"$'\n'
    done <rows
    for key in "${!batches[@]}"; do
        mapfile -t rows <<<"${batches[$key]%$'\n'}"
        expect_rows "${key%%:*}" "${rows[@]}"
    done
    [[ ! -e wrong ]] || fail "$(cut -c -300 wrong)"
}

test_listed_python() { expect_listed_verdicts py python3; }
test_listed_javascript() { expect_listed_verdicts js node; }
test_listed_typescript() { expect_listed_verdicts ts node esbuild; }
test_listed_java() { expect_listed_verdicts java javac; }
test_listed_c() { expect_listed_verdicts c cc; }
test_listed_cpp() { expect_listed_verdicts cpp c++; }
test_listed_go() { expect_listed_verdicts go go; }
