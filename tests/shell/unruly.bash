# For the tests that run unruly.c.

mark=unruly-$$

# Builds unruly.c as an executable for each act, named after it.
build_acts() {
    needs cc pgrep
    local act
    for act; do
        cc -DACT="\"$act\"" -DMARK="\"$mark\"" -o "$act" "$ROOT/tests/shell/unruly.c"
    done
}

is_running() { pgrep -x -r RSDT "$mark" >/dev/null; }
none_running() { ! is_running; }

expect_nothing_left() {
    none_running || fail 'a process was left behind'
    expect_equal "$(ls -A "$TMPDIR")" ''
}

expect_verdicts_on_the_unruly() {
    local verdicts='nothing:AC orphans:AC litters:AC nibbles:AC spins:TLE sleeps:TLE eats:MLE children-eat:MLE
        floods-output:OLE floods-errors:OLE crashes:RE exits-139:RE swarms:RE' acts
    read -ra acts <<<"$(tr -d :A-Z <<<"$verdicts" | xargs)"
    build_acts "${acts[@]}"
    expect_status 1 "${2-gridjudge}" grade topple --sandbox "$1" --group opening --time 0.5 --memory 90 --report csv "${acts[@]}"
    expect_equal "$(sed 1d out | cut -d , -f 1,2 | tr , : | xargs)" "$(xargs <<<"$verdicts")"
    expect_in out '^crashes.*SIGSEGV'
    expect_in out '^exits-139.*status 139'
    expect_in out '^swarms.*processes'
    expect_nothing_left
}

expect_a_clean_stop() {
    local sandbox=$1 signal=$2 status=0
    env --default-signal=INT \
        gridjudge grade topple --sandbox "$sandbox" --time 20 lingers lingers lingers >out 2>err &
    eventually is_running
    kill "-$signal" $!
    wait $! || status=$?
    expect_equal "$status" $((128 + $(kill -l "$signal")))
    expect_not_in out lingers
    if [[ $signal == KILL ]]; then eventually none_running; else expect_nothing_left; fi
}
