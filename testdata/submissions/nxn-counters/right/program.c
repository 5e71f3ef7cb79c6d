#include <stdio.h>
#include <stdlib.h>

static int rows[100000], cols[100000];

int main(void)
{
    int n, row, col, player, diagonal = 0, anti_diagonal = 0;
    if (scanf("%*s %d", &n) != 1)
        return 1;
    while (scanf("%d %d %d", &row, &col, &player) == 3) {
        int step = player == 1 ? 1 : -1;
        rows[row] += step;
        cols[col] += step;
        diagonal += row == col ? step : 0;
        anti_diagonal += row + col == n - 1 ? step : 0;
        int won = abs(rows[row]) == n || abs(cols[col]) == n || abs(diagonal) == n || abs(anti_diagonal) == n;
        puts(won ? "True" : "False");
    }
    return 0;
}
