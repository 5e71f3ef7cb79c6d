#include <iostream>
#include <map>
#include <set>
#include <string>

int main()
{
    std::string move;
    int n, placements = 0, player = 0;
    std::cin >> move >> n;
    std::map<std::pair<int, int>, std::pair<int, int>> stacks; // owner and height
    auto drop = [&](int row, int col) { stacks[{row, col}] = {player, stacks[{row, col}].second + 1}; };
    while (std::cin >> move) {
        int row = move[1] - '0', col = move[2] - '0';
        if (move[0] == 'p') {
            player = 1 + placements++ % 2;
            drop(row, col);
            continue;
        }
        int pieces = stacks[{row, col}].second;
        stacks.erase({row, col});
        while (pieces-- > 0) {
            row += (move[3] == 'd') - (move[3] == 'u');
            col += (move[3] == 'r') - (move[3] == 'l');
            if (row >= 0 && row < n && col >= 0 && col < n)
                drop(row, col);
        }
    }
    std::set<int> owners;
    for (const auto &[square, stack] : stacks)
        owners.insert(stack.first);
    if (placements < 2 || owners.size() == 2)
        std::cout << "in progress\n";
    else
        std::cout << "player " << *owners.begin() << " is the winner\n";
}
