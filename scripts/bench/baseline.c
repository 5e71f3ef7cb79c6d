/*
 * The usual C solutions: scanf in, printf or puts out, and no check that a move is legal. The first
 * word of the input chooses the game; with no input it is the bare program that start-up is held
 * to.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(cert-err34-c): unchecked scanf is what is being measured */
static void counters(void)
{
    int n, row, col, player;
    if (scanf("%d", &n) != 1)
        exit(1);
    int *rows = calloc(2 * (size_t)n, sizeof *rows), diagonal = 0, anti_diagonal = 0;
    if (!rows)
        exit(1);
    int *cols = rows + n;
    while (scanf("%d %d %d", &row, &col, &player) == 3) {
        int step = player == 1 ? 1 : -1;
        rows[row] += step;
        cols[col] += step;
        diagonal += row == col ? step : 0;
        anti_diagonal += row + col == n - 1 ? step : 0;
        int won = abs(rows[row]) == n || abs(cols[col]) == n || abs(diagonal) == n ||
                  abs(anti_diagonal) == n;
        puts(won ? "True" : "False");
    }
    free(rows);
}

static int has_line(char b[3][4], int row, int col, char p)
{
    return (b[row][0] == p && b[row][1] == p && b[row][2] == p) ||
           (b[0][col] == p && b[1][col] == p && b[2][col] == p) ||
           (b[1][1] == p && ((b[0][0] == p && b[2][2] == p) || (b[0][2] == p && b[2][0] == p)));
}

static void tictactoe(void)
{
    char board[3][4] = {"...", "...", "..."};
    int row, col, filled = 0, over = 0;
    while (scanf("%d %d", &row, &col) == 2) {
        const char *message = over ? "Game already over" : "Invalid move";
        if (!over && row >= 0 && row < 3 && col >= 0 && col < 3 && board[row][col] == '.') {
            int second = filled++ % 2;
            board[row][col] = second ? '2' : '1';
            int won = has_line(board, row, col, board[row][col]);
            over = won || filled == 9;
            message = won    ? (second ? "Player 2 won" : "Player 1 won")
                      : over ? "Draw"
                             : (second ? "Player 2 moved" : "Player 1 moved");
        }
        printf("%s|%s/%s/%s\n", message, board[0], board[1], board[2]);
    }
}

static void print_topple_status(int owner[9][9], int placements)
{
    int present[3] = {0};
    for (int i = 0; i < 81; i++)
        present[owner[i / 9][i % 9]] = 1;
    if (placements < 2 || (present[1] && present[2]))
        puts("in progress");
    else
        printf("player %d is the winner\n", present[1] ? 1 : 2);
}

/* Moves are words too, so this one reads the next game's name itself. */
static int topple(void)
{
    int n, owner[9][9] = {{0}}, height[9][9] = {{0}}, placements = 0, player = 0, more;
    char move[32];
    if (scanf("%d", &n) != 1)
        exit(1);
    while ((more = scanf("%31s", move) == 1) && move[1] != 'o') {
        int row = move[1] - '0', col = move[2] - '0', pieces = 1, down = 0, right = 0;
        if (move[0] == 'p') {
            player = 1 + placements++ % 2;
        } else {
            pieces = height[row][col];
            owner[row][col] = height[row][col] = 0;
            down = (move[3] == 'd') - (move[3] == 'u');
            right = (move[3] == 'r') - (move[3] == 'l');
        }
        for (; pieces > 0; pieces--) {
            row += down;
            col += right;
            if (row < 0 || row >= n || col < 0 || col >= n)
                break;
            owner[row][col] = player;
            height[row][col]++;
        }
    }
    print_topple_status(owner, placements);
    return more;
}
/* NOLINTEND(cert-err34-c) */

int main(void)
{
    char game[32];
    while (scanf("%31s", game) == 1) {
        if (strcmp(game, "tictactoe") == 0)
            tictactoe();
        else if (strcmp(game, "topple") != 0)
            counters();
        else
            while (topple())
                continue;
    }
    return 0;
}
