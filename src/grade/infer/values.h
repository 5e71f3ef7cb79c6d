/* Builds by type: spells a value for any parameter, from its declared type or else its name. */
#ifndef GRADE_INFER_VALUES_H
#define GRADE_INFER_VALUES_H

#include "grade/infer/choices.h"
#include "grade/infer/prober.h"

/* What a draft has settled on. All zeros is nothing yet. Texts are as an interface spells them. */
struct terms {
    const char *marks[2], *mark_type;
    const char *board_numbers[2]; /* the marks, where a board has shown them to be numbers */
    const char *objects[2];       /* the players, where they are objects */
    const char *directions;
    enum base { BASE_UNSETTLED, FROM_ZERO, FROM_ONE } base; /* what cells count from */
    unsigned numbers_used;                                  /* of the header's, a bit each */
    bool are_marks_passed; /* to the move, so that `player` stands for them */
};

static inline const char *const *players_of(const struct terms *terms)
{
    return terms->objects[0] ? terms->objects : terms->marks;
}

static inline bool is_untyped(const char *type)
{
    return strcmp(type, "any") == 0;
}

struct builder {
    struct prober *prober;
    struct choices choices;
    struct terms terms;
    struct arena arena; /* for the run in hand */
    int nesting;
    bool is_in_player; /* what is being built is part of one */
};

#define SPELL(builder, ...) arena_format(&(builder)->arena, __VA_ARGS__)

/* These give NULL when the choices in hand lead nowhere. */

/* A call that builds or sets up. `player` is 0 or 1 if it is all about one of them, or else -1. */
const char *build_call(struct builder *builder, const struct routine *routine, int player);

/* A value that no move bears on. */
const char *build_value(struct builder *builder, struct parameter parameter, int player);

/* These settle the terms, unless they are settled. */
bool choose_marks(struct builder *builder, const char *type);
bool choose_player_objects(struct builder *builder, const char *class_key);

/* Do the header's numbers vary, and has some one of them not been given? */
bool lacks_numbers(const struct builder *builder);

/* The class that a parameter is declared with or named after, or NULL. */
const char *class_of(const struct builder *builder, struct parameter parameter);
const struct routine *choose_constructor(struct builder *builder, const char *class_key);

/* The members of the enum that a type names, or NULL. */
const struct json *members_of(const struct builder *builder, const char *type);

/* How a routine is named in a call. */
const char *callee(struct builder *builder, const struct routine *routine);

#endif
