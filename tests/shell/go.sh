# shellcheck shell=bash
# Go: the ways that it is written, and the ways that it fails. Each run prepares the toolchain, so
# a test grades many files at once.

needs go

# Usage: solve NAME STATEMENTS [FIRST_LINE]. The statements are on line 3.
solve() {
    printf '%s\nfunc solution(n int, moves []string) string {\n%s\nreturn "in progress"\n}\n' \
        "${3-}" "$2" >"$1.go"
}

test_what_does_not_compile_is_blamed_on_the_right_party() {
    solve syntax 'x := := 1'
    solve unused 'x := strings.ToUpper("")'
    solve foreign 'color.Red("")' 'package main; import "example.com/color"'
    solve lone 'NewPile().Topple()'
    solve misspelt 'solutoin(n, moves)'
    expect_verdicts 'CE CE NG NG CE' topple --group opening {syntax,unused,foreign,lone,misspelt}.go
    expect_in out 'NewPile, which was not handed in'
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

test_a_project_with_no_module_imports_from_its_own_src() {
    mkdir -p project/src/game/text
    echo 'package text; const Open = "in progress"' >project/src/game/text/text.go
    solve project/src/main 'if n > 0 { return text.Open }' 'package main; import "game/text"'
    touch project/README.md
    expect_verdicts AC topple --group opening project
}

test_an_interface_file_reaches_globals_and_a_side_file_sinks_nothing() {
    mkdir right wrong
    cat >right/game.go <<'EOF'
package main
type Mark string
const (Cross Mark = "x"; Nought Mark = "o")
type Player struct { name string; mark Mark }
type Cell struct{ row, col uint8 }
var (cells = make([]Mark, 9); seats = map[int]*Player{}; winner *Player; turn int)
func seat(player *Player) { seats[len(seats)] = player }
func play(cell Cell) {
	player := seats[turn%len(seats)]
	cells[3*cell.row+cell.col], turn = player.mark, turn+1
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if cells[l[0]] == player.mark && cells[l[1]] == player.mark && cells[l[2]] == player.mark { winner = player }
	}
}
func isTied() bool { return turn == 9 && winner == nil }
EOF
    echo 'package main; import "example.com/paint"; func show() { paint.Open() }' >right/window.go
    echo 'package main; func main() { show() }' >right/main.go
    sed 's/{1, 4, 7}, //' right/game.go >wrong/game.go
    cat >interface <<'EOF'
players  Player("Ann", Mark.Cross), Player("Bob", Nought)
first    seat(p1)
first    seat(p2)
move     play(Cell(row, col))
win      winner is not null
winner   winner.name is "Ann", "Bob"
draw     isTied() is true
EOF
    expect_verdicts 'AC WA' tictactoe --group columns --interface interface right wrong
}

# Usage: build CODE. Leaves the driver and the program in "built".
build() {
    local go=$ROOT/src/languages/go
    export GO111MODULE=off CGO_ENABLED=0 GOCACHE=$PWD/cache
    mkdir shared code
    cp -r "$go/driver" "$go/standin" shared
    go build -o build "$go"/*.go
    ./build "$(go env GOROOT)" "$PWD/shared"
    echo "$1" >code/a.go
    ./build "$(go env GOROOT)" "$PWD/shared" "$PWD/code" "$PWD/built" "$PWD/code/a.go"
}

test_a_slice_is_put_back_whole_though_a_shorter_one_shares_its_start() {
    build 'var top = cells[:1]; var cells = make([]int, 3)
        func count() int { cells[2]++; return cells[2] }'
    printf '%s\n' '{"plan":[["call",null,"count"]],"reload":true,"patience":1}' '[[0]]' '[[0]]' >requests
    timeout 60 built/driver 3<requests 4>replies
    expect_equal "$(xargs <replies)" 'ready loaded [1] [1]'
}

test_a_programs_chance_and_clock_follow_the_seed() {
    local seed
    build 'func main() { time.Sleep(time.Hour); fmt.Println(rand.Int(), time.Now().UnixNano()) }'
    for seed in 1 2 1; do GRIDJUDGE_SEED=$seed timeout 60 built/program0; done >out
    expect_equal "$(sed -n 1p out)" "$(sed -n 3p out)"
    expect_equal "$(tr ' ' '\n' <out | sort -u | wc -l)" 4
}
