/* Random moves, and games with a chosen ending. */
#include "games/compose.h"
#include "games/nxn/rules.h"

static int random_player(const struct progress *progress, struct rng *rng, enum play_style style)
{
    if (style == PLAY_UNIFORM)
        return 1 + (int)(progress->filled % 2);
    if (progress->filled == 0)
        return 1 + rng_below(rng, 2);
    /* With even shares nearly every game past 4 x 4 is drawn. */
    return rng_one_in(rng, 4) ? opponent(progress->first_player) : progress->first_player;
}

struct move nxn_random_move(struct draft *draft, enum play_style style)
{
    const struct progress *progress = draft->match.state;
    struct cell cell;
    do {
        cell.row = rng_below(&draft->rng, progress->side);
        cell.col = rng_below(&draft->rng, progress->side);
    } while (draft_owner(draft, cell));
    return (struct move){{cell.row, cell.col, random_player(progress, &draft->rng, style)}};
}

static void build_win(struct draft *draft, int side, int winner)
{
    enum direction direction = (enum direction)rng_below(&draft->rng, DIRECTION_COUNT);
    struct line line = whole_line(side, direction, rng_below(&draft->rng, side));
    struct line_fill fill = alternating_fill(line, winner, rng_below(&draft->rng, side));
    /* Up to 2 x 2, whoever starts wins. */
    fill.opponent_starts = fill.opponent_starts && side > 2;
    fill.replies = (int)LESSER((uint64_t)side, draft->move_limit - (uint64_t)side);
    compose_line(draft, fill);
}

void nxn_build_outcome(struct draft *draft, enum status wanted)
{
    int side = draft->match.setup.params[0];
    uint64_t fewest_moves = (uint64_t)side * (wanted == STATUS_DRAW ? (uint64_t)side : 1);
    if (fewest_moves > draft->move_limit)
        return;
    if (wanted != STATUS_DRAW)
        build_win(draft, side, status_winner(wanted));
    else if (side <= 20) /* random play soon draws, and gives more variety than a pattern */
        draft_play_randomly(draft, NO_LIMIT, PLAY_UNIFORM);
    else
        compose_draw(draft);
}
