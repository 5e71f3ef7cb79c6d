#include "languages/cpp/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool is_reachable(const struct item *item)
{
    return !item || (item->is_public && *item->name && is_reachable(item->parent));
}

char *full_name(const struct item *item)
{
    char *outer = item->parent ? full_name(item->parent) : must_copy("");
    char *name = text_format("%s::%s", outer, item->name);
    free(outer);
    return name;
}

/* A namespace that is opened twice is two items. */
static bool is_within(const struct item *item, const struct item *scope)
{
    if (!scope || !item)
        return !scope;
    return strcmp(item->name, scope->name) == 0 || is_within(item->parent, scope);
}

/* The innermost in scope. Failing that, any that is no variable: a base or `using` brought it. */
static const struct item *look_up(const struct outline *outline, const struct item *user, size_t at)
{
    const struct item *in_scope = NULL, *elsewhere = NULL;
    FOR_EACH_ITEM (item, outline) {
        if (item == user)
            break;
        if (item->kind >= ITEM_FUNCTION || strcmp(item->name, token_at(&outline->tokens, at)) != 0)
            continue;
        if (item->kind == ITEM_VARIABLE && token_among(&outline->tokens, at + 1, " < "))
            continue;
        if (is_within(user->parent, item->parent))
            in_scope = item;
        else if (item->kind != ITEM_VARIABLE)
            elsewhere = item;
    }
    return in_scope ? in_scope : elsewhere;
}

const struct item *base_of(const struct outline *outline, const struct item *type, int index)
{
    for (size_t at = type->list.from; at < type->list.to; at++) {
        const struct item *base = look_up(outline, type, at);
        if (base && base->kind == ITEM_CLASS && index-- == 0)
            return base;
    }
    return NULL;
}

static bool put_word(struct buffer *out, const struct outline *outline, const struct item *user,
                     size_t at)
{
    const struct tokens *tokens = &outline->tokens;
    const struct item *item =
        token_among(tokens, at - 1, " :: ") ? NULL : look_up(outline, user, at);
    char *word = item ? full_name(item) : must_copy(token_at(tokens, at));
    put_format(out, "%s ", word);
    free(word);
    return is_reachable(item) && !token_among(tokens, at, " auto decltype \" ");
}

bool put_parameter_type(struct buffer *out, const struct outline *outline,
                        const struct item *function, const struct declaration *parameter)
{
    bool is_spelt = true;
    for (size_t at = parameter->base.from; at < parameter->declarator.to; at++)
        if (at != parameter->name_at)
            is_spelt &= put_word(out, outline, function, at);
    return is_spelt;
}
