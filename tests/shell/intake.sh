# shellcheck shell=bash
# The forms that one submission comes in: zips, notebooks, Markdown and pastes.

right='def solution(n, moves): return "in progress"'
opening=(topple --group opening)
fence='```'
nbsp=$'\xc2\xa0'

# Usage: make_zip FILE NAME TEXT [NAME TEXT]...
make_zip() {
    python3 -c 'import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as archive:
    for name, text in zip(sys.argv[2::2], sys.argv[3::2]):
        entry = zipfile.ZipInfo(name)
        entry.create_system = 0  # as on Windows
        archive.writestr(entry, text)' "$@"
}

# Usage: notebook CELL...
notebook() {
    jq -n '{metadata: {kernelspec: {language: "python"}}, cells: ([{cell_type: "markdown", source: "It is"}]
        + [$ARGS.positional[] | {cell_type: "code", source: [splits("\n") + "\n"]}])}' --args "$@"
}

test_a_zip_is_graded_as_its_folder() {
    needs python3 zip unzip
    cp -R "$ROOT/testdata/verdicts/class/project" .
    mkdir -p project/{node_modules,.git} holder two
    touch project/{node_modules,.git}/{1..1001}
    zip -qr "./-it's*.ZIP" project
    cp ./-it* holder/a.zip
    echo 'Run it.' >holder/README.md
    zip -qr nested.zip holder
    zip -q deeper.zip nested.zip
    cp nested.zip deeper.zip two/
    make_zip windows.zip 'src\engine.py' "$(<project/engine.py)" 'src\lines.py' "$(<project/lines.py)"
    expect_verdicts 'AC AC AC AC NG NG' nxn-counters --group rows ./-it* holder nested.zip windows.zip deeper.zip two
    expect_in out '^deeper.*archive within'
    expect_in out '^two.*2 archives.*--round'
}

test_a_zip_that_is_too_large_damaged_or_leads_outside_is_not_graded() {
    needs python3 zip unzip
    make_zip up.zip a.py "$right" ../escaped.py ''
    make_zip root.zip a.py "$right" "$PWD/escaped.py" ''
    make_zip twice.zip a.py '' a.py "$right" 2>/dev/null
    mkdir many
    touch many/{1..1001}.py
    zip -qr many.zip many
    truncate -s 33M zeros.py
    zip -q1 heavy.zip zeros.py
    python3 -c 'import sys; size = (33 << 20).to_bytes(4, "little")
sys.stdout.buffer.write(sys.stdin.buffer.read().replace(size, bytes([9, 0, 0, 0])))' <heavy.zip >lies.zip
    echo "$right" | tee a.py >b.py
    zip -q0 whole.zip a.py
    LC_ALL=C sed 's/progress/progrezz/' whole.zip >damaged.zip
    zip -qP secret locked.zip a.py
    cp locked.zip half.zip
    zip -q half.zip b.py
    ln -s "$PWD/a.py" link.py
    zip -qy link.zip link.py
    expect_verdicts 'NG NG NG NG NG NG NG NG NG NG AC' "${opening[@]}" {up,root,twice,many,heavy,lies,damaged,locked,half,link,whole}.zip
    expect_equal "$(grep -cE '^(up|root).*leads outside' out)" 2
    expect_equal "$(grep -cE '^(many|heavy|lies).*more than 1000 files and folders, or 32 MiB' out)" 3
    expect_equal "$(grep -cE '^(locked|half).*password' out)" 2
    expect_in out '^twice.*two files'
    expect_in out '^damaged.*errors'
    expect_in out '^link.*not followed'
    expect_equal "$(find . "$TMPDIR" -name escaped.py)" ''

    expect_status 3 env PATH=/nowhere "$BUILD_DIR/gridjudge" grade "${opening[@]}" --sandbox off whole.zip
    expect_in err 'unzip is not on PATH'
}

test_a_notebook_is_its_code_cells_less_the_magics() {
    needs python3 jq
    notebook $'%pip install x\nif True:\n    !ls\nfiles = !ls\nlen?' $'%%bash\necho "' \
        $'%%time\nWORDS = """\n%in progress"""\nONE = (3\n% 2)' \
        'def solution(n, moves): return WORDS[1 + ONE:]' >right.ipynb
    notebook 'x = 1' $'\n\ndef solution(:' >broken.ipynb
    mkdir project
    notebook 'from words import OPEN' 'solution = lambda n, moves: OPEN' >project/main.ipynb
    echo 'OPEN = "in progress"' >project/words.py
    sed 's/"python"/"R"/' right.ipynb >r.ipynb
    head -c 100 right.ipynb >cut.ipynb
    notebook >empty.ipynb
    expect_verdicts 'AC CE AC NG NG NG' "${opening[@]}" {right,broken}.ipynb project {r,cut,empty}.ipynb
    expect_in out '^broken.*line 203.*Line 203 stands for line 3 of code cell 2'
    expect_in out '^r.ipynb.*a notebook in R'
}

test_fenced_code_is_graded_and_keeps_its_line_numbers() {
    needs python3
    printf '%s\n' "Here's \"\"\" mine:" '1. First' "   ${fence}Python" '   OPEN = "in progress"' "   $fence" \
        "$fence" 'its output' "$fence" '~~~py' 'solution = lambda n, moves: OPEN' '~~~' \
        "${fence}python" '>>> solution(3, [])' "$fence" >answer.md
    printf '%s\r\n' 'Here it is:' "$fence" "$right" "$fence" 'Thanks!' | tee pasted.py >untagged.md
    printf '%s\n' "$right" "$fence" 'Thanks!' >closed.py
    printf '%s\n' '"""' "$fence" 'an example' "$fence" '"""' "$right" >docstring.py
    printf '%s\n' '# Title' '' "${fence}python" 'x = 1' 'def solution(:' "$fence" >broken.md
    cat pasted.py pasted.py >twice.py
    mkdir alone documented
    cp answer.md alone/
    cp broken.md docstring.py documented/
    expect_verdicts 'AC AC AC AC AC AC CE NG NG' "${opening[@]}" answer.md {pasted,closed,docstring}.py \
        alone documented broken.md untagged.md twice.py
    expect_in out '^broken.*line 5'
    expect_in out '^untagged.*--language'
    expect_not_in out '^documented.*broken'
}

test_odd_spaces_and_utf16_are_read_and_literals_are_kept() {
    needs python3 cc iconv
    printf '%s\n' 'def solution(n, moves):  # it'\''s mine' "$nbsp${nbsp}kept = '''" "$nbsp''' + \"\\\"$nbsp\"" \
        "$nbsp${nbsp}return$nbsp\"in progress\" * (kept == '\\n\\xa0\"\\xa0')" >spaces.py
    mkdir project
    printf '%s\n' "/* it's */ static$nbsp const char kept[] = \"$nbsp\";" >project/kept.h
    printf '%s\n' '#include "kept.h"' "int${nbsp}main(void) { getchar(); puts(sizeof kept == 3 ? \"in progress\" : \"\"); }" |
        iconv -f UTF-8 -t UTF-16 >project/main.c
    { printf '\xfe\xff' && sed 's/$/\r/' spaces.py | iconv -f UTF-8 -t UTF-16BE; } >wide.py
    printf '\xe2\x80\x8b%s\xe2\x80\x8b\n' "$right" >zero-width.py
    expect_verdicts 'AC AC AC AC' "${opening[@]}" spaces.py wide.py project zero-width.py
}

test_language_names_that_of_any_file_or_of_standard_input() {
    needs python3
    echo "$right" | tee paste.txt misnamed.js >bare
    expect_verdicts 'AC AC AC AC' "${opening[@]}" --language py paste.txt misnamed.js bare - <<<"$right"
    expect_verdicts NG "${opening[@]}" paste.txt
    expect_in out 'give --language'
    for mistake in '-:give --language' '--language py - -:only once' '--language py --cases - -:only once' \
        '--language rb bare:takes py\|js'; do
        read -ra words <<<"${mistake%:*}"
        expect_status 2 gridjudge grade topple "${words[@]}" </dev/null
        expect_in err "${mistake#*:}"
    done
}
