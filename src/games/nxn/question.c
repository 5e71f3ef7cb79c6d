#include "games/nxn/rules.h"

static const char text[] = {
#include "games/nxn/question.md.inc"
};

static const struct requirement requirements[] = {
    {"full-board", "a version that keeps the board is right", "nxn-board",
     .check = CHECK_FIRST_VERSION},
    {"constant-time", "a version is right, and its time a move does not grow with n",
     "nxn-counters", .check = CHECK_TIME},
    {"no-board", "its memory grows with neither n x n nor the moves made", "nxn-counters",
     .check = CHECK_MEMORY},
    {0},
};

const struct question nxn_question = {text, "TicTacToe", "Returns whether the move wins.",
                                      .requirements = requirements};
