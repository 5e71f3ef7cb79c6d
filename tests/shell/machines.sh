# shellcheck shell=bash
# A verdict does not depend on the machine that grades, nothing is endless, and no file is lost.

samples=$ROOT/testdata/submissions

# Usage: write_python NAME STATEMENT. It passes the group "opening" of topple if the statement works.
write_python() {
    printf 'import multiprocessing, os, time\ndef solution(n, moves):\n    %s\n    return "in progress"\n' "$2" >"$1"
}

test_the_stack_grows_to_the_memory_limit() {
    needs python3 node
    echo 'import sys; sys.setrecursionlimit(10 ** 6)
def down(n): return n and sum(map(down, [n - 1]))
def solution(n, moves): return down(0 if moves else 60000) or "in progress"' >a.py
    echo 'function solution(n, moves) { const down = n => n && 1 + down(n - 1); return down(2e5) && "in progress" }' >a.js
    ulimit -S -s 1024
    expect_verdicts 'AC AC' topple --group opening a.py a.js
}

test_a_node_program_may_exit_at_once_or_be_a_module() {
    needs node
    cat >a.js <<'EOF'
import fs from "fs";
const [, n, ...numbers] = fs.readFileSync(0, "utf8").trim().split(/\s+/), count = {}, answers = [];
for (let i = 0; i < numbers.length; i += 3) {
  const [r, c, p] = numbers.slice(i, i + 3), lines = ["r" + r, "c" + c, r == c && "d", +r + +c == n - 1 && "a"];
  answers.push(lines.filter((line) => line && (count[p + line] = -~count[p + line]) == n).length > 0);
}
console.log(answers.join("\n"));
process.exit(0);
EOF
    expect_verdicts AC nxn-counters --group large --time 10 a.js
}

test_only_the_default_time_is_doubled_for_node() {
    needs node
    echo 'function solution(n, moves) { while (n === 9); return "in progress"; }' >a.js
    echo 'topple 9' >game # no example is so large
    expect_status 1 gridjudge grade topple --cases game --group custom a.js
    expect_in out 'more than (4|8|12|16|20) s of processor'
    expect_status 1 gridjudge grade topple --cases game --group custom --time 0.3 a.js
    expect_in out 'more than 0.3 s of processor'
}

test_a_python_program_may_write_as_it_exits() {
    needs python3
    local name
    local -A writes=(
        [hook]='import atexit; atexit.register(print, text)'
        [open_file]='out = open(1, "w", closefd=False); out.write(text)'
        [destructor]='last = type("Last", (), {"__del__": lambda _, text=text: print(text)})()'
        [thread]='import threading; threading.Timer(0.05, print, [text]).start()'
        [closed]='print(text); sys.stdout.close()'
    )
    for name in "${!writes[@]}"; do
        sed "s/sys.stdout.write(/text = (/; \$a\\    ${writes[$name]}" \
            "$ROOT/testdata/submissions/nxn-counters/right/solution.py" >"$name.py"
        expect_not_in "$name.py" stdout.write
    done
    expect_verdicts 'AC AC AC AC AC' nxn-counters --program --group examples ./*.py
}

test_a_solution_has_what_a_judge_usually_gives() {
    needs python3
    write_python pool.PY 'assert multiprocessing.Pool(2).map(abs, [-1]) == [1]'
    write_python judged.py 'assert os.environ["ONLINE_JUDGE"]'
    expect_verdicts AC topple --group opening judged.py
    has_bubblewrap || skip 'needs a working bubblewrap, for /dev/shm'
    expect_verdicts AC topple --group opening pool.PY
}

# At the lowest priority, on a core with four busy processes, its 30 ms take several seconds.
test_waiting_for_a_core_is_not_charged() {
    needs cc taskset
    echo '#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) { if (getchar() && nice(19)) while (clock() < CLOCKS_PER_SEC / 100) {} puts("in progress"); }' >a.c
    cc -o polite a.c
    local core pids=()
    core=$(taskset -cp $$ | grep -o '[0-9]*$')
    for _ in 1 2 3 4; do
        taskset -c "$core" timeout 60 sh -c 'while :; do :; done' &
        pids+=($!)
    done
    # shellcheck disable=SC2064 # the list is complete
    trap "kill ${pids[*]}" EXIT
    echo 'topple 3' | expect_status 0 taskset -c "$core" gridjudge grade topple --time 0.05 --cases - --group custom polite
}

test_a_sleeper_meets_the_budget() {
    needs python3
    write_python sleeps.py 'time.sleep(0.25)'
    expect_verdicts TLE topple --group opening --budget 1 --entry solution sleeps.py
    expect_in out 'budget of 1 s'
    expect_verdicts AC topple --group opening sleeps.py
    sed 's/^def solution.*/&\n    __import__("time").sleep(0.1)/' "$samples/topple/right/solution.py" >right.py
    expect_verdicts TLE topple --group sweep --time 0.15 right.py
    expect_in out 'budget, which --budget can raise'
}

test_an_old_bubblewrap_will_do() {
    needs cc
    has_bubblewrap || skip 'needs a working bubblewrap'
    mkdir bin
    printf '#!/bin/sh\ncase "$*" in *--size* | *--perms* | *--clearenv* | *--chmod*) exit 1 ;; esac\nexec %s "$@"\n' \
        "$(command -v bwrap)" >bin/bwrap
    chmod +x bin/bwrap
    cc -o deny "$ROOT/tests/shell/deny.c"
    PATH=$PWD/bin:$PATH expect_status 0 ./deny landlock gridjudge grade topple --sandbox on --group opening -- gridjudge
}

test_no_reason_is_empty() {
    mkdir tools
    touch a.c a.java
    printf '#!/bin/sh\nexit 1\n' >tools/cc
    printf '#!/bin/sh\necho; exit 1\n' >tools/javac
    chmod +x tools/*
    expect_status 3 env PATH="$PWD/tools" "$BUILD_DIR/gridjudge" grade topple --sandbox off a.c a.java
    expect_in err '^gridjudge: a.c: .*status 1'
    expect_in err '^gridjudge: a.java: .*printed nothing'
    expect_status 3 bash -c 'ulimit -n 12; gridjudge grade topple -- gridjudge'
    expect_in err 'ulimit -n allows 12'
    expect_status 0 bash -c 'ulimit -S -n 12; gridjudge grade topple --group opening -- gridjudge'
}

test_a_compiler_may_lie_outside_a_bin_folder() {
    needs cc
    needs_sandbox
    mkdir tools
    printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v cc)" >tools/cc
    chmod +x tools/cc
    echo hidden >tools/secret
    printf 'char *solution(int n, char **moves, int count) { return fopen("%s", "r") ? "" : "in progress"; }' \
        "$PWD/tools/secret" >a.c
    PATH=$PWD/tools:$PATH expect_verdicts AC topple --sandbox on --group opening a.c
}

test_a_compiler_brings_its_sysroot() {
    needs cc
    needs_sandbox
    mkdir -p prefix/{bin,x86_64-conda-linux-gnu}
    echo '#define ANSWER "in progress"' >prefix/x86_64-conda-linux-gnu/answer.h
    printf '#!/bin/sh\nexec %s -I %s "$@"\n' "$(command -v cc)" "$PWD"/prefix/x86* >prefix/bin/cc
    chmod +x prefix/bin/cc
    printf '#include <answer.h>\nchar *solution(int n, char **moves, int count) { return ANSWER; }' >a.c
    PATH=$PWD/prefix/bin:$PATH expect_verdicts AC topple --group opening a.c
}

test_a_package_installed_for_the_user_alone_is_found() {
    needs python3
    needs_sandbox
    export PYTHONUSERBASE=$PWD/local
    local packages
    packages=$(python3 -m site --user-site) || skip 'needs a Python outside a virtual environment'
    mkdir -p "$packages"
    echo 'answer = "in progress"' >"$packages/users_own.py"
    echo hidden >local/secret
    write_python a.py "import users_own; assert os.system('cat $PWD/local/secret')"
    echo 'import users_own; print(users_own.answer)' >program.py
    expect_verdicts AC topple --group opening a.py
    expect_verdicts AC topple --group opening -- python3 program.py
}

test_the_doctor_tests_each_tool_or_names_its_package() {
    needs python3 cc
    mkdir bin
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
    printf '#!/bin/sh\necho cc 1.2; exit 1\n' >bin/cc
    chmod +x bin/cc
    expect_status 3 env PATH="$PWD/bin" "$BUILD_DIR/gridjudge" grade --doctor
    expect_in out '^sandbox +(ok +Landlock .* lacks|FAILED)'
    expect_in out '^Python +ok +python3 3\.[0-9].*; tests: unittest, (no )?pytest'
    expect_in out '^C +FAILED +cc 1.2: '
    expect_in out '^Java +FAILED .*default-jdk-headless'
    cc -o deny "$ROOT/tests/shell/deny.c"
    expect_status 3 ./deny landlock env PATH="$PWD/none" "$BUILD_DIR/gridjudge" grade --doctor
    expect_in out '^sandbox +FAILED .*Install the package bubblewrap'
    expect_status 2 gridjudge grade --doctor topple
}

test_the_doctor_passes_a_machine_with_everything() {
    needs python3 node esbuild javac cc c++ go
    needs_sandbox
    expect_status 0 gridjudge grade --doctor
    expect_equal "$(grep -c ' ok .* [0-9]*\.[0-9]' out)" 8
}

test_a_large_seed_survives_a_json_reader() {
    needs jq
    expect_status 0 gridjudge grade topple --group opening --seed 18446744073709551615 --report json -- gridjudge
    expect_equal "$(jq -r .seed_text out)" 18446744073709551615
    expect_in out '"seed":18446744073709551615,'
}

test_a_file_that_differs_is_kept() {
    mkdir cases
    echo mine >cases/opening-01.in
    echo older >cases/opening-01.in.~7~
    echo linked >elsewhere
    ln -s ../elsewhere cases/opening-01.out
    expect_status 0 gridjudge gen topple --suite cases
    expect_in err 'kept as cases/opening-01.in.~8~'
    expect_equal "$(cat cases/opening-01.in.~[78]~ elsewhere | xargs)" 'older mine linked'
    expect_status 0 gridjudge gen topple --suite cases
    expect_equal "$(<err)" ''

    for answer in one two two; do
        expect_status 1 gridjudge grade topple --sandbox off --group opening --save saved -- sh -c "echo $answer; exit 1"
    done
    expect_equal "$(cat saved/*.found* | xargs)" 'two one'
    expect_equal "$(<err)" ''
}
