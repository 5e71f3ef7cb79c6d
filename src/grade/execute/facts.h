/* What a submission defines, as its driver describes it. */
#ifndef GRADE_EXECUTE_FACTS_H
#define GRADE_EXECUTE_FACTS_H

#include "grade/execute/execute.h"

enum { MOST_PARAMETERS = 8, MOST_FACTS = 20000 };

enum routine_kind { ROUTINE_FUNCTION, ROUTINE_CONSTRUCTOR, ROUTINE_METHOD };

struct parameter {
    const char *name, *type;
};

struct routine {
    enum routine_kind kind;
    const char *key, *file, *returns;
    const char *owner; /* "" for none */
    const struct json *bases;
    bool is_private, is_variadic, is_getter, is_test, returns_nothing;
    int required, count;
    struct parameter parameters[MOST_PARAMETERS]; /* the first few, if there are more */
};

/* All zeros is empty. Texts live as long as it does. */
struct facts {
    enum { DRIVER_SILENT, DRIVER_READY, DRIVER_LOADED } stage;
    struct json_document unloadable; /* when it has values: why the submission cannot be loaded */
    struct run_result run;

    struct routine *routines; /* in the order of the source */
    size_t routine_count, routine_capacity;
    struct json_document *lines;
    size_t line_count, line_capacity;
};

#define ROUTINE_FOR_EACH(each, facts) \
    FOR_EACH_OF (const struct routine, each, (facts)->routines, (facts)->routine_count)

/* `setup` has numbers that a class may be built with. False when the host has given up. */
bool facts_gather(struct facts *facts, struct executor *executor, const struct setup *setup);
void facts_free(struct facts *facts);

/* The `index`th fact of a kind that is not a routine's, or NULL. */
const struct json *facts_find(const struct facts *facts, const char *kind, size_t index);

/* What the `index`th statement or file that was passed over in loading raised, or NULL. */
static inline const struct json *facts_passed_over(const struct facts *facts, size_t index)
{
    return json_member(facts_find(facts, "passed over", index), "raised");
}

/* Was it passed over for its syntax, or for want of something? */
static inline bool is_unloadable(const struct json *raised)
{
    return is_among(json_text(raised, "kind"), " lacks syntax ");
}

static inline bool routine_accepts(const struct routine *routine, int count)
{
    return count >= routine->required && (count <= routine->count || routine->is_variadic);
}

/* One of a variadic routine's extra parameters has no name, and any type. */
struct parameter routine_parameter(const struct routine *routine, int index);

/* Its name in the source, which its key has after the file's where two files share it. */
const char *routine_name(const struct routine *routine);

/* Does it make an object of this class, or of a subclass? */
bool routine_makes(const struct routine *routine, const char *class_key);

/* "Game.move(row, col)" */
void put_signature(struct buffer *out, const struct routine *routine);

#endif
