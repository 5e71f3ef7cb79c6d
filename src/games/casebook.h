/*
 * Where a group's cases are written: begin a draft, play it, keep it or begin again. Groups have a
 * fixed seed, so a loop that retries until it is satisfied does the same on every run.
 */
#ifndef GAMES_CASEBOOK_H
#define GAMES_CASEBOOK_H

#include "games/draft.h"
#include "games/script.h"

struct casebook {
    struct draft draft;
    struct script script; /* the draft's moves */
    struct setup setup;
    bool fixed;    /* only the numbers of `setup` may be used */
    int direction; /* of the group */
    struct script_list cases;
};

/* The book must not be moved afterwards. */
void casebook_open(struct casebook *book, const struct setup *setup, bool fixed, uint64_t seed);

/* Hands the cases to the caller. */
struct script_list casebook_close(struct casebook *book);

/* `params` is the game's numbers; it is not read where the book or the game is fixed. */
struct draft *casebook_begin(struct casebook *book, const int *params);

/* The draft must not be spoilt. */
void casebook_keep(struct casebook *book);

#endif
