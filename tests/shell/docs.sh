# shellcheck shell=bash
# The docs, the help and the completion say what the program does; and the build does its part.

manual=$ROOT/src/gridjudge.1

# Runs the "$ " lines of a transcript in one shell, and expects the other lines as their output.
expect_transcript() {
    awk '/^\$ / || continued { sub(/^\$ /, ""); print >"commands"; continued = /[\\|]$/; next }
         { print >"expected" }' "$1"
    (($(wc -l <commands) >= 5))
    bash commands >found 2>&1 </dev/null || true
    diff -u expected <(grep -viE 'no sandbox|without a sandbox' found)
}

test_the_readmes_examples() {
    needs python3
    mkdir build
    ln -s "$BUILD_DIR/gridjudge" build/
    ln -s "$ROOT/testdata" .
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```console$/,/^```$/p' "$ROOT/README.md" | sed '/^```/d; s/^\$ make -s && /$ /' >transcript
    expect_transcript transcript
}

test_the_manuals_recipes() {
    needs jq parallel cc
    sed -n '/^\$ /,/^\.Ed/p' "$manual" | sed '/^\./d; s/\\e/\\/g' >transcript
    HOME=$PWD expect_transcript transcript
}

# Prints the commands that take an interviewer from a zip to a scorecard, and past an NG.
interviewers_commands() {
    sed -n '/^\.Ss Judge a candidate/,/^\.Sh/p' "$manual" | sed -n '/^\.Bd/,/^\.Ed/p' | sed '/^\./d'
}

# shellcheck disable=SC2317 # the manual's commands call the two functions
test_the_way_from_a_zip_to_a_scorecard() {
    needs python3 unzip
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    diff <(interviewers_commands) <(sed -n '/^```sh$/,/^```$/p' "$ROOT/README.md" | sed '/^```/d; s/ *#.*//')
    export odd=$ROOT/testdata/verdicts/interface/odd
    python3 -m zipfile -c ann.zip "$odd.py"
    python3 -m zipfile -c class.zip ann.zip
    edit() { cp "$odd.interface" "$1"; }
    gridjudge() { if [[ $1 == review ]]; then command gridjudge "$@" --group rows; else command gridjudge "$@"; fi; }
    export -f edit gridjudge
    EDITOR=edit expect_status 1 bash <(interviewers_commands)
    expect_in question.md '^## Requirements'
    expect_in out 'print-interface ann.zip'
    expect_in reports/ann.txt 'win +not checked'
    expect_in out '^  board +not met .*table.show'
}

completions() {
    # shellcheck source=/dev/null
    source "$ROOT/src/cli/completion.bash"
    COMP_WORDS=(gridjudge "$@")
    COMP_CWORD=$#
    _gridjudge || true
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

# Those of a command's own section, and the common ones if it takes them.
documented_options() {
    {
        sed -n "/^\.Ss $1\$/,/^\.S[sh] /p" "$manual"
        [[ $1 != @(play|check|grade) ]] || sed -n '/^\.Sh COMMANDS/,/^\.Ss/p' "$manual"
    } | grep '^\.It' | grep -o 'Fl -[a-z-]*' | sed 's/Fl /-/' | sort
}

test_help_manual_and_completion_agree_on_options() {
    gridjudge --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p' | sort >commands
    diff commands <(completions '')
    while read -r command; do
        gridjudge "$command" --help | sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p' | sort >options
        diff options <(completions "$command" --)
        diff <(grep -vxE -- '--help|--version' options) <(documented_options "${command/review/grade}")
        gridjudge "$command" --help | sed -n 's/.* \(--[a-z]*\) \([a-z0-9]*|[a-z0-9|]*\) .*/\1 \2/p' |
            while read -r option choices; do
                diff <(tr '|' '\n' <<<"$choices" | sort) <(completions "$command" "$option" '')
            done
    done <commands
}

test_help_manual_and_completion_agree_on_games() {
    gridjudge --help | sed -n 's/^Games: //p' | tr ' ' '\n' | sort >games
    diff games <(completions gen '')
    diff games <(completions -g '')
    diff games <(sed -n '/^\.Sh THE GAMES/,/^\.Ss/s/^\.It Cm \([^ ]*\).*/\1/p' "$manual" | sort)
    expect_equal "$(completions grade topple --group self)" self-elimination
    expect_equal "$(completions grade topple '')" ''
}

test_install_and_uninstall() {
    unset MAKEFLAGS MAKELEVEL BUILD CFLAGS
    cp -R "$ROOT"/{Makefile,src,scripts} .
    local make=(make -j2 CFLAGS=-O0 GRADE=no DESTDIR="$PWD/a stage" PREFIX=/opt)
    "${make[@]}" install >log
    expect_equal "$(cd 'a stage' && find . -type f | sort | xargs)" \
        './opt/bin/gridjudge ./opt/share/bash-completion/completions/gridjudge ./opt/share/man/man1/gridjudge.1'
    expect_in 'a stage/opt/share/man/man1/gridjudge.1' "$('a stage/opt/bin/gridjudge' --version)"

    "${make[@]}" >log
    expect_not_in log ' -c '
    sleep 1
    touch src/games/topple/table.h src/games/mnk/mnk.md
    "${make[@]}" >log
    expect_in log 'topple/cases.c'
    expect_in log 'mnk/engine.c'
    expect_not_in log 'cli/play.c'

    "${make[@]}" uninstall >log
    expect_equal "$(find 'a stage' -type f)" ''
}

test_the_golden_runner_can_fail() {
    list_games
    # shellcheck disable=SC2154 # list_games sets it
    for game in "${games[@]}"; do mkdir -p "golden/$game" && cp "$ROOT"/testdata/golden/topple/capture.* "golden/$game"; done
    local run=(env GOLDEN_ROOT="$PWD/golden" "$ROOT/scripts/golden" "$BUILD_DIR/gridjudge")
    expect_status 0 "${run[@]}"
    echo 1 >golden/topple/capture.status
    expect_status 1 "${run[@]}"
    rm golden/topple/*
    expect_status 1 "${run[@]}"
    expect_in out 'topple has no golden files'
}

test_the_layer_check_can_fail() {
    cp -R "$ROOT/src" .
    expect_status 0 "$ROOT/scripts/check-layers" src
    for fault in 'base:#include "games/game.h"' 'cli:"topple"' 'games:#include <stdio.h>' 'grade:fork();' \
        'grade:"python3"' 'languages:"topple"'; do
        echo "${fault#*:}" >"src/${fault%%:*}/planted.c"
        expect_status 1 "$ROOT/scripts/check-layers" src
        rm src/*/planted.c
    done
}
