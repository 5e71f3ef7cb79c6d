# shellcheck shell=bash
# Interface files from outside. Those for solutions that nothing could guess are rows of
# testdata/verdicts/expected, and the parser has unit tests.

listed=$ROOT/testdata/verdicts
class=$listed/reach/machine_coding.py
console=$listed/interface/two_names.py

# Prints the Nth display of the manual's section.
manual_example() {
    sed -n '/^\.Sh INTERFACES/,/^\.Ss/p' "$ROOT/src/gridjudge.1" |
        awk -v wanted="$1" '/^\.Ed/ { inside = 0 } inside; /^\.Bd/ { inside = ++count == wanted }'
}

test_the_manuals_examples() {
    needs python3
    manual_example 1 >class
    manual_example 2 >console
    local groups=(--group rows --group draws --group invalid-moves)
    expect_status 0 gridjudge grade tictactoe "${groups[@]}" --interface class "$class"
    expect_not_in out 'Not checked'
    expect_status 0 gridjudge grade tictactoe "${groups[@]}" --interface console "$console"
    expect_not_in out 'Not checked'
}

test_the_way_past_an_ng() {
    needs python3
    cp "$listed/interface/odd.py" game.py
    expect_status 1 gridjudge grade tictactoe game.py
    expect_in out '^game.py: NG'
    expect_in out 'print-interface game.py'
    expect_status 1 gridjudge grade tictactoe --print-interface game.py
    mv out draft
    expect_status 0 gridjudge grade tictactoe --group rows --interface "$listed/interface/odd.interface" game.py
    expect_in out '^game.py: AC'
    expect_in draft '^# NG: '
    expect_in draft '^# win '
    expect_status 2 gridjudge grade tictactoe --interface draft game.py
    expect_in err '^gridjudge: draft:[0-9]+:1: it needs'
}

test_a_file_may_come_from_any_editor() {
    needs python3 iconv
    { printf '\357\273\277' && manual_example 1 | sed -E 's/ +/\t/; s/"([^"]*)"/“\1”/g; s/$/\r/'; } >utf8
    iconv -f UTF-8 -t UTF-16LE utf8 >utf16
    expect_status 0 gridjudge grade tictactoe --group rows --interface utf8 "$class"
    mv out first
    expect_status 0 gridjudge grade tictactoe --group rows --interface <(cat utf16) "$class"
    cmp first out
}

test_a_file_that_cannot_be_used_is_exit_2() {
    printf 'move play(row, col)\nwin  status == 1\n' >bad
    expect_status 2 gridjudge grade tictactoe --interface bad "$class"
    expect_in err '^gridjudge: bad:2:13: expected'
    expect_status 2 gridjudge grade tictactoe --interface absent "$class"
    expect_in err 'absent: cannot read'
    expect_status 2 gridjudge grade tictactoe --interface /dev/zero "$class"
    expect_in err 'at most 64 KiB'
    manual_example 1 >class
    expect_status 2 gridjudge grade tictactoe --interface class --strict "$class"
    expect_status 2 gridjudge grade tictactoe --interface class --program "$class"
    expect_status 2 gridjudge grade tictactoe --print-interface "$class" "$console"
}

# Usage: expect_slip SOLUTION SED_SCRIPT PATTERN, which changes the file "right"
expect_slip() {
    sed "$2" right >slip
    expect_status 1 gridjudge grade tictactoe --group rows --group draws --interface slip "$1"
    expect_in out ": NG, not graded: slip:$3"
}

test_a_name_that_is_lacking_is_ng_with_its_line() {
    needs python3
    manual_example 1 >right
    expect_slip "$class" 's/Board/Bord/' '1: it has no .Bord.; it has .*Board'
    expect_slip "$class" 's/NOUGHT/ZERO/' '2: it has no .ZERO.; it has .*NOUGHT'
    expect_slip "$class" 's/submit/play/' '6: it has no .play.; it has .*submit'
    expect_slip "$class" 's/Move(player, /Move(/' '6: .*Move'
    expect_slip "$class" 's/WON/WIN/' '7: it has no .WIN.; it has .*WON'
    expect_slip "$class" 's/winner.name/winner.nick/' '8: it has no .nick.; it has .*name'
    expect_slip "$class" 's/board.cells/board.size/' '10: nothing there changes'
    gridjudge grade topple --print-interface "$listed/reach/topple_verbs.py" >right
    sed 's/^topple  */&x/' right >slip
    expect_status 1 gridjudge grade topple --group examples --interface slip "$listed/reach/topple_verbs.py"
    expect_in out "NG.*slip:$(grep -n ^topple right | cut -d : -f 1): it has no .x"
}

test_a_test_that_misses_what_is_shown_is_ng() {
    needs python3
    manual_example 1 >right
    expect_slip "$class" 's/Status.WON/"won"/' '7: this line misses .* gives WON'
    expect_slip "$class" '/^winner/s/Bob/Bobby/' '8: this line misses .*player 2.* gives "Bob"'
    cp "$listed/interface/odd.interface" right
    expect_slip "$listed/interface/odd.py" 's/reply.notes/reply.note/' '8: this line misses .*notes'
    manual_example 2 >right
    expect_slip "$console" 's/Draw/Tie/' '6: this line misses .*Draw'
}

test_one_file_serves_a_round_and_excuses_no_bug() {
    needs python3
    mkdir round
    cp "$class" round/1-right.py
    sed 's/self.status = Status.TIED/pass/' "$class" >round/2-no-draw.py
    sed 's/self.status = Status.TIED/self.status = Status.WON/' "$class" >round/3-draw-is-won.py
    sed 's/Status.WON, move.player/Status.WON, self.players[1 - self.turn]/' "$class" >round/4-loser.py
    sed 's/Status.WON, move.player/Status.WON, None/' "$class" >round/5-nobody.py
    sed 's/if .move.player.symbol. .*/if False:/' "$class" >round/6-no-win.py
    cp "$console" round/7-other.py
    manual_example 1 >class
    expect_verdicts 'AC WA WA WA WA WA NG' tictactoe --group rows --group draws --interface class --round round
}

test_each_part_has_its_own_lines() {
    needs python3 jq
    expect_status 0 gridjudge grade nxn --group rows --report json --interface "$listed"/interface/parts.{interface,py}
    expect_equal "$(jq -r .entry out | xargs)" 'listed spoken'
    jq -e '.interface | test("^players  \"p\", \"q\"\n")' out
}

# Usage: expect_round_trip GAME GROUP SAMPLE
expect_round_trip() {
    local grade=(gridjudge grade "$1" --group "$2" --report json "$ROOT/testdata/$3")
    local steady='del(.groups[].cpu_ms, .groups[].memory_kib)'
    { "${grade[@]}" || true; } | jq "$steady" >inferred
    expect_in inferred '"verdict": "(AC|WA)"'
    jq -j .interface inferred >printed
    { "${grade[@]}" --interface printed || true; } | jq "$steady" | diff inferred -
}

test_what_is_printed_reads_back_to_the_same_report() {
    needs python3 jq
    expect_round_trip tictactoe rows verdicts/own/console.py
    expect_round_trip topple examples submissions/topple/right/solution.py
    expect_round_trip tictactoe rows verdicts/evidence/loser_named.py
    gridjudge grade tictactoe --print-interface "$listed/evidence/loser_named.py" | cmp - printed
}

test_the_other_languages_read_back_too() {
    needs jq node esbuild javac cc c++ go
    expect_round_trip tictactoe rows verdicts/own/queries.js
    expect_round_trip tictactoe rows verdicts/reach/browser_scaffold
    expect_round_trip tictactoe rows verdicts/own/players.java
    expect_round_trip tictactoe rows verdicts/reach/letter_menu.c
    expect_round_trip nxn-counters rows verdicts/calls/no_includes.cpp
    expect_round_trip tictactoe rows verdicts/reach/go_side_server
}
