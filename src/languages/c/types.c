#include "languages/c/types.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MOST_INT_FIELDS = 3 };

/* Only what comes earlier, so that no alias leads back to itself. */
static const struct item *find_alias(const struct outline *outline, size_t at)
{
    FOR_EACH_ITEM (item, outline)
        if (item->kind == ITEM_ALIAS && item->declaration.name_at < at &&
            strcmp(item->name, token_at(&outline->tokens, at)) == 0)
            return item;
    return NULL;
}

static void take_definition(struct type *type, const struct item *item)
{
    type->base = item->kind == ITEM_ENUM ? BASE_ENUM : *item->name ? BASE_STRUCT : BASE_OTHER;
    type->name = item->name;
    type->item = item;
}

static void take_tag(struct type *type, const struct outline *outline, size_t key)
{
    type->base = token_among(&outline->tokens, key, " enum ") ? BASE_ENUM : BASE_STRUCT;
    type->name = token_at(&outline->tokens, key + 1);
    FOR_EACH_ITEM (item, outline)
        if ((item->kind == ITEM_CLASS || item->kind == ITEM_ENUM) && !item->is_named_by_typedef &&
            strcmp(item->name, type->name) == 0)
            take_definition(type, item);
}

static enum base builtin_base(const struct tokens *tokens, struct span span)
{
    static const char *const words[] = {
        [BASE_VOID] = " void ",
        [BASE_BOOL] = " bool _Bool ",
        [BASE_CHAR] = " char ",
        [BASE_INT] = (" int short long signed unsigned size_t ssize_t int8_t int16_t int32_t "
                      "int64_t uint8_t uint16_t uint32_t uint64_t "),
        [BASE_REAL] = " float double "};
    if (span_has(tokens, span, words[BASE_REAL]))
        return BASE_REAL;
    for (enum base base = BASE_VOID; base <= BASE_INT; base++)
        if (span_has(tokens, span, words[base]))
            return base;
    return BASE_OTHER;
}

static struct type base_type(const struct outline *outline, struct span span,
                             const struct item *defined)
{
    const struct tokens *tokens = &outline->tokens;
    struct type type = {builtin_base(tokens, span), "", .words = span};
    size_t key = span_find(tokens, span, " struct union enum ");
    if (defined) {
        take_definition(&type, defined);
    } else if (key < span.to) {
        take_tag(&type, outline, key);
    } else {
        for (size_t at = span.from; at < span.to; at++) {
            const struct item *alias = find_alias(outline, at);
            if (alias)
                type = type_of(outline, &alias->declaration, alias->defined);
            if (alias && type_depth(type) == 0)
                type.words = (struct span){at, at + 1};
        }
    }
    type.is_const |= span_has(tokens, span, " const ");
    return type;
}

/* A pointer to rows, (*name)[3], is taken for an array of them. */
struct type type_of(const struct outline *outline, const struct declaration *declaration,
                    const struct item *defined)
{
    const struct tokens *tokens = &outline->tokens;
    struct type type = base_type(outline, declaration->base, defined);
    for (size_t at = declaration->declarator.from, end; at < declaration->declarator.to; at = end) {
        end = token_after(tokens, at);
        type.pointers += token_among(tokens, at, " * ");
        type.dimensions += token_among(tokens, at, " [ ( ");
        if (token_among(tokens, at, " [ "))
            type.width = (struct span){at + 1, end - 1};
        if (token_among(tokens, at, " ( ") && !token_among(tokens, end, " [ "))
            return (struct type){BASE_OTHER, .name = ""};
    }
    return type;
}

int type_int_fields(const struct outline *outline, struct type type)
{
    int count = 0;
    FOR_EACH_ITEM (item, outline) {
        if (type.base != BASE_STRUCT || !type.item || item->parent != type.item)
            continue;
        const struct declaration *field = &item->declaration;
        if (field->base.to != field->base.from + 1 || field->declarator.to != field->name_at + 1 ||
            field->declarator.from != field->name_at ||
            !token_among(&outline->tokens, field->base.from, " int "))
            return 0;
        count++;
    }
    return count > 1 && count <= MOST_INT_FIELDS ? count : 0;
}

void put_tokens(struct buffer *out, const struct outline *outline, struct span span)
{
    for (size_t at = span.from; at < span.to; at++)
        if (!token_among(&outline->tokens, at, " static extern inline register typedef const "))
            put_format(out, "%s ", token_at(&outline->tokens, at));
}

void put_struct_name(struct buffer *out, const struct item *item)
{
    put_format(out, "%s%s", item->is_named_by_typedef ? "" : "struct ", item->name);
}

static void put_observing_array(struct buffer *out, const char *value, struct type type)
{
    int level = type.dimensions--;
    char *item = text_format("%s[gj_i%d]", value, level);
    char *count = text_format("(long)(sizeof %s / sizeof *%s)", value, value);
    put_format(out, "if (gj_open_list(%s)) { for (long gj_i%d = 0; gj_i%d < %s; gj_i%d++) { ",
               count, level, level, count, level);
    put_observing(out, item, type, type.is_const);
    put_text(out, " } gj_close_list(); }");
    free(item);
    free(count);
}

static const char *writer_of(enum base base)
{
    if (base == BASE_INT)
        return "integer";
    return base == BASE_BOOL ? "bool" : base == BASE_CHAR ? "char" : "real";
}

void put_observing(struct buffer *out, const char *value, struct type type, bool is_text)
{
    if (type.dimensions > 0 && type.width.from < type.width.to)
        put_observing_array(out, value, type);
    else if (type_is(type, BASE_CHAR, 1) && is_text)
        put_format(out, "gj_put_text(%s);", value);
    else if (type.base == BASE_STRUCT && type.dimensions == 0 && type.pointers <= 1)
        put_format(out, "gj_put_object(\"%s\", %s%s);", type.name, type.pointers ? "" : "&", value);
    else if (type_depth(type) > 0 || type.base <= BASE_VOID)
        put_text(out, "gj_put_opaque();");
    else if (type.base == BASE_ENUM)
        put_format(out, "gj_put_member(\"%s\", %s);", type.name, value);
    else
        put_format(out, "gj_put_%s(%s);", writer_of(type.base), value);
}
