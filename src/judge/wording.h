/* The ways in which the statements let an answer be written. */
#ifndef JUDGE_WORDING_H
#define JUDGE_WORDING_H

#include "games/game.h"

/* Ways to write True and False. An output must keep to one, so those still possible are a set. */
enum convention {
    CONVENTION_WORDS = 1,
    CONVENTION_ONE_AND_ZERO = 2,
    CONVENTION_WINNER_AND_ZERO = 4,
    CONVENTION_ANY = 7,
};

/* The conventions under which `text` says that `winner`, or for 0 nobody, won on a move. */
unsigned conventions_of(const char *text, int winner);

/* Is it an answer of this game at all, right or wrong? */
bool is_in_answer_form(const struct game *game, const char *text);

#endif
