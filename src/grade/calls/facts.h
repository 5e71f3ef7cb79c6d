/* What a submission defines, as its driver describes it. */
#ifndef GRADE_CALLS_FACTS_H
#define GRADE_CALLS_FACTS_H

#include "base/json.h"

enum { MOST_PARAMETERS = 8, MOST_FACTS = 2000 };

enum routine_kind { ROUTINE_FUNCTION, ROUTINE_CONSTRUCTOR, ROUTINE_METHOD };

struct parameter {
    const char *name, *type;
};

struct routine {
    enum routine_kind kind;
    const char *key, *name;
    const char *owner; /* "" for none */
    bool is_private, is_variadic, returns_nothing;
    bool nests; /* a constructor that can make another call's argument */
    int required, count;
    struct parameter parameters[MOST_PARAMETERS]; /* the first few, if there are more */
};

/* All zeros is empty. Texts live as long as it does. */
struct facts {
    struct routine *routines; /* in the order of the source */
    size_t routine_count, routine_capacity;
    struct json_document *lines;
    size_t line_count, line_capacity;
};

/* Takes one line of a description. False when it is no fact, or one too many. */
bool facts_add(struct facts *facts, const char *line, size_t length);
void facts_free(struct facts *facts);

/* The `index`th fact of a kind that is not a routine's, or NULL. */
const struct json *facts_find(const struct facts *facts, const char *kind, size_t index);

static inline bool routine_accepts(const struct routine *routine, int count)
{
    return count >= routine->required && (count <= routine->count || routine->is_variadic);
}

/* One of a variadic routine's extra parameters has no name, and any type. */
struct parameter routine_parameter(const struct routine *routine, int index);

bool routine_is_method_of(const struct routine *routine, const struct routine *constructor);

/* "Game.move(row, col)" */
void put_signature(struct buffer *out, const struct routine *routine);

#endif
