/*
 * What a file of C or C++ declares outside its functions. This is a skim, not a parse: it finds
 * names, passes over templates and whatever else it does not know, and leaves the rest to the
 * compiler.
 */
#ifndef LANGUAGES_C_OUTLINE_H
#define LANGUAGES_C_OUTLINE_H

#include "languages/c/tokens.h"

enum { MOST_DECLARED_PARAMETERS = 12, MOST_OUTLINED = 10000 };

enum item_kind {
    ITEM_NAMESPACE,
    ITEM_CLASS,
    ITEM_ENUM,
    ITEM_ENUMERATOR,
    ITEM_ALIAS,
    ITEM_VARIABLE,
    ITEM_FUNCTION,
    ITEM_DEFINITION, /* QUALIFIER::NAME(...) { */
};

/* In `static int *a, b[3];` the base is `static int`, and the declarators `*a` and `b[3]`. */
struct declaration {
    struct span base, declarator;
    size_t name_at; /* SIZE_MAX when it has none */
    bool has_default;
};

struct item {
    enum item_kind kind;
    const char *name, *qualifier;
    const struct item *parent;
    struct item *next;
    struct declaration declaration; /* a function's is that of its result */
    struct span list;               /* a function's parameters, or a class's bases */
    const struct item *defined;     /* the class or enum whose body is in the declaration's base */
    bool is_public;
    bool has_body; /* or, for a variable, a value */
    bool is_named_by_typedef;
};

struct outline {
    struct tokens tokens;
    struct item *first, *last; /* in the order of the source, and in the tokens' arena */
    size_t count;              /* the skim stops soon after MOST_OUTLINED */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define FOR_EACH_ITEM(each, outline) \
    for (const struct item *each = (outline)->first; (each); (each) = (each)->next)
/* NOLINTEND(bugprone-macro-parentheses) */

struct outline outline_read(const char *preprocessed, const char *folder);
void outline_free(struct outline *outline);

/* Returns how many, or -1 for too many, or for `...`. */
int outline_parameters(const struct outline *outline, const struct item *function,
                       struct declaration parameters[MOST_DECLARED_PARAMETERS]);

bool item_is_main(const struct item *item);

/* Is one of `words`, as in " static extern ", in its declaration's base? */
bool item_is(const struct outline *outline, const struct item *item, const char *words);

/* A variable that has an address: it is no bit-field or reference, and is not defined elsewhere. */
bool item_is_stored(const struct outline *outline, const struct item *item);

/* What goes before the name of a class or an enum: "struct", say, or "" for a typedef's name. */
const char *item_keyword(const struct outline *outline, const struct item *type);

/* The path, within the submission, of the file that declares it. */
const char *item_file(const struct outline *outline, const struct item *item);

#endif
