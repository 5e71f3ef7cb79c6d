# shellcheck shell=bash
# gen, check, validate and rules, working together.

test_all_games_give_the_published_counts() {
    expect_equal "$(gridjudge gen tictactoe --all | gridjudge -s | sort | uniq -c | xargs)" \
        '46080 draw 131184 player 1 is the winner 77904 player 2 is the winner'
}

# 737/1260, 121/420 and 8/63 of 63,000 games, within four standard deviations.
test_uniform_play_converges() {
    for game in tictactoe tictactoe-random 'nxn 3'; do
        gridjudge gen "$game" --seed 1 --count 63000 | gridjudge -s | sort | uniq -c |
            awk 'BEGIN { split("8000 36850 18150", mean) }
                 ($1 - mean[NR]) ^ 2 > 16 * mean[NR] * (1 - mean[NR] / 63000) { exit 1 }
                 END { if (NR != 3) exit 1 }'
    done
}

test_a_seed_repeats_and_a_fresh_one_is_noted() {
    expect_status 0 gridjudge gen topple --count 5
    gridjudge gen topple --count 5 --seed "$(sed 's/.*seed //' err)" | cmp - out
    expect_status 1 cmp -s out <(gridjudge gen topple --count 5 2>/dev/null)
}

test_outcomes_on_the_largest_boards() {
    for header in 'nxn 100000' 'nxn-board 500' 'topple 9'; do
        for player in 1 2; do
            gridjudge gen "$header" --seed 1 --outcome "$player" >game
            gridjudge validate game
            expect_equal "$(gridjudge -s game)" "player $player is the winner"
        done
    done
    expect_equal "$(gridjudge gen nxn-board 499 --seed 1 --outcome draw | gridjudge -s)" draw
}

test_gen_refuses_what_it_cannot_do() {
    for arguments in '' 'topple --outcome draw' 'nxn 100000 --outcome draw' 'topple --all' 'topple 10' \
        'topple 3 3' 'tictactoe --all --count 2' 'nxn 3 --suite x' 'nxn --count -1' 'nxn --outcome 3'; do
        read -ra words <<<"$arguments"
        expect_status 2 gridjudge gen --seed 1 "${words[@]}"
        expect_equal "$(<out)" ''
    done
}

test_a_suite_is_pairs_of_fair_inputs_and_their_answers() {
    list_games
    # shellcheck disable=SC2154 # list_games sets it
    for game in "${games[@]}"; do
        gridjudge gen "$game" --suite "cases/$game"
        find "cases/$game" -type f | sed 's,.*/,,' >names
        expect_status 1 grep -vE '^[a-z-]+-[0-9][0-9]\.(in|out)$' names
        gridjudge validate -g "$game" "cases/$game"/*.in
        gridjudge "cases/$game"/*.in | cmp - <(cat "cases/$game"/*.out)
        gridjudge rules "$game" >statement
        # shellcheck disable=SC2016 # Markdown's backquotes
        diff <(sed 's/-[0-9]*\..*//' names | sort -u) <(sed -n '/^## Grading/,$s/^- `\(.*\)`: .*/\1/p' statement | sort)
    done
}

test_an_open_question_has_a_follow_up_and_no_groups() {
    list_games
    for game in "${games[@]}" nxn; do
        gridjudge rules "$game" --open >question
        expect_in question '^1\. '
        expect_in question '^## .*[Ff]ollow-up'
        expect_not_in question 'sweep|solution\('
    done
    expect_status 2 gridjudge rules --open
    expect_equal "$(gridjudge rules nxn | grep -cE '^# Part [12]: |^## Grading')" 3
}

# Usage: run_sample_test GAME EXTENSION SED_SCRIPT
run_sample_test() {
    gridjudge rules "$1" --open --starter "$2" | sed "$3" >"start.$2"
    case $2 in
    py) python3 start.py ;;
    js) node start.js ;;
    ts) esbuild --format=cjs start.ts | node ;;
    java) java start.java ;;
    c) cc -o start start.c && ./start ;;
    cpp) c++ -o start start.cpp && ./start ;;
    go) GOCACHE=$BUILD_DIR/go-cache go run start.go ;;
    esac
}

test_a_sample_test_passes_once_the_class_gives_the_win() {
    needs python3 node esbuild java cc c++ go
    local win='s/return ""/return "Player 1 won, player 1 is the winner"/; s/return 0 /return 1 /; s/False/True/'
    list_games
    for game in "${games[@]}"; do
        expect_status 1 run_sample_test "$game" py ''
        expect_in err AssertionError
        run_sample_test "$game" py "$win"
    done
    for extension in js ts java c cpp go; do
        run_sample_test tictactoe "$extension" "$win"
    done
}

test_a_suite_is_not_mixed_into_another() {
    gridjudge gen tictactoe --suite cases
    gridjudge gen tictactoe --suite cases --seed 2
    expect_status 2 gridjudge gen topple --suite cases
    expect_status 3 gridjudge gen topple --suite cases/rows-01.in/below
}

write_case() {
    printf 'nxn-counters 1\n0 0 1\n' >input
    echo True >right
    echo False >wrong
}

test_check_reads_exported_games() {
    echo 'player 1 is the winner' >found
    expect_status 0 gridjudge check -g 'topple 3' --each-line --one-based - found <<<'p21 p23 p21 t21r'
    echo 'False True' >found
    expect_status 0 gridjudge check -g 'nxn 2' - found <<<$'time,player,col,row\n9,2,0,1\n9,2,1,1'
}

test_gen_refuses_too_long_a_game_before_writing_any() {
    expect_status 2 gridjudge gen nxn 10000000 --moves 20000001
    expect_equal "$(<out)" ''
    expect_status 0 gridjudge gen nxn 3 --moves 20000001
}

test_check_follows_testlib() {
    write_case
    expect_status 0 gridjudge check --testlib input right right report
    expect_equal "$(cat report out err)" 'ok 1 answer'
    expect_status 1 gridjudge check --testlib input missing right
    expect_in err '^wrong answer '
    expect_status 3 gridjudge check --testlib missing right right report
    expect_in report '^FAIL '
    expect_status 3 gridjudge check --testlib input right right missing/report
    expect_status 3 gridjudge check --testlib input right
    expect_status 3 gridjudge check --nonsense --testlib input right right
}

test_check_writes_testlibs_xml_report() {
    write_case
    expect_status 0 gridjudge check --testlib input right right report -appes
    expect_in report '^<\?xml .*<result outcome = "accepted">ok 1 answer$'
    echo '<a&b>' >markup
    expect_status 1 gridjudge check --testlib input markup right report -APPES
    expect_in report 'outcome = "wrong-answer">.*&#60;a&#38;b&#62;'
    expect_status 3 gridjudge check --testlib missing right right report -appes
    expect_in report 'outcome = "fail">'
    expect_status 3 gridjudge check --testlib input right right -appes
}

# shellcheck disable=SC2094 # the files named twice are only read
test_check_follows_icpc() {
    write_case
    mkdir feedback
    expect_status 42 gridjudge check --icpc input right feedback/ case_sensitive float_tolerance 1e-6 <right
    expect_status 43 gridjudge check --icpc input right feedback <wrong
    expect_in feedback/judgemessage.txt '^wrong answer .*expected "True"'
    expect_status 3 gridjudge check --icpc input wrong feedback <right
    expect_status 3 gridjudge check --icpc input right missing <right
    expect_status 3 gridjudge check --icpc input right <right
}

test_check_takes_any_bytes_but_needs_its_files() {
    write_case
    expect_status 1 gridjudge check input "$BUILD_DIR/gridjudge"
    expect_status 1 gridjudge check input - </dev/zero
    printf '\377\376T\0r\0u\0e\0\r\0\n\0' | expect_status 0 gridjudge check input -
    expect_status 2 gridjudge check input missing
    expect_status 2 gridjudge check input .
    expect_status 2 gridjudge check - - <input
}

test_check_names_a_move_deep_in_a_long_game() {
    gridjudge gen nxn 100000 --seed 1 --moves 50000 >game
    gridjudge game | sed 43210s/False/True/ >found
    expect_status 1 gridjudge check game - <found
    expect_in out "move 43210 \($(sed -n 43211p game)\): expected \"False\""
    expect_in out 'line 43210 of the output'
}

test_validate_refuses_an_endless_file_and_the_highest_code_wins() {
    write_case
    expect_status 1 gridjudge validate </dev/zero
    expect_status 2 gridjudge validate . wrong input
    expect_equal "$(wc -l <err)" 2
}
