# shellcheck shell=bash
# Java: what builds, what its driver says and sees, and how its programs run.

needs javac jq

# Usage: build FILE...
build() {
    rm -rf built
    java -XX:TieredStopAtLevel=1 -cp ours gridjudge.Builder "$PWD" built "${@/#/$PWD/}"
    expect_in built/result '^done$'
}

# Usage: drive FILE...
# Gives the requests on standard input to the driver. Leaves the replies after "loaded" in "out".
drive() {
    build "$@"
    timeout 60 java -ea -XX:+IgnoreUnrecognizedVMOptions --add-opens=java.base/java.io=ALL-UNNAMED \
        -cp ours gridjudge.Driver built 3<&0 4>replies </dev/null >log 2>&1
    sed 1,2d replies >out
}

# These are one test, since compiling our own classes is most of the cost of each.
test_the_driver_and_the_series_keep_their_contracts() {
    mkdir ours
    javac -J-XX:TieredStopAtLevel=1 -proc:none -d ours "$ROOT"/src/languages/java/*.java
    facts_come_in_source_order_and_run_nothing
    a_raise_has_its_kind_and_line
    values_are_copied_and_prints_heard
    a_project_builds_without_what_the_game_does_not_need
    a_series_is_typed_a_line_at_a_time_and_seeded
}

# Usage: game [STATEMENT]
# The members of a right class called Game, which begins each move with the statement.
game() {
    cat <<EOF
    int n;
    Map<String, Integer> counts = new HashMap<>();
    Game(int n) { this.n = n; }
    boolean fills(String line) { return counts.merge(line, 1, Integer::sum) == n; }
    boolean move(int row, int col, int player) {
        ${1-}
        return fills(player + "r" + row) | fills(player + "c" + col)
            | (row == col && fills(player + "d")) | (row + col == n - 1 && fills(player + "a"));
    }
EOF
}

facts_come_in_source_order_and_run_nothing() {
    cat >a.java <<'EOF'
package any.where;
public class Zoo extends Base {
    static { if (true) throw new Error(); }
    enum Mark { X, O; static { if (true) throw new Error(); } }
    static class Cell { Cell(int row, int col) {} }
    class Inner { Inner(long n) {} }
    static class Bad extends Exception {}
    private static void zebra(List<? extends Cell> cells, Set<String> set) {}
    Stream<Boolean> yak(Mark mark, Character sign, ArrayList<int[]> moves) { return null; }
    public static void main(String[] words) {}
}
public abstract class Base { public String toString() { return ""; } }
EOF
    drive a.java <<<'{"describe": [3]}'
    jq -r '[.kind, .owner, .key, .bases[]?, .members[]?, (.params[]? | .name + ":" + .type), .returns,
        if .private then "private" else null end] | map(values) | join(" ")' out >facts
    diff - facts <<'EOF'
constructor Zoo Zoo Base class:Zoo
function Zoo zebra cells:[class:Cell] set:other void private
method Zoo yak mark:enum:Mark sign:char moves:[[int]] [bool]
method Zoo toString text
enum Mark X O
constructor Cell Cell row:int col:int class:Cell
constructor Inner Inner n:int class:Inner
EOF
}

a_raise_has_its_kind_and_line() {
    cat >a.java <<'EOF'
class A {
    static Scanner in = new Scanner(System.in);
    static void f(int k) {
        if (k == 0) throw new IllegalStateException("System.exit(0);");
        if (k == 1) throw new ArrayIndexOutOfBoundsException(k);
        if (k == 2 && (new int[k])[k] == 0) throw new ArrayIndexOutOfBoundsException(k);
        if (k == 3) Objects.requireNonNull(null);
        if (k == 4) new ArrayList<String>().get(k);
        assert k != 5;
        if (k == 6) f(k);
        if (k == 7) System.exit(0);
        while (true) try { in.next(); } catch (Exception e) { continue; }
    }
}
EOF
    drive a.java <<'EOF'
{"plan": [["call", null, "f", ["arg", 0]]], "listen": false, "patience": 20}
[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7], [0, 8], [0, 0]]
EOF
    expect_equal "$(jq -r '.[].raised | "\(.kind):\(.line)"' out | xargs)" \
        'own:4 own:5 runtime:6 own:7 runtime:8 own:9 runtime:10 exit:11 input:12'
    expect_in out 'IllegalStateException: System.exit\(0\);'
}

values_are_copied_and_prints_heard() {
    cat >a.java <<'EOF'
class A {
    enum Mark { X }
    static int made;
    private char[] row = {'é', 0};
    int[] large = new int[129];
    Optional<Mark> winner = Optional.of(Mark.X);
    A self = this;
    A() { made++; }
    boolean put(char sign) { row[1] = sign; System.err.printf("%c\"", sign); return true; }
    String put(long number) { return "long"; }
    static void fill(char[][] board, Mark... marks) { board[0][0] = marks[1].name().charAt(0); }
}
EOF
    jq -c . >requests <<'EOF'
{"plan": [["set", "game", ["call", null, "A"]], ["name", "game"], ["call", null, "put", ["arg", 0]],
    ["if", ["call", ["name", "winner"], "isPresent"], false, ["call", null, "put", "y"]],
    ["name", "row"], ["set", "b", ["list", ["list", " "]]], ["item", ["name", "b"], 0],
    ["call", ["name", "A"], "fill", ["name", "b"], ["get", ["name", "Mark"], "X"], 1],
    ["call", ["name", "A"], "fill", ["name", "b"], ["name", "X"], ["name", "winner"]],
    ["get", ["name", "Mark"], "O"]], "listen": true, "reload": true, "patience": 3}
[[0], [1], [2, "x"], [3], [4], [2, 7], [5], [7], [8], [6], [9]]
[[1]]
EOF
    drive a.java <requests
    jq -c '.[] | values | if type == "object" then .raised // . | del(.text) else . end' out >seen
    diff - seen <<'EOF'
{"fields":{"made":1,"row":["é","\u0000"],"large":{},"winner":{"member":"X","class":"Mark"},"self":{}},"class":"A"}
{"returned":true,"printed":"x\""}
{"declined":true}
["é","x"]
"long"
{"kind":"misfit"}
["X"]
{"kind":"absent","name":"O","names":["X"]}
{"fields":{"made":0}}
EOF
}

a_project_builds_without_what_the_game_does_not_need() {
    mkdir -p src/model src/play src/view test
    echo 'package model; public enum Mark { X, O }' >src/model/Mark.java
    echo 'package play; import model.*; class Game { Mark turn; }' >src/play/Game.java
    echo 'package view; class Game {}' >src/view/Text.java
    echo 'package view; import org.paint.Pane; public class Window extends Pane {}' >src/view/Window.java
    echo 'package play; import view.Window; class Start { Window window; }' >src/play/Start.java
    echo 'import org.junit.Test; class Checks { @Test void check() {} }' >test/Checks.java
    echo 'class Helper {}' >test/Helper.java
    drive src/*/*.java test/*.java <<<'{"describe": [3]}'
    jq -r '[.key, .test, .raised.file, .raised.package] | map(values) | join(" ")' out >facts
    diff - facts <<'EOF'
test/Checks.java org.junit
src/view/Window.java org.paint
src/play/Start.java org.paint
Mark
Game_Game
Text_Game
Helper true
EOF
}

a_series_is_typed_a_line_at_a_time_and_seeded() {
    cat >a.java <<'EOF'
class Echo {
    static int count;
    public static void main(String[] words) throws Exception {
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        java.util.concurrent.TimeUnit.HOURS.sleep(1);
        Scanner in = new Scanner(System.in);
        try {
            for (int n = in.nextInt(); n != 0; n = in.nextInt()) System.out.print(++count / n + "\0");
            System.exit(0);
        } finally { System.out.print("!"); }
    }
}
class Dice {
    public static void main(String[] words) {
        System.out.println(new Random().nextLong() + " " + Math.random() + " "
            + new Random(System.nanoTime()).nextLong() + " " + new Random(42).nextInt());
    }
}
EOF
    build a.java
    printf '1 1\n1\n\0001\n0\n1\n\0x\n\0' | timeout 60 java -cp ours gridjudge.Series built Echo typed >out
    expect_equal "$(tr '\036\0\n' '^|~' <out | tr -s ' ')" \
        '^1 2 ^3 |w^1 ^|e^!Uncaught exception:~InputMismatchException~ at Echo.main(a.java:8)~|x'
    printf '\0\0' | GRIDJUDGE_SEED=5 java -cp ours gridjudge.Series built Dice plain | tr -d '\0' >out
    expect_equal "$(GRIDJUDGE_SEED=6 java -cp ours gridjudge.Launcher built Dice)" "$(sed 1d out)"
    expect_equal "$(tr ' ' '\n' <out | sort | uniq -d)" -1170105035
}

test_files_build_as_people_write_them() {
    printf '\xef\xbb\xbfpackage a.b;\r\npublic class A { public class Game { %s } }' "$(game)" >1.java
    printf '// caf\xe9\nclass Game { int a\xf1o; %s }' "$(game)" >2.java
    echo "import org.junit.Test; public class Game { $(game) } public class Other {}" >3.java
    echo "import java.sql.*; import java.util.Map; import java.util.HashMap;
        class Game { Date day; $(game) }" >4.java
    expect_verdicts 'AC AC AC AC' nxn-board --group examples [1-4].java
}

test_what_is_lacking_is_not_the_candidates_fault() {
    echo "import org.junit.*; class Game { @Test void check() {} $(game) }" >1.java
    echo "class Game { Pair<Integer, Integer> last; $(game) }" >2.java
    echo "class Game { $(game 'Sytem.out.println();') }" >3.java
    echo "class Game { Grid grid = new Grid(); $(game) }" >4.java
    echo "class Game { Strng name; $(game) }" >5.java
    echo "class Game { BufferedReader in; $(game) }" >6.java
    expect_verdicts 'NG NG CE NG CE CE' nxn-board --group examples [1-6].java
    expect_in out 'Grid\.java, which was not handed in'
    expect_in out 'org\.junit'
    expect_in out 'javafx\.util\.Pair'
    expect_in out ':6: error: package Sytem'
}

test_a_newer_form_is_not_a_syntax_error() {
    [[ $(javac -version 2>&1) =~ ^javac\ (1|20) ]] || return 0
    echo "class Game { $(game 'new ArrayList<>(List.of(1)).getFirst();') }" >1.java
    echo 'void main() { IO.println(IO.readln()); }' >2.java
    echo 'class Game { void f() {} } void main() {} }' >3.java
    expect_verdicts 'NG NG CE' nxn-board --group examples [1-3].java
    expect_in out 'JDK 21 or later'
    expect_in out 'JDK 25 or later'
}

# Usage: solution TYPE_OF_MOVES STREAM_OF_MOVES PARTS_OF_M
solution() {
    cat <<EOF
class Game { $(game) }
class Move { int[] all; Move(int a, int b, int c) { all = new int[] {a, b, c}; } }
class Solution {
    static Stream<Boolean> solution(Integer n, $1 moves) {
        Game game = new Game(n);
        return $2.map(m -> game.move($3));
    }
}
EOF
}

test_moves_arrive_as_the_signature_asks() {
    solution 'List<int[]>' 'moves.stream()' 'm[0], m[1], m[2]' >1.java
    solution 'LinkedList<List<Integer>>' 'moves.stream()' 'm.get(0), m.get(1), m.get(2)' >2.java
    solution 'Move...' 'Stream.of(moves)' 'm.all[0], m.all[1], m.all[2]' >3.java
    expect_verdicts 'AC AC AC' nxn-board --group examples --entry solution [1-3].java
}

test_each_main_is_a_program() {
    cat >a.java <<EOF
class Game { $(game) }
class Wrong { public static void main(String[] words) { new Scanner(System.in).next(); } }
class Right {
    void main() {
        Scanner in = new Scanner(System.in);
        in.next();
        Game game = new Game(in.nextInt());
        while (in.hasNext() && Boolean.getBoolean("ONLINE_JUDGE"))
            System.out.println(game.move(in.nextInt(), in.nextInt(), in.nextInt()) ? 1 : 0);
        System.exit(0);
    }
}
EOF
    expect_verdicts AC nxn-board --group examples --entry Right a.java
    expect_verdicts WA nxn-board --group examples --entry Wrong a.java
    echo 'class Main { Main(int n) {} void main() {} }' >b.java
    expect_verdicts RE nxn-board --group examples --program b.java
    expect_in out NoSuchMethodException
}

test_memory_and_stack_are_as_large_as_the_limit_allows() {
    echo "class Game { static byte[][] held = new byte[192][1 << 20]; $(game) }" >1.java
    echo "class Game { static int[][] held = new int[100000][100000]; $(game) }" >2.java
    echo "class Game { static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        $(game 'depth(200000);') }" >3.java
    expect_verdicts 'AC MLE AC' nxn-board --group examples [1-3].java
}

test_the_starter_compiles_and_is_wrong() {
    local game
    for game in tictactoe nxn-board connect4; do
        gridjudge rules "$game" --starter java >Solution.java
        expect_verdicts WA "$game" --group examples Solution.java
    done
}

test_an_interface_file_reaches_a_design_of_many_objects() {
    cat >a.java <<'EOF'
enum Mark { CROSS, NOUGHT }
enum State { OPEN, WON, TIED }
interface Rule { boolean holds(Mark[] cells, Mark mark); }
class Lines implements Rule {
    public boolean holds(Mark[] cells, Mark mark) {
        return Stream.of("012 345 678 036 147 258 048 246".split(" "))
            .anyMatch(line -> line.chars().allMatch(at -> cells[at - '0'] == mark));
    }
}
class Player { String name; Mark mark; Player(String n, Mark m) { name = n; mark = m; } }
class Cell { int at; Cell(int row, int col) { at = 3 * row + col; } }
class Game {
    private final Mark[] cells = new Mark[9];
    private Deque<Player> players;
    private Rule[] rules;
    private State state = State.OPEN;
    private Optional<Player> winner = Optional.empty();
    static class Builder {
        private final Game game = new Game();
        Builder players(Deque<Player> all) { game.players = all; return this; }
        Game build(Rule... rules) { game.rules = rules; return game; }
    }
    void play(Cell cell) {
        Player player = players.remove();
        players.add(player);
        cells[cell.at] = player.mark;
        if (rules[0].holds(cells, player.mark)) winner = Optional.of(player);
        state = winner.isPresent() ? State.WON : Arrays.asList(cells).contains(null) ? state : State.TIED;
    }
}
EOF
    sed 's/ 147//' a.java >b.java
    cat >interface <<'EOF'
players  Player("Ann", Mark.CROSS), Player("Bob", Mark.NOUGHT)
new      Game.Builder().players([p1, p2]).build(Lines())
move     play(Cell(row, col))
win      state is State.WON
winner   winner.name is "Ann", "Bob"
draw     state is State.TIED
EOF
    expect_verdicts 'AC WA' tictactoe --group columns --interface interface a.java b.java
}
