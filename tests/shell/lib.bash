# What the shell tests share. Each runs in an empty folder, with gridjudge on PATH and ROOT set.
set -eEuo pipefail
trap 'echo "line $LINENO: $BASH_COMMAND" >&2' ERR

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

skip() {
    echo "$1"
    exit 77
}

needs() {
    local tool
    for tool; do
        command -v "$tool" >/dev/null || skip "needs $tool"
    done
}

# Runs a command, leaving what it wrote in the files "out" and "err".
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [[ $status == "$expected" ]] || fail "exit $status, not $expected: $*" "$(head -c 3000 out err)"
}

expect_equal() {
    [[ $1 == "$2" ]] || fail "found:    $1" "expected: $2"
}

expect_in() {
    grep -qE -- "$2" "$1" || fail "no '$2' in $1:" "$(head -c 3000 "$1")"
}

expect_not_in() {
    ! grep -qE -- "$2" "$1" || fail "'$2' in $1:" "$(head -c 3000 "$1")"
}

# Usage: expect_verdicts 'VERDICT...' GRADE_ARGUMENT...
expect_verdicts() {
    gridjudge grade --report csv "${@:2}" >out 2>err || true
    [[ $(sed 1d out | cut -d , -f 2 | xargs) == "$1" ]] || fail "not $1:" "$(cat out err)"
}

# Limits address space, which bounds memory from above. A sanitizer reserves terabytes of it.
within_mib() {
    local mib=$1
    shift
    if [[ -n ${SANITIZED-} ]]; then "$@"; else (ulimit -v $((mib * 1024)) && "$@"); fi
}

# Waits up to ten seconds for a command to succeed.
eventually() {
    local try
    for ((try = 0; try < 200; try++)); do
        if "$@"; then return; fi
        sleep 0.05
    done
    fail "never happened: $*"
}

repeat_byte() {
    head -c "$2" /dev/zero | tr '\0' "$1"
}

# Sets `games` to every name that stands for one problem.
list_games() {
    mapfile -t games < <(gridjudge rules | awk '$1 != "nxn" { print $1 }')
    ((${#games[@]} > 0)) || fail 'no games are listed'
}

needs_sandbox() {
    gridjudge grade topple --group opening -- true >/dev/null 2>&1 || (($? != 3)) || skip 'needs a sandbox'
}

has_bubblewrap() {
    bwrap --unshare-all --ro-bind / / --proc /proc true 2>/dev/null
}

# Writes standard input as a file in the folder "code", for a driver to load.
save() {
    mkdir -p "code/$(dirname "$1")"
    cat >"code/$1"
}

# A line for each of a driver's facts in the file "out".
list_facts() {
    jq -r '[.kind, .owner, .key, .members[]?, .bases[]?,
        (.params[]? | .name + ":" + .type + (if .optional then "?" else "" end)),
        (.returns | values | select(. != "any") | "-> " + .),
        (("variadic", "private", "getter", "test") as $flag | select(.[$flag]) | $flag)]
        | map(values) | join(" ")' out
}
