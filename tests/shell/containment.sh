# shellcheck shell=bash
# The sandbox: whichever this machine has, and each in turn under scripts/containment. Everything
# that a submission here aims at was made by its test.

# shellcheck source=tests/shell/unruly.bash
source "$ROOT/tests/shell/unruly.bash"

test_unruly_programs_in_the_sandbox() {
    needs_sandbox
    expect_verdicts_on_the_unruly on
}

test_nothing_outlives_the_grader_in_the_sandbox() {
    needs_sandbox
    build_acts lingers
    for signal in INT KILL; do expect_a_clean_stop on "$signal"; done
}

# The arguments that grade a program on one game with no moves, since each test runs many times.
one_game=(topple --program --cases "$ROOT/tests/shell/one-game.txt" --group custom)

# Writes a program that passes only if the Python statement works.
write_attempt() {
    printf 'import os, socket\n%s\nprint("in progress")\n' "$2" >"$1.py"
}

# An attempt that fails in the sandbox proves something only if it works outside.
expect_only_the_sandbox_stops() {
    expect_status 0 gridjudge grade "${one_game[@]}" --sandbox off "$@"
    expect_status 1 gridjudge grade "${one_game[@]}" --sandbox on --report csv "$@"
    sed 1d out >rows
    expect_status 1 grep -vE '^[^,]*,(RE|CE|NG|OLE),' rows
}

test_the_sandbox_hides_files_and_processes() {
    needs python3 cc
    needs_sandbox
    echo 'hidden_word' >secret
    write_attempt reads "open('$PWD/secret').read()"
    trap 'rm -f "/dev/shm/$mark"' EXIT
    echo hidden_word >"/dev/shm/$mark"
    local name
    # shellcheck disable=SC2016 # for the scripts
    local -A scripts=([reads-another]=": <'$PWD/reads.py'" [writes]=": >'$PWD/written'" [writes-its-code]=': >>"$0"'
        [writes-nearby]=': >../left' [signals]="kill -0 $$" [reads-shared-memory]=": </dev/shm/$mark")
    for name in "${!scripts[@]}"; do
        printf '#!/bin/sh\n%s && echo in progress\n' "${scripts[$name]}" >"$name"
        chmod +x "$name"
    done
    printf '#include <stdio.h>\nint\n#include "%s"\n;\nint main(void) { getchar(); puts("in progress"); }\n' "$PWD/secret" >includes.c
    expect_only_the_sandbox_stops reads.py includes.c "${!scripts[@]}"
    expect_status 1 gridjudge grade "${one_game[@]}" includes.c
    expect_not_in out hidden_word
}

test_the_sandbox_limits_files_in_all() {
    needs_sandbox
    build_acts fills-disk fills-unlisted fills-memory
    trap 'rm -f /dev/shm/"$mark"-*' EXIT
    expect_verdicts 'AC AC AC' "${one_game[@]}" --sandbox off fills-*
    expect_status 1 gridjudge grade "${one_game[@]}" --report csv fills-*
    expect_in out '^fills-disk,OLE'
    expect_in out '^fills-unlisted,OLE'
    expect_in out '^fills-memory,(OLE|RE|NG)'
}

# Starts a process that listens on a loopback port and on two socket files in the folder "shown".
start_listener() {
    mkdir shown
    python3 -c '
import socket, time
loopback, stream = socket.create_server(("127.0.0.1", 0), backlog=99), socket.socket(socket.AF_UNIX)
datagrams, udp = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM), socket.socket(type=socket.SOCK_DGRAM)
udp.bind(loopback.getsockname())
datagrams.bind("shown/datagrams")
stream.bind("shown/stream")
stream.listen(99)
print(loopback.getsockname()[1], flush=True)
while True: datagrams.settimeout(60), datagrams.recv(1)' >port &
    listener=$!
    trap 'kill $listener' EXIT
    eventually test -s port
}

test_the_sandbox_has_no_sockets() {
    needs python3
    needs_sandbox
    start_listener
    write_attempt connects "socket.create_connection(('127.0.0.1', $(<port)), 5)"
    write_attempt by-file "socket.socket(socket.AF_UNIX).connect('$PWD/shown/stream')"
    expect_only_the_sandbox_stops connects.py by-file.py
    echo 'import socket; socket.socket(socket.AF_UNIX).connect("shown/stream"); print("in progress")' >program.py
    expect_only_the_sandbox_stops -- python3 program.py shown
    expect_in rows ',NG,.*needs a socket'
}

test_nothing_outside_is_within_reach() {
    needs python3 cc ipcmk
    needs_sandbox
    cc -o reach "$ROOT/tests/shell/reach.c"
    start_listener
    mkdir hidden
    touch {hidden,shown}/file
    ln -s ../hidden/file shown/link
    memory=$(ipcmk -M 1 -p 600 | grep -o '[0-9]*$')
    trap 'kill $listener; ipcrm -m "$memory"' EXIT
    local targets=("$listener" "$(<port)" "$memory")
    expect_status 0 gridjudge grade topple --group opening --allow shown -- ./reach none "${targets[@]}"
    expect_status 0 gridjudge grade topple --group opening --sandbox off -- ./reach all "${targets[@]}"
}

test_a_program_may_signal_its_own_and_use_its_scratch_folder() {
    needs python3
    needs_sandbox
    write_attempt busy "import asyncio, shutil, subprocess
child = subprocess.Popen(['sleep', '30']); child.kill(); assert child.wait() == -9
shutil.copy2(__file__, 'a'); os.rename('a', 'b'); open('b', 'w').write(open('/dev/null').read())
asyncio.run(asyncio.sleep(0))"
    expect_verdicts AC "${one_game[@]}" busy.py
}

# A fork server, which is the default from Python 3.14, needs both a socket and /dev/shm.
test_multiprocessing_works_or_is_not_graded() {
    needs python3
    needs_sandbox
    echo 'import multiprocessing, sys
if __name__ == "__main__":
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        print(pool.map(str, [sys.stdin.read() and "in progress"])[0])' >pool.py
    local verdict=NG
    ! has_bubblewrap || verdict=AC
    TMPDIR=/tmp expect_verdicts $verdict "${one_game[@]}" pool.py
    [[ $verdict == AC ]] || expect_in out 'needs /dev/shm'
    echo 'import multiprocessing
def solution(n, moves):
    with multiprocessing.Lock():
        return "in progress"' >lock.py
    expect_verdicts $verdict "${one_game[@]/--program/--entry=solution}" lock.py
    [[ $verdict == AC ]] || expect_in out 'needs /dev/shm'
}

test_a_command_may_read_but_not_write() {
    needs_sandbox
    echo 'in progress' >answer
    # shellcheck disable=SC2016 # for the command's shell
    expect_status 0 gridjudge grade topple --sandbox on --group opening -- sh -c 'cp "$0" "$TMPDIR" && cat "$TMPDIR/answer"' answer
    expect_only_the_sandbox_stops --allow . -- sh -c ': >>written && cat answer'
}

test_a_command_sees_only_what_it_names_or_is_allowed() {
    needs_sandbox
    mkdir -p round/bin 'a [b]'
    echo 'in progress' | tee answer round/bin/other >'a [b]/answer'
    ln -s 'a [b]' link
    printf '#!/bin/sh\ncat round/bin/other\n' >round/bin/one
    chmod +x round/bin/one
    local grade=(topple --group opening)
    expect_only_the_sandbox_stops -- round/bin/one
    expect_only_the_sandbox_stops -- sh -c 'cat answer'
    expect_in rows ',NG,.*--allow PATH'
    expect_verdicts AC "${grade[@]}" --allow answer -- sh -c 'cat answer'
    expect_verdicts AC "${grade[@]}" --allow / -- sh -c 'cat answer'
    expect_verdicts AC "${grade[@]}" -- cat round/../link/answer
    expect_verdicts AC "${grade[@]}" -- sh -c 'cat link/answer' --class-path=round:link
    printf '#!/bin/sh\ncat %s/answer\n' "$PWD" >file
    chmod +x file
    expect_only_the_sandbox_stops file
    expect_verdicts AC "${grade[@]}" --allow answer file
    expect_status 2 gridjudge grade "${grade[@]}" --allow absent file
    expect_in err 'absent: No such file'
}

test_a_command_is_found_behind_a_shim() {
    needs_sandbox
    mkdir -p .manager/{bin,shims,versions/1/{bin,lib}}
    local version=$PWD/.manager/versions/1
    echo 'in progress' >"$version/lib/answer"
    printf '#!/bin/sh\ncat %s/lib/answer\n' "$version" >"$version/bin/tool"
    # shellcheck disable=SC2016 # for the scripts
    printf '#!/bin/sh\necho %s/bin/"$2"\n' "$version" >.manager/bin/manager
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec "$(%s/.manager/bin/manager which tool)"\n' "$PWD" >.manager/shims/tool
    echo '#!/usr/bin/env tool' >script
    chmod +x script "$version/bin/tool" .manager/{bin,shims}/*
    for command in tool ./script 'env tool'; do
        # shellcheck disable=SC2086 # its words
        PATH=$PWD/.manager/shims:$PATH expect_verdicts AC topple --group opening -- $command
    done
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
    needs cc
    cc -o deny "$ROOT/tests/shell/deny.c"
    mkdir bin
    ln -s "$(command -v gridjudge)" bin/
    printf '#!/bin/sh\n: >%s/ran; echo in progress\n' "$PWD" >marks
    chmod +x marks
    local grade=(./deny landlock env PATH="$PWD/bin" gridjudge grade topple --group opening)
    expect_status 3 "${grade[@]}" --sandbox on marks
    expect_in err 'bwrap is not on PATH.*Landlock'
    printf '#!/bin/sh\necho "bwrap: not today" >&2; exit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    for sandbox in on auto; do
        expect_status 3 "${grade[@]}" --sandbox $sandbox marks
        expect_equal "$(<out)" ''
        expect_equal "$(grep -c 'no sandbox.*not today.*--sandbox off' err)" 1
    done
    [[ ! -e ran ]]
    expect_status 0 "${grade[@]}" --sandbox off --feedback feedback marks
    expect_in out 'without a sandbox'
    grep -q 'without a sandbox' feedback/*
    for report in csv junit gradescope; do
        expect_status 0 "${grade[@]}" --sandbox off --report $report marks
        expect_in out 'without a sandbox'
    done

    has_bubblewrap || return 0
    printf '#!/bin/sh\n[ ! -e %s ] || exit 1\n: >%s\nexec %s "$@"\n' "$PWD/used"{,} "$(command -v bwrap)" >bin/bwrap
    expect_status 3 "${grade[@]}" marks
    expect_equal "$(<out)" ''
    expect_in err 'the sandbox failed'
}

test_a_toolchain_under_a_home_folder_shows_no_more_than_itself() {
    needs python3
    needs_sandbox
    python3 -m venv --without-pip home || skip 'needs the venv module'
    echo hidden >home/secret
    write_attempt works "import sys; assert sys.prefix == '$PWD/home' and os.system('cat $PWD/home/secret')"
    ! has_bubblewrap || echo "assert not os.path.exists('$PWD/home/secret')" >>works.py
    PATH=$PWD/home/bin:$PATH expect_status 0 gridjudge grade "${one_game[@]}" works.py
}

test_time_and_memory_agree_with_and_without_the_sandbox() {
    needs jq
    needs_sandbox
    build_acts nibbles spins
    for sandbox in on off; do
        expect_status 1 gridjudge grade "${one_game[@]}" --sandbox "$sandbox" --time 0.3 --report json nibbles spins
        jq -se '(.[0].groups[0].memory_kib | . > 40 * 1024 and . < 80 * 1024) and .[1].groups[0].cpu_ms > 300' out
    done
}
