/* A type of C, as far as the glue needs to know it. Sizes are left to the compiler. */
#ifndef LANGUAGES_C_TYPES_H
#define LANGUAGES_C_TYPES_H

#include "languages/c/driver/gridjudge.h"
#include "languages/c/outline.h"

enum { MOST_LAYERS = 4 };

struct type {
    enum gj_kind base;       /* up to GJ_CLASS; an unsigned integer is a GJ_INT too */
    const char *name;        /* of an enum or a struct */
    const struct item *item; /* its definition, where this file has it */
    struct span words;       /* that spell a built-in base */
    bool is_const;

    /* The pointers and arrays that are built on the base, the innermost first. */
    int depth;
    struct layer {
        bool is_pointer;
        struct span count;
    } layers[MOST_LAYERS];
};

struct type type_of(const struct outline *outline, const struct item *item);
struct type type_defined_by(const struct item *item);

static inline bool type_is(struct type type, enum gj_kind base, int depth)
{
    return type.base == base && type.depth == depth;
}

#endif
