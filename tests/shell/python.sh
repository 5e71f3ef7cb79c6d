# shellcheck shell=bash
# Python: what its driver says and sees, and how its programs start.

needs python3 jq

# Usage: launch ROLE
launch() {
    local sources
    mapfile -t sources < <(find "$PWD/code" -type f | sort)
    timeout 20 python3 -B -c 'import sys; sys.path.insert(0, sys.argv.pop(1))
from gridjudge_driver.main import main; main()' "$ROOT/src/languages/python" "$1" "$PWD/code" "${sources[@]}" --
}

# Gives the requests on standard input to the driver, for the files in the folder "code". Leaves the
# replies after "loaded" in "out", and the log in "err".
drive() {
    launch driver 3<&0 4>replies </dev/null >err 2>&1
    sed 1,2d replies >out
}

test_facts_have_the_declared_types() {
    save a.py <<'EOF'
import enum, unittest
from dataclasses import dataclass
from typing import List, Optional, Tuple
Grid = List[List[str]]
class Mark(enum.Enum):
    X, O = 1, 2
class Side:
    LEFT, RIGHT = "L", "R"
@dataclass
class Move:
    at: Tuple[int, int]
    mark: Optional["Mark"] = None
class Base:
    def show(self, grid: Grid, wide=False) -> None: ...
class Game(Base):
    def __init__(self, n): self.undo = lambda steps: None
    def _play(self, moves: List[Move], side: Side, other: Unknown, *rest) -> bool: ...
    @property
    def size(self) -> int: ...
    @staticmethod
    def of(text=""): ...
def helper(): ...
def test_win(board): ...
def test_row(): ...
class Cases(unittest.TestCase):
    def play(self): ...
EOF
    save b.py <<<'def helper(): ...'
    drive <<<'{"describe": [3]}'
    list_facts >facts
    diff - facts <<'EOF'
enum Mark X O
enum Side LEFT RIGHT
constructor Move Move at:[int] mark:enum:Mark? -> class:Move
constructor Base Base -> class:Base
method Base show grid:[[text]] wide:bool? -> void
constructor Game Game Base n:any -> class:Game
method Game show grid:[[text]] wide:bool? -> void
method Game _play moves:[class:Move] side:enum:Side other:any -> bool variadic private
method Game size -> int getter
function Game of text:text?
function a_helper
function test_win board:any
function test_row test
constructor Cases Cases methodName:text? -> class:Cases test
method Cases play test
function b_helper
method Game undo steps:any
EOF
}

test_values_go_in_and_come_out() {
    save a.py <<'EOF'
import enum
Mark = enum.Enum("Mark", "X O")
class Move:
    def __init__(self, row, *, col): self.at = row, col
class Game:
    turn = 1
    def __init__(self): self.me, self.cells, self.big = self, {(0, 1): Mark.X}, [0] * 200
    async def go(self, move: Move, pairs):
        print("at", move.at)
        self.winner = type(pairs[0]).__name__
        return [move.at, float("inf")]
    def __str__(self): return "board"
EOF
    drive <<'EOF'
{"plan": [["set", "game", ["call", null, "Game"]], ["name", "game"], ["name", "winner"], ["call", null, "go", ["list", 1, 2], ["arg", 0]], ["if", ["name", "turn"], false, 1], ["pick", ["arg", 0], ["name", "none"], ["item", ["name", "cells"], ["tuple", 0, 1]]], ["get", ["map", "a", 5], "a"]], "listen": true, "tuples": true, "patience": 1}
[[0], [1], [2], [3, [[0, 0]]], [2], [4], [5, 1], [6]]
EOF
    jq -c '.[]' out >seen
    diff - seen <<'EOF'
null
{"fields":{"turn":1,"me":{},"cells":{"fields":{"(0, 1)":{"member":"X","class":"Mark"}}},"big":{}},"class":"Game","text":"board"}
null
{"returned":[[1,2],"inf"],"printed":"at (1, 2)\n"}
"tuple"
{"declined":true}
{"member":"X","class":"Mark"}
5
EOF
}

test_each_raise_has_its_kind() {
    save a.py <<'EOF'
import sys
from no_such_package import red
size = int(input())
cells = [0] * size
def refuse(): raise ValueError("taken")
ways = [refuse, lambda: [][0], sys.exit, lambda: red("x"), lambda: xrange(1), input, lambda: cells]
def go(way): ways[way]()
EOF
    drive < <(
        echo '{"describe": []}'
        echo '{"plan": [["call", null, "go", ["arg", 0]], ["call", null, "og"], ["call", null, "go"]], "listen": false, "patience": 1}'
        printf '[[0, %d], [0, 0]]\n' {0..6}
        printf '[[%d]]\n' 1 2
    )
    expect_equal "$(jq 'objects.raised | values | .kind' out | xargs)" 'lacks input'
    expect_equal "$(jq 'arrays[].raised.kind' out | xargs)" \
        'own runtime exit lacks lacks input input absent misfit'
    expect_in out '"ValueError: taken","file":"a.py","line":5'
    expect_in out '"name":"og","names":\["refuse","ways","go"\]'
    expect_not_in err 'driver/'
}

test_a_refusal_that_comes_again_is_not_spelt_out() {
    save a.py <<<'def go(text): raise ValueError(text)'
    drive <<'EOF'
{"plan": [["call", null, "go", ["arg", 0]]], "listen": false, "patience": 5}
[[0, "a"], [0, "a"], [0, "b"], [0, "a"], [0, "a"], [0, "a"]]
EOF
    expect_equal "$(jq -r '.[] | .again // .raised.text[-1:]' out | xargs)" 'a true b a a'
}

test_a_folder_may_be_its_own_package_and_keep_a_game_in_globals() {
    save marks.py <<<'import itertools; turns = itertools.cycle("XO")'
    save rules.py <<'EOF'
from noughts.marks import turns
cells = []
def play():
    global last
    last = next(turns)
    cells.append(last)
EOF
    save window.py <<<'def draw(:'
    drive <<'EOF'
{"describe": []}
{"plan": [["call", null, "play"], ["name", "game"]], "listen": false, "reload": true, "patience": 1}
[[0], [0], [0], [1]]
[[1], [0], [1]]
EOF
    expect_in out '"passed over","raised":\{"kind":"syntax",.*"file":"window.py"'
    expect_equal "$(jq -c 'arrays[].fields | values | [.cells, .last]' out | paste -s)" \
        $'[["X","O","X"],"X"]\t[[],null]\t[["X"],"X"]'
}

test_a_seed_decides_every_source_of_chance_but_a_constant() {
    save a.py <<'EOF'
import datetime, os, random, secrets, time
os.system("cls || clear")
time.sleep(100)
print(random.random(), random.Random().random(), secrets.randbits(40), time.time())
print(datetime.datetime.now().microsecond, random.Random(5).random())
EOF
    GRIDJUDGE_SEED=1 launch "$PWD/code/a.py" 2>&1 | xargs -n 1 >first
    GRIDJUDGE_SEED=1 launch "$PWD/code/a.py" 2>&1 | xargs -n 1 | diff - first
    GRIDJUDGE_SEED=2 launch "$PWD/code/a.py" 2>&1 | xargs -n 1 >second
    expect_equal "$(grep -Fxf first second)" "$(python3 -c 'import random; print(random.Random(5).random())')"
}

test_later_syntax_is_not_a_mistake() {
    local code later='it needs Python 3.12'
    python3 -c 'import sys; sys.exit(sys.version_info >= (3, 12))' || later='^"loaded"'
    for code in 'type Cell = int' 'def first[T](xs): ...' 'print(f"{d["a"]}")'; do
        save a.py <<<"$code"
        drive </dev/null
        expect_in replies "$later"
    done
    save a.py <<<'print(f"{d[0]", "a")'
    drive </dev/null
    expect_in replies '"unloadable":\{"kind":"syntax"'
}

test_a_watched_routine_reports_the_calls_that_the_submission_makes() {
    save a.py <<'EOF'
class Game:
    def put(self, cell, mark="X"):
        if cell < 0: raise ValueError("no")
        return self.put(0) if cell > 8 else cell
def demo():
    Game().put(9)
    other = Game()
    other.put(mark="O", cell=2)
    try: other.put(-1)
    except ValueError: pass
EOF
    drive <<'EOF'
{"plan": [["watch", ["call", null, "Game"], "put"], ["call", null, "demo"]], "listen": true, "patience": 1}
[[0], [1]]
[[1]]
EOF
    diff - <(jq -c '.[2].calls // [] | map([.object, .arguments, .returned // .raised.kind])' out) <<'EOF'
[[0,[9],0],[1,[2,"O"],2],[1,[-1],"own"]]
[]
EOF
}
