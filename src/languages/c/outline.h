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
    ITEM_VARIABLE, /* or a parameter */
    ITEM_FUNCTION,
    ITEM_DEFINITION, /* QUALIFIER::NAME(...) { */
};

struct item {
    enum item_kind kind;
    const char *name; /* "" if it has none */
    const struct token *name_at;
    const struct item *parent;
    struct item *next;
    bool is_public;
    bool has_body; /* or, for a variable, a value */

    /*
     * In `static int *a, b[3];` the base is `static int`, and the declarators `*a` and `b[3]`.
     * Those of a function are its result's.
     */
    struct span base, declarator;
    const struct item *defined; /* the class or enum whose body is in the base */

    const char *keyword; /* goes before the name of a class or an enum; "" if a typedef gave it */
    struct span bases;   /* of a class */

    const struct item *parameters;
    int parameter_count; /* -1 for too many, or for `...` */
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

/* To free it, free its tokens. */
struct outline outline_read(const char *preprocessed, const char *folder);

bool item_is_main(const struct item *item);

/* A variable that has an address: it is no bit-field or reference, and is not defined elsewhere. */
bool item_is_stored(const struct item *item);

#endif
