/* A type of C, as far as the glue needs to know it. Sizes are left to the compiler. */
#ifndef LANGUAGES_C_TYPES_H
#define LANGUAGES_C_TYPES_H

#include "languages/c/outline.h"

enum base {
    BASE_OTHER,
    BASE_VOID,
    BASE_BOOL,
    BASE_CHAR,
    BASE_INT,
    BASE_REAL,
    BASE_ENUM,
    BASE_STRUCT
};

struct type {
    enum base base;
    const char *name;        /* of an enum or a struct */
    const struct item *item; /* its definition, where this file has it */
    struct span words;       /* that spell the base */
    int pointers, dimensions;
    struct span width; /* the last dimension */
    bool is_const;
};

struct type type_of(const struct outline *outline, const struct declaration *declaration,
                    const struct item *defined);

static inline int type_depth(struct type type)
{
    return type.pointers + type.dimensions;
}

static inline bool type_is(struct type type, enum base base, int depth)
{
    return type.base == base && type_depth(type) == depth;
}

/* How many fields a struct of a few plain ints has, such as a move; else 0. */
int type_int_fields(const struct outline *outline, struct type type);

void put_tokens(struct buffer *out, const struct outline *outline, struct span span);

/* As in `struct Tag`. */
void put_struct_name(struct buffer *out, const struct item *item);

/* Writes statements that observe `value`, an expression. A `char *` that is no text is opaque. */
void put_observing(struct buffer *out, const char *value, struct type type, bool is_text);

#endif
