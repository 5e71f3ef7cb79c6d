/* The test suite of a game: named groups of cases. */
#ifndef SUITE_SUITE_H
#define SUITE_SUITE_H

#include "base/buffer.h"
#include "base/strvec.h"
#include "games/script.h"
#include "input/reader.h"

#define GROUP_EXAMPLES "examples"
#define GROUP_SWEEP "sweep"
#define GROUP_LARGE "large"
#define GROUP_CUSTOM "custom"

enum { MAX_GROUPS = 24, DEFAULT_SEED = 1 };

struct suite_group {
    const char *name, *tests;
    struct script_list cases; /* never empty */
    size_t program_count; /* a program, which starts afresh for each, gets only the first so many */
};

struct suite {
    size_t count;
    struct suite_group groups[MAX_GROUPS]; /* `examples` is the first */
};

enum sweep_depth {
    SWEEP_PROGRAM,  /* dozens of games */
    SWEEP_FUNCTION, /* and thousands more, for shapes that take many in one process */
    SWEEP_THOROUGH, /* and every game, where the tree can be walked; programs get them all too */
};

/* No names, or NULL, stands for every group. */
bool group_is_wanted(const struct strvec *wanted, const char *name);

/* Builds `examples`, and the groups that are wanted. */
void suite_build(struct suite *suite, const struct selection *selection, uint64_t seed,
                 enum sweep_depth depth, const struct strvec *wanted);
void suite_free(struct suite *suite);

/* Takes over `cases`, and adds nothing if there are none. */
void suite_add(struct suite *suite, const char *name, const char *tests, struct script_list cases);

/* Drops the attempts that a game answers without playing, and the groups that are about them. */
void suite_keep_played_moves(struct suite *suite);

/* The answers to a legal game. */
void put_expected(struct buffer *out, const struct script *script);

#endif
