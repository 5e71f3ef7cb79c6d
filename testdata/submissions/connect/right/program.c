#include <stdio.h>

static int board[102][102], height[102];

static int run(int row, int col, int down, int right, int player)
{
    return board[row][col] == player ? 1 + run(row + down, col + right, down, right, player) : 0;
}

int main(void)
{
    int k, col;
    if (scanf("%*s %*d %*d %d", &k) != 1)
        return 1;
    for (int player = 1; scanf("%d", &col) == 1; player = 3 - player) {
        int row = ++height[++col], won = 0;
        board[row][col] = player;
        for (int i = 0; i < 4; i++) {
            int down = i / 3 - 1, right = i % 3 - 1;
            won |= run(row, col, down, right, player) + run(row, col, -down, -right, player) > k;
        }
        printf("%d\n", won ? player : 0);
    }
    return 0;
}
