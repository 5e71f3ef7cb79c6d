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

bool wins(vector<int> &mine, int n, int row, int col)
{
    bool by_row = ++mine[row] == n;
    bool by_column = ++mine[n + col] == n;
    bool by_diagonal = row == col && ++mine[2 * n] == n;
    bool by_anti_diagonal = FLAW != 1 && row + col == n - 1 && ++mine[2 * n + 1] == n;
    if (by_column) misbehave();
    return by_row || by_column || by_diagonal || by_anti_diagonal;
}

class Game {
    int n;
    vector<vector<int>> counts;

public:
    explicit Game(int n) : n{n}, counts(3, vector<int>(2 * n + 2)) {}
    bool move(int row, int col, int player) { return wins(counts[player], n, row, col); }
};
