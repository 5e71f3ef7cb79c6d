/* The suite's games as they can be put to an interface, and what it leaves unjudged. */
#ifndef GRADE_VERIFY_ADAPT_H
#define GRADE_VERIFY_ADAPT_H

#include "grade/verify/verifier.h"

#define RIGHT_SO_FAR "right as far as it could be read; "

bool tries_bad_attempts(const struct interface *interface, const struct settings *settings);
bool has_bad_attempt(const struct script *script);

/*
 * Fills in `game`, or returns false if this one cannot be put. With `plays_on`, a game that has a
 * bad attempt is played to its end, where a lost turn or an overwritten cell shows.
 */
bool adapt_game(struct playthrough *game, const struct verifier *verifier,
                const struct script *script, bool plays_on);

/* False for a group whose every game would lose its point. */
bool group_suits(const struct suite_group *group, const struct verifier *verifier);

/* Why passing this game is not enough to pass it, or NULL. */
const char *what_is_unread(const struct verifier *verifier, const struct script *script);

#endif
