/* The names that games go by. */
#ifndef GAMES_REGISTRY_H
#define GAMES_REGISTRY_H

#include "games/game.h"

/* A game's own name comes first among those that lead to it. */
struct game_name {
    const char *name;
    struct setup setup; /* with the numbers, if the name stands for them too */
    bool has_params;
    const char *parts[2]; /* when it stands for a question in two parts: their names */
};

/* Ended by a NULL name. */
extern const struct game_name game_names[];

/* As word_spells() compares them. NULL when there is no such name. */
const struct game_name *registry_find(const char *word);

/* The question that a game is a part of, or NULL. `index` gets which part, from 0. */
const struct game_name *registry_whole_of(const struct game *game, int *index);

/* The name that `word` may be a misspelling of, or NULL. */
const char *registry_nearest(const char *word);

/* Is `word` a move in any game? */
bool registry_has_move(const char *word);

/* The usual name of the header's number, or the move's field, that `word` spells; or NULL. */
const char *registry_param(const char *word);
const char *registry_field(const char *word);

/* Is the whole of `word` a move of this game? */
bool word_is_move(const struct game *game, const char *word, struct move *move);

#endif
