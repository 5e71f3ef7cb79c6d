#include "languages/c/types.h"

#include <string.h>

#define UNKNOWN_TYPE ((struct type){GJ_OTHER, .name = ""})

enum { LONGEST_ALIAS_CHAIN = 16 };

/* Only what comes earlier, so that no alias leads back to itself. */
static const struct item *find_alias(const struct outline *outline, size_t at)
{
    if (!token_is_name(&outline->tokens, at) && !token_among(&outline->tokens, at, " bool "))
        return NULL;
    FOR_EACH_ITEM (item, outline)
        if (item->kind == ITEM_ALIAS && item->declaration.name_at < at &&
            strcmp(item->name, token_at(&outline->tokens, at)) == 0)
            return item;
    return NULL;
}

static void take_definition(struct type *type, const struct item *item)
{
    type->base = item->kind == ITEM_ENUM ? GJ_ENUM : *item->name ? GJ_CLASS : GJ_OTHER;
    type->name = item->name;
    type->item = item;
}

static void take_tag(struct type *type, const struct outline *outline, size_t key)
{
    type->base = token_among(&outline->tokens, key, " enum ") ? GJ_ENUM : GJ_CLASS;
    type->name = token_at(&outline->tokens, key + 1);
    FOR_EACH_ITEM (item, outline)
        if ((item->kind == ITEM_CLASS || item->kind == ITEM_ENUM) && !item->is_named_by_typedef &&
            strcmp(item->name, type->name) == 0)
            take_definition(type, item);
}

static enum gj_kind builtin_base(const struct tokens *tokens, struct span span)
{
    static const char *const words[] = {
        [GJ_VOID] = " void ",
        [GJ_BOOL] = " bool _Bool ",
        [GJ_CHAR] = " char ",
        [GJ_INT] = (" int short long signed unsigned size_t ssize_t int8_t int16_t int32_t "
                    "int64_t uint8_t uint16_t uint32_t uint64_t ")};
    if (span_has(tokens, span, " float double "))
        return GJ_REAL;
    for (enum gj_kind base = GJ_VOID; base <= GJ_INT; base++)
        if (span_has(tokens, span, words[base]))
            return base;
    return GJ_OTHER;
}

static struct type read_type(const struct outline *outline, const struct declaration *declaration,
                             const struct item *defined, int aliases);

static struct type base_type(const struct outline *outline, struct span span,
                             const struct item *defined, int aliases)
{
    const struct tokens *tokens = &outline->tokens;
    struct type type = {builtin_base(tokens, span), "", .words = span};
    size_t key = span_find(tokens, span, " struct union enum ");
    const struct item *alias = NULL;
    for (size_t at = span.from; at < span.to && key == span.to && !alias; at++)
        alias = find_alias(outline, at);
    if (defined)
        take_definition(&type, defined);
    else if (key < span.to)
        take_tag(&type, outline, key);
    else if (alias && aliases < LONGEST_ALIAS_CHAIN)
        type = read_type(outline, &alias->declaration, alias->defined, aliases + 1);
    type.is_const |= span_has(tokens, span, " const ");
    return type;
}

static struct type wrapped(struct type type, struct layer layer)
{
    if (type.depth == MOST_LAYERS)
        return UNKNOWN_TYPE;
    type.layers[type.depth++] = layer;
    return type;
}

/* From the inside out: its stars, its dimensions from the last, and then the star of (*name)[3]. */
static struct type read_type(const struct outline *outline, const struct declaration *declaration,
                             const struct item *defined, int aliases)
{
    const struct tokens *tokens = &outline->tokens;
    struct type type = base_type(outline, declaration->base, defined, aliases);
    struct layer outer[MOST_LAYERS];
    int count = 0;
    for (size_t at = declaration->declarator.from, end; at < declaration->declarator.to; at = end) {
        end = token_after(tokens, at);
        bool is_group = token_among(tokens, at, " ( ");
        if (count == MOST_LAYERS ||
            (is_group && (end > at + 4 || !token_among(tokens, end, " [ "))))
            return UNKNOWN_TYPE;
        if (token_among(tokens, at, " * "))
            type = wrapped(type, (struct layer){.is_pointer = true});
        else if (is_group || token_among(tokens, at, " [ "))
            outer[count++] = (struct layer){is_group, {at + 1, end - 1}};
    }
    while (count > 0)
        type = wrapped(type, outer[--count]);
    return type;
}

struct type type_of(const struct outline *outline, const struct declaration *declaration,
                    const struct item *defined)
{
    return read_type(outline, declaration, defined, 0);
}

struct type type_defined_by(const struct item *item)
{
    struct type type = {0};
    take_definition(&type, item);
    return type;
}
