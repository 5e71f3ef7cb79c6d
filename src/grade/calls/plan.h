/* How a game is put to a submission: build this, call that for each move, then ask these. */
#ifndef GRADE_CALLS_PLAN_H
#define GRADE_CALLS_PLAN_H

#include "games/game.h"
#include "grade/calls/facts.h"
#include "languages/build_env.h"

enum { MOST_ARGUMENTS = 6, MOST_ASKS = 24 };

enum shape { SHAPE_FUNCTION, SHAPE_CLASS, SHAPE_PROGRAM, SHAPE_CONSOLE };

enum { MOST_TRAITS = 3 };

/* What a player's object is built from: their mark, the same as a text, or their number. */
enum trait { TRAIT_NONE, TRAIT_MARK, TRAIT_NAME, TRAIT_NUMBER };

/* What stands for players 1 and 2. Texts are borrowed. */
struct marks {
    enum { MARKS_ARE_NUMBERS, MARKS_ARE_TEXTS, MARKS_ARE_MEMBERS } kind;
    const char *of[2];
    const char *enum_key;
    const struct routine *maker; /* of an object for each player, or NULL */
    enum trait traits[MOST_TRAITS];
};

enum argument {
    /* The header's numbers; in a game without them, the side of the board. */
    ARGUMENT_NUMBER_1,
    ARGUMENT_NUMBER_2,
    ARGUMENT_NUMBER_3,
    ARGUMENT_MOVES,
    /* The cell, in one of its spellings. */
    ARGUMENT_ROW,
    ARGUMENT_COL,
    ARGUMENT_PAIR,
    ARGUMENT_SQUARE,
    ARGUMENT_SOLE, /* a move of one number or word */
    /* From the call's marks. */
    ARGUMENT_PLAYER,
    ARGUMENT_FIRST_MARK,
    ARGUMENT_SECOND_MARK,
};

/* All zeros is no call. */
struct call {
    enum { CALL_NONE, CALL_ROUTINE, CALL_FIELDS, CALL_FIELD } kind;
    const struct routine *routine;
    const char *field;
    int count;
    enum argument arguments[MOST_ARGUMENTS];
    struct marks marks;
    bool is_for_small_boards; /* and left out on others, where it might be slow */
};

/* A question before a move, one of whose answers means that the move is not to be made. */
struct guard {
    struct call call;
    bool refusal;
};

struct plan {
    enum shape shape;
    const struct program *program;

    struct call build, setup;
    struct call move; /* for a function, that of all the moves */
    int base;         /* what cells count from */

    /* Where pieces fall, queries may be told the row that one came to rest in. */
    enum { LANDING_UNSAID, LANDING_FROM_TOP, LANDING_FROM_BOTTOM } landing;

    const char *separator; /* that a console wants between a move's numbers */
    const char *opening;   /* the answer to a question that it asks first, or NULL */

    /* A function's list: how each move in it is spelt, and whether it must not be as a tuple. */
    struct call listed;
    bool takes_lists;

    struct guard taken_guard, edge_guard; /* the second is for attempts off the board */
    int ask_count;
    struct call asks[MOST_ASKS]; /* after each move that is played */
    struct call pass;            /* then this, to pass the turn */

    bool listens;  /* what it prints is observed */
    bool is_tried; /* a game goes on after a raise */
};

static inline bool plan_takes_each_move(const struct plan *plan)
{
    return plan->shape == SHAPE_CLASS || plan->shape == SHAPE_CONSOLE;
}

const char *shape_name(enum shape shape);

bool call_has(const struct call *call, enum argument argument);
bool call_has_cell(const struct call *call);
struct call call_of(const struct routine *routine);
void call_add(struct call *call, enum argument argument);

/* "play(row, col)", or "the field winner". */
void put_call_outline(struct buffer *out, const struct call *call, const struct game *game);

/* "Game(n).move(row, col, player)" */
void put_plan_outline(struct buffer *out, const struct plan *plan, const struct game *game);

/* What the reports call it, or NULL for a nameless program. The caller frees it. */
char *plan_entry_name(const struct plan *plan);

/* "Game.move" answers to that, to "Game" and to "move". */
bool plan_answers_to(const struct plan *plan, const char *name);

#endif
