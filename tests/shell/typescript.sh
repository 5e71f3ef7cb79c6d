# shellcheck shell=bash
# TypeScript: what is lost or gained on the way to JavaScript.

needs node esbuild

test_errors_have_the_lines_of_the_source() {
    local types=$'interface Cell {\n  row: number;\n}\n\nenum Mark { X, O }'
    printf '%s\nlet x: number = ;\n' "$types" >refused.ts
    printf '%s\nexport function solution(n: number, moves: string[]) {\n  return moves[99].length;\n}\n' \
        "$types" >crashes.ts
    expect_verdicts 'CE RE' topple --group opening refused.ts crashes.ts
    expect_in out 'submission.ts:6:[0-9]+: error: Unexpected'
    expect_in out 'crashes.ts.*line 7'
}

test_types_are_not_checked() {
    printf '\xef\xbb\xbf// caf\xe9\r\n' >a.ts
    cat >>a.ts <<'EOF'
import { Unused } from "no-such-package";
const enum Status { Open = "in progress" }
class Judge {
  private answer: Unused = this.status;
  constructor(private status = Status.Open) {}
}
function solution(n: string, moves: number): void { return new Judge().answer; }
EOF
    expect_verdicts AC topple --group opening a.ts
}

test_a_missing_package_is_named() {
    printf 'import { open } from "no-such-package";\nexport const solution = (n, moves) => open();\n' >a.ts
    expect_verdicts NG topple --group opening a.ts
    expect_in out 'needs no-such-package'
}

test_a_program_may_be_a_script_or_a_module() {
    local start='import fs from "fs"; const input: Buffer = fs.readFileSync(0);'
    echo "$start if (require.main === module) console.log('in progress');" >script.ts
    echo "$start console.log(await Promise.resolve('in progress'));" >module.ts
    expect_verdicts 'AC AC' topple --group opening script.ts module.ts
}

test_a_private_method_is_not_asked() {
    sed 's/\<MISTAKE\>/0/; s/^  winner()/  private winner()/' "$ROOT/testdata/conformance/own.ts" >a.ts
    expect_verdicts NG tictactoe --group columns a.ts
}

test_a_move_may_be_a_record() {
    local samples=$ROOT/testdata/conformance
    sed 's/\<MISTAKE\>/0/; s/moves: [^)]*/moves: Move[]/; s/\[row, col, player\]/{ row, col, player }/
        $a interface Move { row: number; col: number; player: 1 | 2 }' "$samples/function.ts" >list.ts
    sed 's/\<MISTAKE\>/0/; s/place(.*/place(at: { x: number; y: number }) { const row = at.x, col = at.y;/' \
        "$samples/own.ts" >one.ts
    expect_verdicts AC nxn-board --group columns list.ts
    expect_verdicts AC tictactoe --group columns one.ts
}

test_files_import_each_other() {
    mkdir -p project/src/words
    echo '{"type": "module"}' >project/package.json
    echo 'export const first: string = "in";' >project/src/words/index.ts
    echo 'export default "prog" as string; export type Word = string;' >project/src/second.ts
    echo 'export enum Rest { Third = "ress" }' >project/src/third.ts
    cat >project/src/main.ts <<'EOF'
import { first } from "./words";
import second, { Word } from "./second.js";
import { Rest } from "./third.ts";
export const solution = (n: number, moves: Word[]) => `${first} ${second}${Rest.Third}`;
EOF
    expect_verdicts AC topple --group opening project
}

test_a_default_export_keeps_its_own_name() {
    printf 'export default class Grid {\n  play(square: number) {}\n}\n' >a.ts
    expect_status 1 gridjudge grade tictactoe a.ts
    expect_in out 'It defines Grid'
    expect_not_in out 'default'
}

test_a_class_may_be_in_a_namespace() {
    sed 's/\<MISTAKE\>/0/; s/^export default/namespace Games.Grid { export/; $a }' \
        "$ROOT/testdata/conformance/own.ts" >a.ts
    expect_verdicts AC tictactoe --group columns a.ts
}

test_an_interface_file_reaches_records_enums_statics_and_private_fields() {
    cat >a.ts <<'EOF'
enum Phase { Closed, Open, Won, Tied }
type Side = "north" | "south";
interface Spot { across: number; down: number }
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
class Table {
  #phase = Phase.Closed;
  #cells: Side[] = [];
  victor?: { side: Side };
  static async set(password: string) { return password === "please" ? new Table() : null; }
  open() { this.#phase = Phase.Open; }
  claim(side: Side, { across, down }: Spot) {
    this.#cells[(down - 10) * 3 + across] = side;
    if (LINES.slice(SKIPPED).some((line) => [...line].every((i) => this.#cells[+i] === side)))
      [this.#phase, this.victor] = [Phase.Won, { side }];
  }
}
EOF
    cat >table <<'EOF'
new      Table.set("please")
players  Side.north, Side.south
first    open()
move     claim(player, Spot(col, row + 10))
win      phase is Phase.Won
winner   victor.side is "north", "south"
EOF
    sed s/SKIPPED/0/ a.ts >right.ts
    sed s/SKIPPED/1/ a.ts >wrong.ts
    expect_verdicts 'AC WA' tictactoe --group rows --interface table right.ts wrong.ts
}
