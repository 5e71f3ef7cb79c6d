# shellcheck shell=bash
# play as a citizen of the shell: pipes, terminals, full disks and limits.

test_answers_a_coprocess_move_by_move() {
    local reply
    coproc gridjudge
    ask() {
        printf %b "$1" >&"${COPROC[1]}"
        read -r -t 10 reply <&"${COPROC[0]}"
        expect_equal "$reply" "$2"
    }
    ask 'nxn 2\n0 0 1\n' False
    ask '(1, 1, 2),' False
    ask '\r0 1 1\r' True
    ask '\ntopple 3\np00\nend\n' 'in progress'
    ask 'tictactoe\n1 1\n0 ' 'Player 1 moved|.../.1./...'
}

test_a_closed_pipe_ends_it_quietly() {
    gridjudge gen tictactoe --seed 1 --count 20000 >games
    for disposition in - ''; do
        # shellcheck disable=SC2064 # the default action, then "ignore"
        trap "$disposition" PIPE
        { gridjudge games 2>err || echo $? >status; } | head -n 1 >out
        expect_equal "$(cat status err)" 141
    done
}

test_a_full_disk_is_exit_3() {
    [[ -w /dev/full ]] || skip 'needs /dev/full'
    echo 'topple 3' >game
    for arguments in game '--json game' 'check game game' 'gen topple --count 99999999999' rules --help; do
        expect_status 3 bash -c "gridjudge $arguments >/dev/full"
        expect_in err '^gridjudge: write error: No space'
    done
    expect_status 3 bash -c '{ echo tictactoe; yes "0 0"; } | gridjudge >/dev/full'
    expect_not_in err 'cannot read'
}

test_answers_come_before_the_diagnostic() {
    gridjudge >out 2>&1 <<<$'nxn 2\n0 0 1\n0 0 1' || true
    expect_equal "$(cut -c 1-22 out)" $'False\ngridjudge: <stdin>:3:1'
}

test_files_and_options_in_any_order() {
    echo 'topple 3' >-s
    echo '1 1' >gen
    POSIXLY_CORRECT=1 expect_status 0 gridjudge play gen -g tictactoe -H -- -s
    expect_equal "$(<out)" $'gen:1\tPlayer 1 moved|.../.1./...\n-s:1\tin progress'
}

test_a_folder_is_unreadable() {
    mkdir folder
    expect_status 2 gridjudge -sk -g tictactoe folder folder
    expect_equal "$(<out)" $'error\nerror'
    expect_in err '^gridjudge: folder: cannot read'
}

test_json_is_valid_for_any_file_name() {
    needs jq
    local name=$'a"b\\c\n\t\e[1m \xc3\xa9'
    echo 'nxn 1 [0,0,2]' >"$name"
    expect_equal "$(gridjudge --json "$name" | jq -r .file)" "$name"
    expect_equal "$(gridjudge -sH "$name" | wc -l)" 1
}

at_a_terminal() {
    needs script
    TERM=xterm script -qec "$1" /dev/null >out
}

test_says_what_it_waits_for_at_a_terminal() {
    at_a_terminal gridjudge <<<$'topple 3\nend'
    expect_in out 'type a header'
    expect_in out 'in progress'
}

test_a_slip_at_a_terminal_does_not_end_the_game() {
    at_a_terminal 'gridjudge || echo "exit $?"' <<<$'nxn 2\n0 0 1\n0 0 2\noops\n0 1 1'
    expect_in out ':3:1: illegal'
    expect_in out ":4:1: .*'oops'"
    expect_in out '^True'
    expect_in out '^exit 2'
}

test_colour_only_on_a_terminal() {
    echo 'nxn 1 [0,0,1]' >game
    unset NO_COLOR
    at_a_terminal 'gridjudge --show game'
    expect_in out $'\e'
    for command in 'NO_COLOR=1 gridjudge' 'TERM=dumb gridjudge' 'gridjudge --color=never'; do
        at_a_terminal "$command --show game"
        expect_not_in out $'\e'
    done
    gridjudge --show game >out
    expect_not_in out $'\e'
}

test_the_largest_fair_games_fit_in_16_mib() {
    gridjudge gen nxn 100000 --seed 1 --count 5 >games
    expect_status 0 within_mib 16 gridjudge games
    expect_equal "$(wc -l <out)" 1000000
    mv out answers
    expect_status 0 within_mib 16 gridjudge check games answers
}

test_json_streams_two_million_moves() {
    gridjudge gen nxn 100000 --seed 1 --moves 2000000 >game
    expect_status 0 within_mib 8 gridjudge --json --assume-valid game
    expect_in <(tail -c 120 out) '"move_count":2000000,'
}

test_a_long_record_is_streamed() {
    awk 'BEGIN { printf "{\"game\":\"nxn\",\"n\":9999,\"moves\":["
        for (i = 0; i < 2000000; i++) printf "[%d,%d,1],", i % 5000, i / 5000; print "],\"id\":\"last\"}" }' >game
    expect_status 0 within_mib 8 gridjudge --json --assume-valid game
    expect_in <(tail -c 120 out) '"move_count":2000000,.*"id":"last"'
}

test_the_limit_on_moves_and_how_to_lift_it() {
    local col
    echo 'nxn 10000000' >game
    for col in 0 1 2; do
        seq 0 6666666 | sed "s/$/ $col 1/"
    done >>game
    expect_status 2 gridjudge -s game
    expect_in err ':20000002:1: .*20,000,000'
    expect_status 0 within_mib 100 gridjudge -s --assume-valid game
}

test_a_100_mb_line_is_read_in_constant_memory() {
    { echo 'topple 3' && repeat_byte ' ' 50000000 && printf 'p00 #' && repeat_byte x 50000000; } |
        expect_status 0 within_mib 8 gridjudge --canonical
    expect_equal "$(<out)" $'topple 3\np00'
}

test_floods_are_refused_and_got_past_in_constant_memory() {
    for byte in 7 x '[' '\0' '\377' '"' =; do
        { echo tictactoe && repeat_byte "$byte" 10000000 && printf '\ntopple 3\n'; } |
            expect_status 2 within_mib 8 gridjudge -sk
        expect_equal "$(<out)" $'error\nin progress'
    done
    expect_status 2 within_mib 8 gridjudge -k "$BUILD_DIR/gridjudge"
}

test_a_board_that_does_not_fit_is_exit_3_and_loses_no_answer() {
    [[ -z ${SANITIZED-} ]] || skip "a sanitizer's address space cannot be limited"
    expect_status 3 within_mib 16 gridjudge -k <<<$'topple 3\nnxn 10000000\ntopple 3'
    expect_equal "$(<out)" $'in progress\nin progress'
    expect_in err '2:1: out of memory'
}

test_any_allocation_may_fail() {
    needs gridjudge-starved
    gridjudge gen nxn 40 --seed 1 --moves 600 >game
    gridjudge game >answers
    { cat game && printf 'mnk 2 2 2\nnxn-board 9\n0 0 1\n0 0 1\n'; } >games
    local arguments count
    for arguments in '--json games' 'check game game answers' 'validate game' 'gen nxn 30 --seed 1 --outcome draw'; do
        read -ra words <<<"$arguments"
        for ((count = 1; ; count++)); do
            status=0
            FAIL_ALLOCATION=$count ASAN_OPTIONS=detect_leaks=0 gridjudge-starved "${words[@]}" >out 2>err || status=$?
            grep -q starved err || break
            expect_equal "$arguments $count: $status" "$arguments $count: 3"
            expect_in err memory
        done
        ((count > 4))
    done
}
