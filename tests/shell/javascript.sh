# shellcheck shell=bash
# JavaScript: what its driver says and sees, and how its programs run.

needs node jq

# Gives the requests on standard input to the driver, for the files in the folder "code". Leaves the
# replies after "loaded" in "out", and the log in "err".
drive() {
    local sources
    mapfile -t sources < <(find "$PWD/code" -type f | sort)
    timeout 20 node "$ROOT/src/languages/javascript/driver.cjs" "$PWD/code" "${sources[@]}" \
        3<&0 4>replies </dev/null >err 2>&1
    sed 1,2d replies >out
}

test_every_way_to_define_something_is_described() {
    save a.js <<'EOF'
const Mark = Object.freeze({ X: "x", O: Symbol() });
var Turn;
(function (Turn) { Turn[Turn["A"] = 0] = "A"; Turn[Turn["B"] = 1] = "B"; })(Turn || (Turn = {}));
const score = { x: 0, o: 0 };
class Bad extends Error {}
class Base { constructor(n, k = ")") {} get size() {} toString() {} }
class Game extends Base { go = ({ row, col }, /* who, */ mark) => {}; static of([a, b], ...rest) {} }
function Old(n) {}
Old.prototype.move = function (row) {};
const create = n => ({ play(cell) {} });
const demo = create(3);
const single = { bump(by) {} };
EOF
    drive <<<'{"describe": [3]}'
    list_facts >facts
    diff - facts <<'EOF'
enum Mark X O
enum Turn A B
constructor Base Base n:any k:any? -> class:Base
method Base size getter
method Base toString
constructor Game Game Base n:any k:any? -> class:Game
method Game size getter
method Game toString
function Game of :[any] variadic
constructor Old Old n:any -> class:Old
method Old move row:any
function create n:any
constructor single single -> class:single
method single bump by:any
method Game go :[any] mark:any
constructor create create n:any -> class:create
method create play cell:any
EOF
}

test_values_go_in_and_come_out() {
    save a.js <<'EOF'
const Mark = { X: Symbol(), O: Symbol() };
class Game {
  cells = new Set([1n, NaN]);
  me = this
  #turn = 7
  get next() { return this.#turn + 1; }
  async go({ row, col }, mark) { console.log("at %d", row); process.stderr.write("!"); return [col, mark]; }
  get isOver() { return false; }
  self() { return this; }
  toString() { return "board"; }
}
EOF
    drive <<'EOF'
{"plan": [["set", "game", ["call", null, "Game"]], ["call", null, "go", ["tuple", ["arg", 0], 2], ["get", ["name", "Mark"], "O"]], ["name", "isOver"], ["if", ["name", "isOver"], true, ["call", null, "self"]], ["call", null, "self"]], "listen": true, "patience": 1}
[[0], [1, 1], [2], [3], [4]]
EOF
    expect_equal "$(cat out)" '[null,{"returned":[2,{"member":"O","class":"Mark"}],"printed":"at 1\n!"},false,{"declined":true},{"fields":{"cells":[1,"NaN"],"me":{},"turn":7},"class":"Game","text":"board"}]'
}

test_an_object_of_methods_is_fresh_for_each_game() {
    save a.js <<<'const game = (() => { let moves = 0; return { move: () => ++moves }; })();'
    drive <<'EOF'
{"plan": [["set", "game", ["call", null, "game"]], ["call", null, "move"]], "listen": false, "patience": 1}
[[0], [1], [1]]
[[0], [1]]
EOF
    expect_equal "$(xargs <out)" '[null,1,2] [null,1]'
}

test_each_raise_has_its_kind() {
    save a.js <<'EOF'
const { red } = require("no-such-package");
class Bad extends Error {}
const lines = require("readline").createInterface({ input: process.stdin });
const ways = [
  () => { throw new RangeError("off the board"); },
  () => { throw "taken"; },
  async () => { throw new Bad(); },
  () => require("assert").equal(1, 2),
  () => new Array(-1),
  () => { try { JSON.parse("{"); } catch (error) { throw error; } },
  () => new Promise(() => {}),
  () => { try { process.exit(0); } catch {} },
  () => red("x"),
  () => document.title,
  () => { for (;;) try { return require("fs").readFileSync(0); } catch (error) {} },
  () => new Promise((resolve) => lines.question("move? ", resolve)),
  () => prompt("move? "),
];
const go = (way) => ways[way]();
EOF
    drive < <(
        echo '{"plan": [["call", null, "go", ["arg", 0]]], "listen": false, "patience": 1}'
        printf '[[0, %d], [0, 0]]\n' {0..12}
    )
    expect_equal "$(jq '.[].raised.kind' out | xargs)" \
        'own own own own runtime runtime runtime exit lacks lacks input input input'
    expect_in out '"package":"no-such-package","file":"a.js","line":13'
}

test_the_files_of_a_project_are_loaded_once() {
    save game.js <<'EOF'
import { Board, // a cycle
  SIZE as size } from "./parts/index.js";
import twice from "./parts/twice.cjs";
export let turn = 0;
export default class Game {}
function hidden() { turn++; return [...new Board().look(), twice(size)]; }
await null;
EOF
    save parts/board.js <<'EOF'
import Game, { turn } from "../game.js";
console.log("loading");
export const WIDTH = 2, SIZE = 3;
export class Board { look() { return [turn, Game.name]; } }
EOF
    save parts/index.js <<<'export * from "./board";'
    save parts/twice.cjs <<<'module.exports = (n) => require("./board.js").WIDTH * n;'
    local requests='{"plan": [["call", null, "hidden"]], "listen": false, "patience": 1}
[[0], [0]]'
    drive <<<"$requests"
    expect_equal "$(cat out)" '[[1,"Game",6],[2,"Game",6]]'
    expect_equal "$(grep -c '^loading' err)" 1

    echo 'null.x;' >>code/game.js
    drive <<<"$requests"
    expect_equal "$(cat out)" '[[1,"Game",6],[2,"Game",6]]'
}

test_a_game_may_be_kept_in_a_module_beside_files_that_fail() {
    save page.js <<<'import { play } from "./rules"; document.onclick = play;'
    save view.js <<<'export const View = () => <p />;'
    save rules.js <<<'let cells = []; export const play = (cell) => void cells.push(cell);'
    drive <<'EOF'
{"describe": []}
{"plan": [["call", null, "play", ["arg", 0]], ["name", "game"], ["name", "cell"]], "listen": false, "reload": true, "patience": 1}
[[0, 4], [0, 5], [1]]
[[0, 6], [1], [2]]
EOF
    expect_equal "$(jq 'objects.raised | values | .kind, .file' out | xargs)" 'syntax view.js lacks page.js'
    expect_equal "$(jq -c 'arrays[] | values | .fields // .raised.names' out | paste -s)" \
        $'{"cells":[4,5]}\t{"cells":[6]}\t["cells","play"]'
}

test_a_seed_decides_every_source_of_chance() {
    cat >a.js <<'EOF'
const { randomInt } = require("crypto");
setTimeout(() => console.log([Math.random(), randomInt(1e9), Date.now(), +new Date()].join("\n")), 5000);
EOF
    local run=(node --require "$ROOT/src/languages/javascript/preload.cjs" a.js)
    GRIDJUDGE_SEED=1 "${run[@]}" >first
    GRIDJUDGE_SEED=1 "${run[@]}" | diff - first
    expect_equal "$(GRIDJUDGE_SEED=2 "${run[@]}" | grep -cvFxf first)" 4
}

test_a_syntax_error_has_its_line() {
    printf 'import fs from "fs";\nfs.readFileSync(0);\nlet x = ;\nlet y;\n' >module.js
    printf 'require("fs").readFileSync(0);\nlet x = ;\nlet y;\n' >script.js
    expect_verdicts 'CE CE' topple --group opening module.js script.js
    expect_in out 'module.js.*line 3'
    expect_in out 'script.js.*line 2'
}

test_a_program_may_be_a_module_with_bare_imports_and_exit_at_once() {
    save words/index.js <<<'export const open = "in progress";'
    save a.js <<'EOF'
import fs from "fs";
import { open } from "./words";
fs.readFileSync(0);
process.stdout.write(" ".repeat(500000));
console.log(open);
process.exit(0);
EOF
    expect_verdicts AC topple --group opening code
}

test_recursion_may_be_deep_but_not_endless() {
    local code='const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));
function solution(n, moves) { down(DEPTH); return "in progress"; }'
    echo "${code/DEPTH/300000}" >deep.js
    echo "${code/DEPTH/-1}" >endless.js
    expect_verdicts 'AC RE' topple --group opening deep.js endless.js
}

test_three_quarters_of_the_memory_may_be_used() {
    cat >a.js <<'EOF'
const kept = Array.from({ length: 24 }, () => Array(1 << 20).fill(0.5));
function solution(n, moves) { return kept.length && "in progress"; }
EOF
    expect_verdicts AC topple --group opening --time 10 a.js
}

test_a_watched_routine_reports_the_calls_that_the_submission_makes() {
    save a.js <<'EOF'
class Game { put(cell) { if (cell < 0) throw new Error("no"); return cell > 8 ? this.put(0) : cell; } }
function note(text) { return 1; }
function demo() {
  new Game().put(9);
  const other = new Game();
  other.put(2, "O");
  try { other.put(-1); } catch { note("refused"); }
}
EOF
    drive <<'EOF'
{"plan": [["watch", ["call", null, "Game"], "put"], ["call", null, "demo"], ["watch", null, "note"]], "listen": true, "patience": 1}
[[0], [1]]
[[1]]
[[2], [1]]
EOF
    diff - <(jq -c '.[2].calls // [] | map([.object, .arguments, .returned // .raised.kind])' out) <<'EOF'
[[0,[9],0],[1,[2,"O"],2],[1,[-1],"own"]]
[]
[[0,["refused"],1]]
EOF
}

test_watching_does_not_use_up_a_generator() {
    save a.js <<<'function* steps(n) { yield n; } const demo = () => [...steps(4)];'
    drive <<'EOF'
{"plan": [["watch", null, "steps"], ["call", null, "demo"]], "listen": false, "patience": 1}
[[0], [1]]
EOF
    expect_equal "$(jq -c '.[1], .[2].calls[].arguments' out | xargs)" '[4] [4]'
}
