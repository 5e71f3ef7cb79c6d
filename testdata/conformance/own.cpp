#include <optional>
#include <stdexcept>
#include <vector>
using namespace std;

constexpr int FLAW = MISTAKE;
vector<vector<char>> hoard;

void misbehave()
{
    if (FLAW == 2) hoard[0].clear();
    for (volatile bool spins = FLAW == 3; spins;) {}
    while (FLAW == 4 && hoard.size() < 600) hoard.emplace_back(1 << 20, 1);
}

class Game {
public:
    enum class Mark { X, O };

    void place(int row, int col)
    {
        if (won) throw logic_error("the game is over");
        if (row < 1 || row > 3 || col < 1 || col > 3) throw out_of_range("off the board");
        if (board[row - 1][col - 1]) throw invalid_argument("that square is taken");
        board[row - 1][col - 1] = turn;
        placed++;
        if (holds(0, col - 1, 1, 0)) misbehave();
        if (holds(row - 1, 0, 0, 1) || holds(0, col - 1, 1, 0) || holds(0, 0, 1, 1) ||
            (FLAW != 1 && holds(0, 2, 1, -1)))
            won = turn;
        turn = turn == Mark::X ? Mark::O : Mark::X;
    }

    optional<Mark> winner() const { return won; }
    bool isFull() const { return placed == 9; }

private:
    optional<Mark> board[3][3], won;
    Mark turn = Mark::X;
    int placed = 0;

    bool holds(int row, int col, int down, int across) const
    {
        for (int i = 0; i < 3; i++)
            if (board[row + i * down][col + i * across] != turn) return false;
        return true;
    }
};
