#include "games/topple/table.h"

static const char text[] = {
#include "games/topple/question.md.inc"
};

#define GAME "topple"

static const struct requirement requirements[] = {
    {"place", "a turn starts with placing one piece", GAME, .groups = " opening turns "},
    {"topple", "a stack drops one piece on each successive square", GAME,
     .groups = " topple-up topple-down topple-left topple-right stacks tall-stacks "},
    {"capture", "a square that receives a piece changes hands", GAME, .groups = " captures "},
    {"edges", "pieces that fall past the edge are lost", GAME, .groups = " edges "},
    {"status", "it says how the game stands", GAME, .groups = " examples board-sizes large sweep "},
    {0},
};

static bool mover_loses(const struct event *event)
{
    return event->status == status_won_by(opponent(event->player));
}

const struct question topple_question = {
    text, "Topple", "Makes the move, and returns how the game stands.", requirements,
    .unasked = {mover_loses, "self-elimination",
                "A player who topples their own last pieces over the edge does not lose; the "
                "question does not ask for that."}};
