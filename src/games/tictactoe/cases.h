#ifndef GAMES_TICTACTOE_CASES_H
#define GAMES_TICTACTOE_CASES_H

#include "games/game.h"

enum { FAIR_ATTEMPTS = 100, FAIR_VALUE = 1000000000 };

extern const struct question tictactoe_question;
extern const struct group tictactoe_groups[], tictactoe_random_groups[];

void tictactoe_every_position(struct casebook *book);
void tictactoe_every_game(struct casebook *book);

#endif
