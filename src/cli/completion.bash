# Bash completion for gridjudge.

_gridjudge_options() {
    case $1 in
    play) echo --game --each-line --one-based --status --json --show --canonical --with-filename \
        --keep-going --assume-valid --color ;;
    check) echo --game --each-line --one-based --exact --testlib --testset --group --icpc --color ;;
    validate) echo --game --icpc ;;
    gen) echo --seed --count --moves --outcome --all --suite ;;
    grade | review) echo --time --memory --budget --entry --program --outcome-only --strict --sandbox --seed \
        --thorough --cases --game --each-line --one-based --group --jobs --save --feedback \
        --interface --print-interface --allow --language --round --candidate --report --color --doctor ;;
    rules) echo --open --starter ;;
    esac
    echo --help --version
}

_gridjudge_games() {
    "${COMP_WORDS[0]}" rules 2>/dev/null | cut -d ' ' -f 1
}

# The game that the line names so far, if any.
_gridjudge_game() {
    _gridjudge_games | grep -m 1 -xF "$(printf '%s\n' "${COMP_WORDS[@]:2:COMP_CWORD-2}")"
}

# Prints the words that may come next. Where it prints none, file names are offered.
_gridjudge_words() {
    local command=$1 previous=$2 current=$3
    case $previous in
    -g | --game) _gridjudge_games ;;
    --color) echo auto always never ;;
    --sandbox) echo auto on off ;;
    --report) echo text json csv junit gradescope ;;
    --outcome) echo 1 2 draw open ;;
    --starter | --language) echo py js ts java c cpp go ;;
    --group)
        # shellcheck disable=SC2016 # Markdown's backquotes
        "${COMP_WORDS[0]}" rules "$(_gridjudge_game)" 2>/dev/null | sed -n '/^## Grading/,$s/^- `\([^`]*\)`.*/\1/p'
        ;;
    --seed | --count | --moves | --suite | --time | --memory | --budget | --entry | --interface | \
        --allow | --cases | --round | --candidate | --jobs | --save | --feedback | --testset) ;;
    *)
        if [[ $current == -* ]]; then
            _gridjudge_options "$command"
        elif ((COMP_CWORD == 1)); then
            echo play check validate gen grade review rules
        elif [[ $command =~ gen|grade|review|rules && -z $(_gridjudge_game) ]]; then
            _gridjudge_games
        fi
        ;;
    esac
}

_gridjudge() {
    local command=play current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    [[ ${COMP_WORDS[1]} =~ ^(check|validate|gen|grade|review|rules)$ ]] && command=${COMP_WORDS[1]}
    # Bash splits --option=value into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    # shellcheck disable=SC2207 # the words hold no spaces, and bash 3 has no mapfile
    COMPREPLY=($(compgen -W "$(_gridjudge_words "$command" "$previous" "$current")" -- "$current"))
}

complete -o default -F _gridjudge gridjudge
