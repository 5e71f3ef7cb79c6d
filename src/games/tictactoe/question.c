#include "games/tictactoe/position.h"

static const char text[] = {
#include "games/tictactoe/question.md.inc"
};

#define GAME "tictactoe"

static const struct requirement requirements[] = {
    {"turns", "turns alternate by themselves", GAME, .check = CHECK_TURNS},
    {"board", "each valid move prints or returns the board", GAME, .check = CHECK_BOARD},
    {"win", "a win is printed or returned at once, with the winner", GAME, CHECK_WIN,
     .wording = "Player X won"},
    {"draw", "a full board with no win is reported, and nothing else is", GAME,
     .check = CHECK_DRAW},
    {"bad-moves", "an attempt off the board or on a taken cell changes nothing", GAME,
     CHECK_BAD_ATTEMPTS,
     .groups = " examples invalid-moves off-the-board after-the-end large sweep "},
    {"own-tests", "its tests pass, and play every kind of game", GAME, .check = CHECK_OWN_TESTS},
    {"random-player", "an automated player plays whole legal games at random", GAME,
     .check = CHECK_RANDOM_PLAYER},
    {0},
};

const struct question tictactoe_question = {
    text, "TicTacToe",
    "Plays for whoever is next, and returns the board, with the result if there is one.",
    .requirements = requirements};
