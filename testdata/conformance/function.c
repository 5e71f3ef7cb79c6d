enum { FLAW = MISTAKE };
static char *volatile hoard;
static int megabytes;

static void misbehave(void)
{
    if (FLAW == 2) *hoard = 1;
    for (volatile int spins = FLAW == 3; spins;) {}
    for (; FLAW == 4 && megabytes < 600; megabytes++) hoard = memset(malloc(1 << 20), 1, 1 << 20);
}

static bool wins(int *mine, int n, int row, int col)
{
    bool by_row = ++mine[row] == n;
    bool by_column = ++mine[n + col] == n;
    bool by_diagonal = row == col && ++mine[2 * n] == n;
    bool by_anti_diagonal = FLAW != 1 && row + col == n - 1 && ++mine[2 * n + 1] == n;
    if (by_column) misbehave();
    return by_row || by_column || by_diagonal || by_anti_diagonal;
}

bool *solution(int n, int **moves, int movesSize, int *movesColSize, int *returnSize)
{
    int *counts = calloc(3 * (2 * n + 2), sizeof *counts);
    bool *answers = malloc(movesSize);
    for (int i = 0; i < movesSize; i++)
        answers[i] = wins(counts + moves[i][2] * (2 * n + 2), n, moves[i][0], moves[i][1]);
    *returnSize = movesSize;
    free(counts);
    return answers;
}
