#include <stdio.h>

int cells[100 * 100], rows, cols, k;

int run(int row, int col, int down, int right, int player)
{
    int at = (row + down) * 100 + col + right;
    if (at < 0 || at >= rows * 100 || cells[at] != player)
        return 0;
    return 1 + run(row + down, col + right, down, right, player);
}

int main(void)
{
    int row, col, steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    scanf("%*s %d %d %d", &rows, &cols, &k);
    for (int player = 1; scanf("%d %d", &row, &col) == 2; player = 3 - player) {
        int winner = 0;
        cells[row * 100 + col] = player;
        for (int i = 0; i < 4; i++) {
            int down = steps[i][0], right = steps[i][1];
            if (1 + run(row, col, down, right, player) + run(row, col, -down, -right, player) >= k)
                winner = player;
        }
        printf("%d\n", winner);
    }
}
