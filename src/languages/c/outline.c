#include "languages/c/outline.h"

#include <string.h>

#include "base/text.h"

enum { DEEPEST_SCOPE = 16 };

struct scope {
    struct outline *outline;
    const struct tokens *tokens;
    const struct item *item;
    size_t end;
    int depth;
    bool is_public;
};

static void skim_scope(struct scope scope, size_t at);

static size_t find(const struct scope *scope, size_t from, const char *choices)
{
    return span_find(scope->tokens, (struct span){from, scope->end}, choices);
}

static struct item *add_item(const struct scope *scope, enum item_kind kind, size_t name_at)
{
    struct outline *outline = scope->outline;
    struct item *item = arena_allocate(&outline->tokens.arena, 1, sizeof *item);
    *item = (struct item){kind, token_at(scope->tokens, name_at), "", scope->item,
                          .is_public = scope->is_public};
    *(outline->last ? &outline->last->next : &outline->first) = item;
    outline->count++;
    return outline->last = item;
}

static struct scope scope_within(struct scope scope, const struct item *item, size_t brace)
{
    scope.item = item;
    scope.end = LESSER(token_after(scope.tokens, brace) - 1, scope.end);
    scope.depth++;
    scope.is_public = true;
    return scope;
}

/* After the semicolon or the body. In a constructor's `: a{1} {`, the first brace is no body. */
static size_t declaration_end(const struct scope *scope, size_t at)
{
    size_t end = at;
    do
        end = token_after(scope->tokens, find(scope, end, " ; { "));
    while (end < scope->end && token_among(scope->tokens, end - 1, " } ") &&
           token_among(scope->tokens, end, " , { "));
    return end;
}

static void skim_enumerators(struct scope scope, size_t at)
{
    for (; at < scope.end; at = find(&scope, at, " , ") + 1)
        if (token_is_name(scope.tokens, at))
            add_item(&scope, ITEM_ENUMERATOR, at);
}

/* If a class or an enum is defined at `*at`, moves past its body. */
static struct item *skim_type(const struct scope *scope, size_t *at)
{
    const struct tokens *tokens = scope->tokens;
    size_t key = *at;
    while (token_among(tokens, key, " typedef static const constexpr "))
        key++;
    bool is_enum = token_among(tokens, key, " enum ");
    size_t name_at = key + 1 + (is_enum && token_among(tokens, key + 1, " class struct "));
    size_t colon = name_at + token_is_name(tokens, name_at);
    colon += token_among(tokens, colon, " final ");
    size_t brace = token_among(tokens, colon, " : ") ? find(scope, colon, " { ; ") : colon;
    if (!token_among(tokens, key, " class struct union enum ") ||
        !token_among(tokens, brace, " { "))
        return NULL;
    struct item *type =
        add_item(scope, is_enum ? ITEM_ENUM : ITEM_CLASS, colon > name_at ? name_at : SIZE_MAX);
    type->list = (struct span){colon, brace};
    type->declaration.base = (struct span){key, colon};
    struct scope inner = scope_within(*scope, type, brace);
    inner.is_public = !token_among(tokens, key, " class ");
    (is_enum ? skim_enumerators : skim_scope)(inner, brace + 1);
    *at = inner.end + 1;
    return type;
}

/* The name is last, or before the first bracket, or as in (*name)[3]. */
static size_t find_name(const struct tokens *tokens, struct span span)
{
    size_t stop = span_find(tokens, span, " ( [ : ");
    if (stop < span.to && token_among(tokens, stop, " ( ") &&
        token_among(tokens, stop + 1, " * & "))
        stop = token_after(tokens, stop) - 1;
    return stop > span.from && token_is_name(tokens, stop - 1) ? stop - 1 : SIZE_MAX;
}

static struct declaration divide(const struct tokens *tokens, struct span span, size_t name_at)
{
    size_t middle = LESSER(span_find(tokens, span, " * & && ( [ "), name_at);
    return (struct declaration){{span.from, middle}, {middle, span.to}, name_at, false};
}

static size_t skim_function(const struct scope *scope, size_t from, size_t open)
{
    const struct tokens *tokens = scope->tokens;
    size_t close = token_after(tokens, open) - 1, end = declaration_end(scope, close + 1);
    if (token_among(tokens, open - 2, " ~ "))
        return end;
    bool is_qualified = token_among(tokens, open - 2, " :: ");
    struct item *function =
        add_item(scope, is_qualified ? ITEM_DEFINITION : ITEM_FUNCTION, open - 1);
    function->qualifier = is_qualified ? token_at(tokens, open - 3) : "";
    function->declaration = divide(tokens, (struct span){from, open}, open - 1);
    function->list = (struct span){open + 1, close};
    function->has_body =
        token_among(tokens, end - 1, " } ") || token_among(tokens, end - 2, " default ");
    return end;
}

static void add_variable(const struct scope *scope, struct declaration declaration,
                         struct item *defined)
{
    bool is_alias = token_among(scope->tokens, declaration.base.from, " typedef ");
    if (is_alias && defined && !*defined->name &&
        declaration.declarator.to == declaration.declarator.from + 1) {
        defined->name = token_at(scope->tokens, declaration.name_at);
        defined->is_named_by_typedef = true;
    }
    struct item *item = add_item(scope, is_alias ? ITEM_ALIAS : ITEM_VARIABLE, declaration.name_at);
    item->declaration = declaration;
    item->defined = defined;
    item->has_body = token_among(scope->tokens, declaration.declarator.to, " = { ");
}

static size_t skim_variables(const struct scope *scope, size_t from, size_t at,
                             struct item *defined)
{
    struct span base = {0};
    do {
        struct span span = {at, find(scope, at, " = { , ; ")};
        struct declaration declaration =
            divide(scope->tokens, span, find_name(scope->tokens, span));
        if (base.to == 0)
            base = (struct span){from, declaration.base.to};
        declaration.base = base;
        if (declaration.name_at != SIZE_MAX &&
            !token_among(scope->tokens, declaration.name_at - 1, " :: struct class enum union "))
            add_variable(scope, declaration, defined);
        at = find(scope, span.to, " , ; ") + 1;
    } while (at < scope->end && token_among(scope->tokens, at - 1, " , "));
    return at;
}

/* Which shows `Grid board(3);` to be a variable, and no function. */
static bool starts_argument(const struct scope *scope, size_t at)
{
    const char *word = token_at(scope->tokens, at);
    if (scope->item || !token_among(scope->tokens, token_after(scope->tokens, at - 1), " ; "))
        return false;
    if (!token_is_name(scope->tokens, at))
        return is_digit(*word) || *word == '"';
    FOR_EACH_ITEM (item, scope->outline)
        if (item->kind == ITEM_VARIABLE && !item->parent && strcmp(item->name, word) == 0)
            return true;
    return false;
}

static size_t skim_declaration(const struct scope *scope, size_t from)
{
    const struct tokens *tokens = scope->tokens;
    size_t at = from;
    struct item *defined = skim_type(scope, &at);
    size_t stop = find(scope, at, " ( = { ; operator ");
    if (token_among(tokens, stop, " ( ") && starts_argument(scope, stop + 1))
        return skim_variables(scope, from, at, defined);
    if (token_among(tokens, stop, " ( ") && token_is_name(tokens, stop - 1) &&
        !token_among(tokens, stop + 1, " * & ") && !token_among(tokens, from, " typedef "))
        return skim_function(scope, from, stop);
    if (token_among(tokens, stop, " operator ( ") && !token_among(tokens, from, " typedef "))
        return declaration_end(scope, stop);
    return skim_variables(scope, from, at, defined);
}

/* A namespace, or `extern "C" {`. */
static size_t skim_block(const struct scope *scope, size_t at)
{
    size_t brace = find(scope, at, " { ; ");
    if (!token_among(scope->tokens, brace, " { "))
        return brace + 1;
    struct scope inner = scope_within(*scope, scope->item, brace);
    for (at++; at < brace; at++)
        if (token_is_name(scope->tokens, at) && inner.depth++ < DEEPEST_SCOPE)
            inner.item = add_item(&inner, ITEM_NAMESPACE, at);
    skim_scope(inner, brace + 1);
    return inner.end + 1;
}

static size_t skim_statement(struct scope *scope, size_t at)
{
    const struct tokens *tokens = scope->tokens;
    if (token_among(tokens, at, " public protected private ") &&
        token_among(tokens, at + 1, " : ")) {
        scope->is_public = token_among(tokens, at, " public ");
        return at + 2;
    }
    if (token_among(tokens, at, " namespace ") ||
        (token_among(tokens, at, " extern ") && token_among(tokens, at + 2, " { ")))
        return skim_block(scope, at);
    if (token_among(tokens, at, " using ") && token_among(tokens, at + 2, " = "))
        add_item(scope, ITEM_ALIAS, at + 1);
    if (token_among(tokens, at, " using template friend static_assert _Static_assert "))
        return declaration_end(scope, at);
    return skim_declaration(scope, at);
}

static void skim_scope(struct scope scope, size_t at)
{
    while (at < scope.end && scope.depth < DEEPEST_SCOPE && scope.outline->count <= MOST_OUTLINED)
        at = skim_statement(&scope, at);
}

struct outline outline_read(const char *preprocessed, const char *folder)
{
    struct outline outline = {.tokens = tokens_read(preprocessed, folder)};
    skim_scope((struct scope){&outline, &outline.tokens, NULL, outline.tokens.count, 0, true}, 0);
    return outline;
}

void outline_free(struct outline *outline)
{
    tokens_free(&outline->tokens);
}

/* In `const Mark` and `std::string`, the last word is the type. */
static struct declaration read_parameter(const struct tokens *tokens, struct span whole)
{
    struct span span = {whole.from, span_find(tokens, whole, " = ")};
    size_t name_at = find_name(tokens, span), type_at = span.from;
    while (token_among(tokens, type_at, " const struct enum class "))
        type_at++;
    if (name_at == type_at || token_among(tokens, name_at - 1, " :: "))
        name_at = SIZE_MAX;
    struct declaration parameter = divide(tokens, span, name_at);
    parameter.has_default = span.to < whole.to;
    return parameter;
}

int outline_parameters(const struct outline *outline, const struct item *function,
                       struct declaration parameters[MOST_DECLARED_PARAMETERS])
{
    const struct tokens *tokens = &outline->tokens;
    struct span rest = function->list;
    int count = 0;
    if (rest.to == rest.from + 1 && token_among(tokens, rest.from, " void "))
        return 0;
    while (rest.from < rest.to) {
        size_t comma = span_find(tokens, rest, " , ");
        if (count == MOST_DECLARED_PARAMETERS || token_among(tokens, comma - 1, " . "))
            return -1;
        parameters[count++] = read_parameter(tokens, (struct span){rest.from, comma});
        rest.from = comma + 1;
    }
    return count;
}

bool item_is_main(const struct item *item)
{
    return item->kind == ITEM_FUNCTION && !item->parent && strcmp(item->name, "main") == 0;
}

bool item_is(const struct outline *outline, const struct item *item, const char *words)
{
    return span_has(&outline->tokens, item->declaration.base, words);
}

bool item_is_stored(const struct outline *outline, const struct item *item)
{
    return item->kind == ITEM_VARIABLE && !item_is(outline, item, " extern ") &&
           !span_has(&outline->tokens, item->declaration.declarator, " : & && ");
}

const char *item_keyword(const struct outline *outline, const struct item *type)
{
    return type->is_named_by_typedef ? "" : token_at(&outline->tokens, type->declaration.base.from);
}

const char *item_file(const struct outline *outline, const struct item *item)
{
    size_t at = item->declaration.base.from;
    return at < outline->tokens.count ? outline->tokens.items[at].file : "";
}
