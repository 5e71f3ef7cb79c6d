# shellcheck shell=bash
# Java: what builds, what its driver says and sees, and how its programs run.

needs javac jq
[[ -z ${SANITIZED-} ]] || skip_as_covered

# Usage: drive FILE
# Gives the requests on standard input to the driver. Leaves the replies after "loaded" in "out".
drive() {
    mkdir ours
    javac -proc:none -d ours "$ROOT"/src/languages/java/*.java
    java -cp ours gridjudge.Builder "$PWD" built "$PWD/$1"
    expect_in built/result '^done$'
    timeout 60 java -ea -XX:+IgnoreUnrecognizedVMOptions --add-opens=java.base/java.io=ALL-UNNAMED \
        -cp ours:built gridjudge.Driver built/outline 3<&0 4>replies </dev/null >log 2>&1
    sed 1,2d replies >out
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

test_facts_come_in_source_order_and_run_nothing() {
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
    jq -r '[.kind, .owner, .name, .members[]?, (.params[]? | .name + ":" + .type), .returns,
        if .private then "private" else null end] | map(values) | join(" ")' out >facts
    diff - facts <<'EOF'
constructor Zoo Zoo any
function Zoo zebra cells:[[int]] set:other void private
method Zoo yak mark:enum:any.where.Zoo$Mark sign:char moves:[[int]] [bool]
method Zoo toString text
enum Mark X O
constructor Cell Cell row:int col:int any
constructor Inner Inner n:int any
EOF
}

test_a_raise_has_its_kind_and_line() {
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
{"calls": [["function", "static void A.f(int)"]], "listen": false, "patience": 20}
[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7], [0, 8], [0, 0]]
EOF
    expect_equal "$(jq -r '.[].raised | "\(.kind):\(.line)"' out | xargs)" \
        'own:4 own:5 runtime:6 own:7 runtime:8 own:9 runtime:10 exit:11 input:12'
    expect_in out 'IllegalStateException: System.exit\(0\);'
}

test_values_are_copied_and_prints_heard() {
    cat >a.java <<'EOF'
class A {
    enum Mark { X }
    private char[] row = {'é', 0};
    int[] large = new int[129];
    Optional<Mark> winner = Optional.of(Mark.X);
    boolean put(char sign) { row[1] = sign; System.err.printf("%c\"", sign); return true; }
}
EOF
    drive a.java <<'EOF'
{"calls": [["constructor", "A()"], ["method", "boolean A.put(char)"], ["fields"], ["field", "row"], ["unless", true]], "listen": true, "patience": 1}
[[0], [2], [1, "x"], [4], [1, "y"], [3]]
EOF
    jq -c '.[] | values' out >seen
    diff - seen <<'EOF'
{"fields":{"row":["é","\u0000"],"large":{},"winner":{"text":"X"}}}
{"returned":true,"printed":"x\""}
["é","x"]
EOF
}

test_files_build_as_people_write_them() {
    printf '\xef\xbb\xbfpackage a.b;\r\npublic class A { public class Game { %s } }' "$(game)" >1.java
    printf '// caf\xe9\nclass Game { int a\xf1o; %s }' "$(game)" >2.java
    echo "import org.junit.Test; public class Game { $(game) } public class Other {}" >3.java
    echo "import java.sql.*; import java.util.Map; import java.util.HashMap;
        class Game { Date day; $(game) }" >4.java
    expect_verdicts 'AC AC AC AC' nxn-board --group examples [1-4].java
}

test_a_project_builds_without_its_tests() {
    mkdir -p src/model src/play test
    echo 'package model; public enum Mark { X, O }' >src/model/Mark.java
    echo 'package play; import model.*; class Game { Mark turn; }' >src/play/Game.java
    echo 'import org.junit.Test; class Checks { @Test void check() {} }' >test/Checks.java
    mkdir ours
    javac -proc:none -d ours "$ROOT"/src/languages/java/*.java
    java -cp ours gridjudge.Builder "$PWD" built "$PWD"/src/*/*.java "$PWD"/test/*.java
    expect_equal "$(xargs <built/outline)" 'model.Mark values valueOf play.Game'
}

test_what_is_lacking_is_not_the_candidates_fault() {
    echo "import org.junit.*; class Game { @Test void check() {} $(game) }" >1.java
    echo "class Game { Pair<Integer, Integer> last; $(game) }" >2.java
    echo "class Game { $(game 'Sytem.out.println();') }" >3.java
    expect_verdicts 'NG NG CE' nxn-board --group examples [1-3].java
    expect_in out 'org\.junit'
    expect_in out 'javafx\.util\.Pair'
    expect_in out ':6: error: package Sytem'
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
