# shellcheck shell=bash
# Go: the ways that it is written, and the ways that it fails. Each run prepares the toolchain, so
# a test grades many files at once.

needs go
[[ -z ${SANITIZED-} ]] || skip_as_covered

# Usage: solve NAME STATEMENTS [FIRST_LINE]. The statements are on line 3.
solve() {
    printf '%s\nfunc solution(n int, moves []string) string {\n%s\nreturn "in progress"\n}\n' \
        "${3-}" "$2" >"$1.go"
}

test_what_does_not_compile_is_blamed_on_the_right_party() {
    solve syntax 'x := := 1'
    solve unused 'x := strings.ToUpper("")'
    solve foreign 'color.Red("")' 'package main; import "example.com/color"'
    expect_verdicts 'CE CE NG' topple --group opening syntax.go unused.go foreign.go
    expect_in out 'syntax.go.*submission.go:3:6: error'
    expect_in out 'unused.go.*submission.go:3:1: error'
    expect_in out 'needs example.com/color'
}

test_a_solution_may_be_written_loosely() {
    solve marked '' $'\xef\xbb\xbfpackage anything // caf\xe9\r'
    solve shadows 'fmt := struct{ Println int }{max(1, 2)}; _ = fmt.Println' 'var driver, os, min int'
    solve file 'var out *os.File = os.Stdout; out.Sync()'
    solve unusual 'crc32.ChecksumIEEE(nil)' 'import "hash/crc32"'
    solve generic 'same(1)' 'type Box[T any] []T; func (Box[T]) Get() {}; func same[T any](T) {}; const big = 1 << 99'
    solve chatty 'for i := 0; i < 1e5; i++ { fmt.Println(board); println(i) }' 'var board = make([]int, 1e4)'
    solve deep 'down(3e5)' 'func down(n int) int { if n == 0 { return 0 }; return 1 + down(n-1) }'
    solve roomy 'board := bytes.Repeat([]byte{1}, 48<<20); _ = board[n]'
    expect_verdicts 'AC AC AC AC AC AC AC AC' topple --group opening --time 10 --memory 64 ./*.go
}

test_each_failure_is_named() {
    solve a 'println(moves[99])'
    solve b 'log.Fatal("no good")'
    solve c 'for { func() { defer func() { recover() }(); bufio.NewScanner(os.Stdin).Scan() }() }'
    solve d 'solution(n, moves)'
    expect_verdicts 'RE RE RE RE' topple --group opening --memory 32 ./*.go
    expect_in out 'a.go.*index out of range.*line 3'
    expect_in out 'b.go.*no good'
    expect_in out 'c.go.*input'
}

test_a_class_may_take_any_usual_form_or_be_in_a_module() {
    sed 's/\<MISTAKE\>/0/' "$ROOT/testdata/conformance/own.go" >own
    sed 's/return errors.New(\(.*\))/panic(errors.New(\1))/; s/Place/place/' own >panics.go
    sed 's/^func NewGame.*//; s/^func (g \*Game) Place.*/&\nif g.turn == Nobody { g.turn = X }/' own >zero.go
    sed 's/^func NewGame.*/func (g *Game) Init() { g.turn = X }/' own >init.go
    sed 's/^func NewGame.*/type Match struct{ *Game }; func New() Match { return Match{\&Game{turn: X}} }/' \
        own >embeds.go
    sed 's/^func NewGame() \*Game/type Playable interface{ IsFull() bool }; func New() Playable/' own >interface.go
    sed 's/Place(row, col int) error {/Place(at Cell) error { row, col := at.row, at.col/
        $a type Cell struct{ row, col int }' own >cell.go
    sed 's/Place(row, col int) error {/Place(at Square) error { row, col := int(at)\/3 + 1, int(at)%3 + 1/
        $a type Square uint; const (A Square = iota; B; C; D; E; F; G; H; I)' own >square.go
    mkdir -p module/internal/rules
    echo 'module example.com/play' >module/go.mod
    echo 'package main; import "example.com/play/internal/rules"; func main() { rules.NewGame() }' >module/main.go
    { echo 'package rules' && grep -vE '^(package |func NewGame)' own; } >module/internal/rules/game.go
    { echo 'package rules' && grep '^func NewGame' own; } >module/internal/rules/new.go
    expect_verdicts 'AC AC AC AC AC AC AC AC' tictactoe --group columns ./*.go module
}
