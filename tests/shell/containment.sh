# shellcheck shell=bash
# Limits and the sandbox. Everything that a submission here aims at was made by its test.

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

test_unruly_programs_without_a_sandbox() {
    expect_verdicts_on_the_unruly off
}

test_unruly_programs_in_the_sandbox() {
    needs_sandbox
    expect_verdicts_on_the_unruly on
}

test_unruly_programs_on_a_kernel_that_lists_no_children() {
    [[ -z ${SANITIZED-} ]] || skip_as_covered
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
    expect_in out ',TLE(,SKIP){14},,$'
}

test_killing_the_keeper_is_a_crash_and_no_more() {
    build_acts kills-parent stops-parent nothing
    expect_status 1 gridjudge grade topple --sandbox off --group opening --report csv kills-parent stops-parent nothing
    expect_equal "$(cut -d , -f 2 out | xargs)" 'verdict RE RE AC'
    expect_nothing_left
}

expect_a_clean_stop() {
    local sandbox=$1 signal=$2 status=0
    set -m # or a background job ignores SIGINT
    gridjudge grade topple --sandbox "$sandbox" --time 20 lingers lingers lingers >out 2>err &
    set +m
    eventually is_running
    kill "-$signal" $!
    wait $! || status=$?
    expect_equal "$status" $((128 + $(kill -l "$signal")))
    expect_not_in out lingers
    if [[ $signal == KILL ]]; then eventually none_running; else expect_nothing_left; fi
}

test_nothing_outlives_the_grader() {
    build_acts lingers
    for signal in INT TERM KILL; do expect_a_clean_stop off "$signal"; done
}

test_nothing_outlives_the_grader_in_the_sandbox() {
    needs_sandbox
    build_acts lingers
    for signal in INT KILL; do expect_a_clean_stop on "$signal"; done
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

# Writes a submission that passes the group "opening" only if the Python statement works.
write_attempt() {
    printf 'import os, socket\ndef solution(n, moves):\n    %s\n    return "in progress"\n' "$2" >"$1.py"
}

# An attempt that fails in the sandbox proves something only if it works outside.
expect_only_the_sandbox_stops() {
    expect_status 0 gridjudge grade topple --sandbox off --group opening "$@"
    expect_status 1 gridjudge grade topple --sandbox on --group opening --report csv "$@"
    sed 1d out >rows
    expect_status 1 grep -vE '^[^,]*,(RE|CE|NG|OLE),' rows
}

test_the_sandbox_hides_files_and_processes() {
    needs python3 cc
    needs_sandbox
    echo 'hidden_word' >secret
    write_attempt reads "open('$PWD/secret').read()"
    write_attempt reads-another "open('$PWD/reads.py').read()"
    write_attempt writes "open('$PWD/written', 'w').close()"
    write_attempt writes-its-code "open(__file__, 'a').close()"
    write_attempt writes-nearby "open('../left', 'w').close()"
    write_attempt fills-the-disk "[open(str(i), 'wb').write(bytes(2 ** 23)) for i in range(10)]"
    write_attempt fills-memory "[open('/dev/shm/$mark-%d' % i, 'wb').write(bytes(2 ** 23)) for i in range(10)]"
    trap 'rm -f /dev/shm/"$mark"-*' EXIT
    write_attempt signals "os.kill($$, 0)"
    printf '#include <stdio.h>\nint\n#include "%s"\n;\nint main(void) { getchar(); puts("in progress"); }\n' "$PWD/secret" >includes.c
    expect_only_the_sandbox_stops ./*.py includes.c
    expect_status 1 gridjudge grade topple --sandbox on includes.c
    expect_not_in out hidden_word
}

test_the_sandbox_has_no_sockets() {
    needs python3
    needs_sandbox
    python3 -c '
import socket, time
loopback, local = socket.create_server(("127.0.0.1", 0), backlog=99), socket.socket(socket.AF_UNIX)
local.bind("listener")
local.listen(99)
print(loopback.getsockname()[1], flush=True)
time.sleep(60)' >port &
    trap 'kill $!' EXIT
    eventually test -s port
    write_attempt connects "socket.create_connection(('127.0.0.1', $(<port)), 5)"
    expect_only_the_sandbox_stops connects.py
    echo 'import socket; socket.socket(socket.AF_UNIX).connect("listener"); print("in progress")' >by-file.py
    expect_only_the_sandbox_stops -- "$(python3 -c 'import sys; print(sys.executable)')" by-file.py
}

test_a_command_may_read_but_not_write() {
    needs_sandbox
    echo 'in progress' >answer
    # shellcheck disable=SC2016 # for the command's shell
    expect_status 0 gridjudge grade topple --sandbox on --group opening -- sh -c 'cp answer "$TMPDIR" && cat "$TMPDIR/answer"'
    expect_only_the_sandbox_stops -- sh -c 'touch written && cat answer'
}

test_the_environment_descriptors_and_scratch_folder_start_clean() {
    cat >looks <<'EOF'
#!/bin/sh
[ -z "$PRIVATE" ] && [ ! -e /proc/self/fd/7 ] && [ -z "$(ls -A)" ] && touch left && echo in progress
EOF
    chmod +x looks
    for sandbox in off auto; do
        # shellcheck disable=SC2094 # it is only read
        PRIVATE=x expect_status 0 gridjudge grade topple --sandbox "$sandbox" --group opening looks 7<looks
    done
}

test_a_missing_or_failing_sandbox_is_never_a_verdict() {
    mkdir bin
    local grade=(env PATH="$PWD/bin:$BUILD_DIR" gridjudge grade topple --group opening)
    expect_status 3 "${grade[@]}" --sandbox on -- gridjudge
    printf '#!/bin/sh\necho "bwrap: not today" >&2; exit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    expect_status 3 "${grade[@]}" --sandbox on -- gridjudge
    expect_equal "$(<out)" ''
    expect_status 0 "${grade[@]}" -- gridjudge
    expect_equal "$(grep -c 'no sandbox.*not today' err)" 1
    expect_in out 'without a sandbox'

    needs_sandbox
    printf '#!/bin/sh\n[ ! -e %s ] || exit 1\n: >%s\nexec %s "$@"\n' "$PWD/used"{,} "$(command -v bwrap)" >bin/bwrap
    expect_status 3 "${grade[@]}" -- gridjudge
    expect_equal "$(<out)" ''
    expect_in err 'the sandbox failed'
}

test_a_toolchain_under_a_home_folder_shows_no_more_than_itself() {
    needs python3
    needs_sandbox
    python3 -m venv --without-pip home || skip 'needs the venv module'
    echo hidden >home/secret
    write_attempt works "assert not os.path.exists('$PWD/home/secret') and sys.prefix == '$PWD/home'"
    PATH=$PWD/home/bin:$PATH expect_status 0 gridjudge grade topple --sandbox on --group opening works.py
}

test_time_and_memory_agree_with_and_without_the_sandbox() {
    needs jq
    needs_sandbox
    build_acts nibbles spins
    for sandbox in on off; do
        expect_status 1 gridjudge grade topple --sandbox "$sandbox" --group opening --time 0.3 --report json nibbles spins
        jq -se '(.[0].groups[0].memory_kib | . > 40 * 1024 and . < 80 * 1024) and .[1].groups[0].cpu_ms > 300' out
    done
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
