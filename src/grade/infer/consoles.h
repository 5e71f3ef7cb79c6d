/* Gets past a console game's questions, and finds how its moves are typed. */
#ifndef GRADE_INFER_CONSOLES_H
#define GRADE_INFER_CONSOLES_H

#include "grade/infer/reading.h"
#include "grade/infer/statement.h"

/*
 * `start` is its `program` line, and `is_silent` says whether only one that waits without a word is
 * wanted, or only one that prompts. If the reading is not understood and `obstacle` is NULL, the
 * program has no loop at all; otherwise that says what was seen.
 */
struct reading read_console(struct prober *prober, const char *start, bool is_silent,
                            const char **obstacle);

/* Is it a game whose moves can be typed one by one, on a board of known size? */
static inline bool may_have_a_console(const struct prober *prober)
{
    return selection_is_fixed(&prober->exam->selection) && !prober->game->finish &&
           !prober->game->has_stacks;
}

/* other_games.c */

/* Adds an `unread` line if one of them does not begin, or is not played as well as the first. */
void check_other_games(struct prober *prober, struct reading *reading);

/* hidden_loop.c */

/* What was seen of one, or NULL. The reading is of calls, and the entries have been tried. */
const char *find_hidden_loop(struct prober *prober, const struct reading *reading,
                             const struct entries *entries);

/* The files have a language. */
bool has_code_for_input(const struct files *files);

#endif
