# shellcheck shell=bash
# C++: the forms that its functions and classes take, and what becomes of those that fail.

needs c++

# It compiles alone, though its names are also the library's, and it has a `main`.
test_a_whole_file_keeps_its_own_names() {
    printf '\xef\xbb\xbf' >a.cpp
    cat >>a.cpp <<'EOF'
#include <string>
#include <vector>
using namespace std;
#define int long long
int count, y1, lines[] = {7, 56, 448, 73, 146, 292, 273, 84};
namespace game {
struct Solution {
    using Moves = vector<pair<int, int>>;
    template <class T> static T bit(T square) { return 1 << square; }
    int judge(char) { return 0; }
    [[nodiscard]] string judge(const Moves &moves, bool is_loud = false) const
    {
        int held[2] = {};
        count = 0;
        for (auto [row, col] : moves) held[count++ % 2] |= bit(row * 3 + col);
        for (int i = 0; i < 16; i++)
            if ((held[i / 8] & lines[i % 8]) == lines[i % 8]) return i / 8 ? "B" : "A";
        return count == 9 ? R"(Draw)" : "Pending";
    }
};
}
signed main() {}
EOF
    expect_verdicts AC tictactoe --group columns a.cpp
}

# Its `byte` is ambiguous from C++17 on.
test_a_class_may_inherit_and_print_and_take_its_own_types() {
    cat >a.cpp <<'EOF'
#include <iostream>
using namespace std;
typedef int byte;
enum Mark { Cross, Nought };
struct Cell { int row, col; };
class Board {
public:
    void put(Cell cell, Mark mark);
    void never_defined();
protected:
    byte held[2];
};
struct Game final : Board { Game() { std::ios::sync_with_stdio(false); } };
void Board::put(Cell cell, Mark mark)
{
    int bit = cell.row < 0 || cell.row > 2 || cell.col < 0 || cell.col > 2 ? 0 : 1 << (cell.row * 3 + cell.col);
    if (!(bit & ~(held[0] | held[1]))) throw "not there";
    held[mark] |= bit;
    for (int line : {7, 56, 448, 73, 146, 292, 273, 84})
        if ((held[mark] & line) == line) return void(std::cout << "XO"[mark] << " wins" << std::endl);
    if ((held[0] | held[1]) == 511) std::cout << "a draw\n";
}
EOF
    expect_verdicts AC tictactoe --group columns --entry Game.put a.cpp
}

test_each_failure_has_its_verdict() {
    local file body
    while read -r file body; do
        printf '#include <iostream>\n#include <vector>\nusing namespace std;\n' >"$file"
        printf 'string solution(int n, vector<string> moves) { %s }\n' "$body" >>"$file"
    done <<'EOF'
broken.cpp return x;
throws.cpp throw invalid_argument("no good");
beyond.cpp return moves[moves.size()];
no_return.cpp if (n < 0) return "";
reads.cpp while (!(cin >> n)) cin.clear(); return "";
greedy.cpp return string(1L << 60, ' ');
EOF
    expect_verdicts 'RE CE MLE RE RE RE' topple --group opening ./*.cpp
    expect_in out 'broken.cpp.*:4:'
    expect_in out 'throws.cpp.*std::invalid_argument: no good'
    expect_in out 'beyond.cpp.*index out of range'
    expect_in out 'no_return.cpp.*must return a value .line 4'
    expect_in out 'reads.cpp.*input'
}

# Eight files bring in the precompiled header, and a random generator needs more than that holds.
test_headers_are_supplied() {
    local i head='string solution(int n, vector<string> moves) {' end='return "in progress"; }'
    for i in 1 2 3 4 5; do echo "$head map<int, int> seen$i; $end" >"bare$i.cpp"; done
    printf '#include <bits/stdc++.h>\r\n// caf\xe9\r\n#ifdef ONLINE_JUDGE\r\nusing namespace std;\r\n#endif\r\n' |
        tee usual.cpp >unusual.cpp
    echo "$head $end" | tee -a usual.cpp >header.hpp
    echo "$head mt19937 generator; $end" >>unusual.cpp
    expect_verdicts 'AC AC AC AC AC AC AC AC' topple --group opening ./*pp
}

test_a_class_may_be_split_among_files() {
    mkdir -p project/{src,include}
    cat >project/include/Game.h <<'EOF'
#pragma once
class Game {
    int n, counts[3][2000];

public:
    explicit Game(int n);
    bool move(int row, int col, int player);
};
EOF
    cat >project/src/Game.cpp <<'EOF'
#include "Game.h"
Game::Game(int n) : n(n), counts{} {}
bool Game::move(int row, int col, int player)
{
    int *mine = counts[player];
    return (++mine[row] == n) | (++mine[n + col] == n) | ((mine[2 * n] += row == col) == n) |
           ((mine[2 * n + 1] += row + col == n - 1) == n);
}
EOF
    printf '#include <Game.h>\nint main() { return Game(3).move(0, 0, 1); }\n' >project/main.cpp
    expect_verdicts AC nxn-board --group columns project
}

test_an_interface_builds_objects_from_objects() {
    cat >a.cpp <<'EOF'
#include <deque>
#include <memory>
#include <string>
using namespace std;
enum class Symbol { Cross, Nought };
class Player {
    string name;
public:
    const Symbol symbol;
    Player(string name, Symbol symbol) : name(name), symbol(symbol) {}
};
struct Human : Player { using Player::Player; };
struct Move { Player by; int row, col; };
struct Rules {
    static bool has_line(int held)
    {
        for (int line : {7, 56, 448, 73, 146, 292, 273, 84})
            if ((held & line) == line) return true;
        return false;
    }
};
struct Board { explicit Board(int n) : n(n) {} int n, held[2] = {}; };
class Game {
    unique_ptr<Board> board;
    deque<shared_ptr<Player>> players;
    Player *winner = nullptr;
public:
    Game(unique_ptr<Board> board, deque<shared_ptr<Player>> players) : board(move(board)), players(players) {}
    void submit(int) { throw "the wrong overload"; }
    void submit(const Move &made)
    {
        int seat = int(made.by.symbol);
        if (Rules::has_line(board->held[seat] |= 1 << (made.row * board->n + made.col))) winner = &*players[seat];
    }
};
EOF
    cat >interface <<'EOF'
players  Human("Ann", Symbol.Cross), Player("Bob", Symbol.Nought)
new      Game(Board(n), [p1, p2])
move     submit(Move(player, row, col))
win      Rules.has_line(board.held[player.symbol]) is true
winner   winner.name is "Ann", "Bob"
EOF
    expect_verdicts AC tictactoe --group columns --interface interface a.cpp
}

# Its copy constructor is declared, but would not compile.
test_a_class_that_cannot_be_copied_does_not_sink_the_glue() {
    cat >a.cpp <<'EOF'
#include <memory>
#include <string>
#include <vector>
struct Board { std::vector<std::unique_ptr<int>> cells; };
void take(Board) {}
std::string solution(int n, std::vector<std::string> moves) { return "in progress"; }
EOF
    expect_verdicts AC topple --group opening a.cpp
}

test_a_form_that_is_too_new_is_not_a_compile_error() {
    local end='int main() { __builtin_puts("in progress"); }'
    echo "struct A { void f(this auto &self) {} }; $end" >new.cpp
    echo "struct A { void f(auto &self) { this auto } }; $end" >wrong.cpp
    if c++ -std=gnu++2b -fsyntax-only new.cpp 2>/dev/null; then
        expect_verdicts 'AC CE' topple --group opening new.cpp wrong.cpp
    else
        expect_verdicts 'NG CE' topple --group opening new.cpp wrong.cpp
        expect_in out 'new.cpp.*C\+\+23'
    fi
}
