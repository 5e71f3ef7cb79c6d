enum { FLAW = MISTAKE };
static char *volatile hoard;
static int megabytes;

static void misbehave(void)
{
    if (FLAW == 2) *hoard = 1;
    for (volatile int spins = FLAW == 3; spins;) {}
    for (; FLAW == 4 && megabytes < 600; megabytes++) hoard = memset(malloc(1 << 20), 1, 1 << 20);
}

typedef enum { NOBODY, X, O } Mark;

struct game {
    Mark board[3][3], turn, winner;
    int placed;
};

void game_init(struct game *game)
{
    *game = (struct game){.turn = X};
}

static bool holds(const struct game *game, int row, int col, int down, int across)
{
    for (int i = 0; i < 3; i++)
        if (game->board[row + i * down][col + i * across] != game->turn) return false;
    return true;
}

bool game_place(struct game *game, int row, int col)
{
    if (game->winner || row < 1 || row > 3 || col < 1 || col > 3 || game->board[row - 1][col - 1])
        return false;
    game->board[row - 1][col - 1] = game->turn;
    game->placed++;
    if (holds(game, 0, col - 1, 1, 0)) misbehave();
    if (holds(game, row - 1, 0, 0, 1) || holds(game, 0, col - 1, 1, 0) || holds(game, 0, 0, 1, 1) ||
        (FLAW != 1 && holds(game, 0, 2, 1, -1)))
        game->winner = game->turn;
    game->turn = game->turn == X ? O : X;
    return true;
}

bool game_is_full(const struct game *game)
{
    return game->placed == 9;
}
