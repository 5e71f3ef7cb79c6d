#include "languages/c/types.h"

#define UNKNOWN_TYPE ((struct type){GJ_OTHER, .name = ""})

enum { LONGEST_ALIAS_CHAIN = 16 };

struct type type_defined_by(const struct item *item)
{
    enum gj_kind base = item->kind == ITEM_ENUM ? GJ_ENUM : *item->name ? GJ_CLASS : GJ_OTHER;
    return (struct type){base, item->name, .item = item};
}

/* Only what comes earlier, so that no alias leads back to itself. */
static const struct item *find_alias(const struct outline *outline, struct span words)
{
    for (const struct token *at = words.from; at < words.to; at++)
        if (token_is_name(at) || token_among(at, " bool "))
            FOR_EACH_ITEM (item, outline)
                if (item->kind == ITEM_ALIAS && item->name_at < at &&
                    strcmp(item->name, at->text) == 0)
                    return item;
    return NULL;
}

static struct type tagged_type(const struct outline *outline, const struct token *key)
{
    struct type type = {token_among(key, " enum ") ? GJ_ENUM : GJ_CLASS, .name = key[1].text};
    FOR_EACH_ITEM (item, outline)
        if (*item->keyword && strcmp(item->name, type.name) == 0)
            type = type_defined_by(item);
    return type;
}

static enum gj_kind builtin_base(struct span span)
{
    static const char *const words[] = {
        [GJ_VOID] = " void ",
        [GJ_BOOL] = " bool _Bool ",
        [GJ_CHAR] = " char ",
        [GJ_INT] = (" int short long signed unsigned size_t ssize_t int8_t int16_t int32_t "
                    "int64_t uint8_t uint16_t uint32_t uint64_t ")};
    if (span_has(span, " float double "))
        return GJ_REAL;
    for (enum gj_kind base = GJ_VOID; base <= GJ_INT; base++)
        if (span_has(span, words[base]))
            return base;
    return GJ_OTHER;
}

static struct type wrapped(struct type type, struct layer layer)
{
    if (type.depth == MOST_LAYERS)
        return UNKNOWN_TYPE;
    type.layers[type.depth++] = layer;
    return type;
}

/* From the inside out: its stars, its dimensions from the last, and then the star of (*name)[3]. */
static struct type derived(struct type type, struct span declarator)
{
    struct layer outer[MOST_LAYERS];
    int count = 0;
    for (const struct token *at = declarator.from, *end; at < declarator.to; at = end) {
        end = token_after(at);
        bool is_group = token_among(at, " ( ");
        if (count == MOST_LAYERS || (is_group && (end - at > 4 || !token_among(end, " [ "))))
            return UNKNOWN_TYPE;
        if (token_among(at, " * "))
            type = wrapped(type, (struct layer){.is_pointer = true});
        else if (is_group || token_among(at, " [ "))
            outer[count++] = (struct layer){is_group, {at + 1, end - 1}};
    }
    while (count > 0)
        type = wrapped(type, outer[--count]);
    return type;
}

static struct type read_type(const struct outline *outline, const struct item *item, int aliases)
{
    const struct token *key = span_find(item->base, " struct union enum ");
    const struct item *alias;
    struct type type = {builtin_base(item->base), "", .words = item->base};
    if (item->defined)
        type = type_defined_by(item->defined);
    else if (key < item->base.to)
        type = tagged_type(outline, key);
    else if (aliases < LONGEST_ALIAS_CHAIN && (alias = find_alias(outline, item->base)))
        type = read_type(outline, alias, aliases + 1);
    type.is_const |= span_has(item->base, " const ");
    return derived(type, item->declarator);
}

struct type type_of(const struct outline *outline, const struct item *item)
{
    return read_type(outline, item, 0);
}
