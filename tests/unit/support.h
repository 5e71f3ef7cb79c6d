/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <criterion/criterion.h>

#include "base/buffer.h"
#include "games/draft.h"
#include "games/script.h"
#include "judge/forms.h"

/* Each registered game once, under its own name. */
#define FOR_EACH_GAME(entry) \
    for (const struct game_name *entry = game_names; (entry)->name; (entry)++) \
        if (strcmp((entry)->name, (entry)->setup.game->name) == 0)

/* A game and numbers, as in a header. */
struct setup setup_of(const char *header);

/* A seeded random game of `entry`, on a small board. The caller frees it. */
struct script random_script(const struct game_name *entry, struct rng *rng, enum play_style style);

/*
 * What `form` writes for the text, with each fault as a line "CODE LINE:COLUMN", going on after it.
 * With `cuts`, the text arrives in reads of random sizes. The caller frees the result.
 */
char *judge_bytes(const char *text, size_t length, const char *preset, const struct form *form,
                  struct rng *cuts);

void expect_output(const char *text, const struct form *form, const char *expected);

/* Plays one move, and returns what it did. */
struct event play_move(struct match *match, int64_t a, int64_t b, int64_t c);

#endif
