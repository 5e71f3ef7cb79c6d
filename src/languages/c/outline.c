#include "languages/c/outline.h"

#include "base/text.h"

enum { DEEPEST_SCOPE = 16 };

/* A body that is being skimmed. Each skim_ function moves `at` past what it has read. */
struct scope {
    struct outline *outline;
    const struct item *item;
    const struct token *at, *end;
    int depth;
    bool is_public;
};

static void skim_scope(struct scope *scope);

static const struct token *find(const struct scope *scope, const struct token *from,
                                const char *choices)
{
    return span_find((struct span){from, scope->end}, choices);
}

/* What `span` declares, under a name that may be NULL. */
static struct item declared(enum item_kind kind, struct span span, const struct token *name)
{
    const struct token *middle = span_find(span, " * & && ( [ ");
    middle = name ? LESSER(middle, name) : middle;
    return (struct item){kind,
                         name ? name->text : "",
                         name,
                         .base = {span.from, middle},
                         .declarator = {middle, span.to},
                         .keyword = ""};
}

static struct item *add_item(const struct scope *scope, struct item item)
{
    struct outline *outline = scope->outline;
    struct item *kept = arena_allocate(&outline->tokens.arena, 1, sizeof item);
    *kept = item;
    kept->parent = scope->item;
    kept->is_public = scope->is_public;
    *(outline->last ? &outline->last->next : &outline->first) = kept;
    outline->count++;
    return outline->last = kept;
}

static struct item *add_name(const struct scope *scope, enum item_kind kind,
                             const struct token *name)
{
    return add_item(scope, declared(kind, (struct span){name, name}, name));
}

/* Moves past the body that `brace` opens, and returns it. */
static struct scope take_body(struct scope *scope, const struct token *brace)
{
    const struct token *end = LESSER(token_after(brace) - 1, scope->end);
    scope->at = end + 1;
    return (struct scope){scope->outline, scope->item, brace + 1, end, scope->depth + 1, true};
}

/* Past the semicolon or the body. In a constructor's `: a{1} {`, the first brace is no body. */
static void skip_declaration(struct scope *scope, const struct token *at)
{
    do
        at = token_after(find(scope, at, " ; { "));
    while (at < scope->end && token_among(at - 1, " } ") && token_among(at, " , { "));
    scope->at = at;
}

static void skim_enumerators(struct scope *scope)
{
    for (; scope->at < scope->end; scope->at = find(scope, scope->at, " , ") + 1)
        if (token_is_name(scope->at))
            add_name(scope, ITEM_ENUMERATOR, scope->at);
}

/* NULL unless a class or an enum is defined here. */
static struct item *skim_type(struct scope *scope)
{
    const struct token *key = scope->at;
    while (token_among(key, " typedef static const constexpr "))
        key++;
    bool is_enum = token_among(key, " enum ");
    const struct token *name = key + 1 + (is_enum && token_among(key + 1, " class struct "));
    const struct token *colon = name + token_is_name(name);
    colon += token_among(colon, " final ");
    const struct token *brace = token_among(colon, " : ") ? find(scope, colon, " { ; ") : colon;
    if (!token_among(key, " class struct union enum ") || !token_among(brace, " { "))
        return NULL;
    struct item *type =
        add_item(scope, declared(is_enum ? ITEM_ENUM : ITEM_CLASS, (struct span){key, colon},
                                 colon > name ? name : NULL));
    type->keyword = key->text;
    type->bases = (struct span){colon, brace};
    struct scope body = take_body(scope, brace);
    body.item = type;
    body.is_public = !token_among(key, " class ");
    (is_enum ? skim_enumerators : skim_scope)(&body);
    return type;
}

/* The name is last, or before the first bracket, or as in (*name)[3]. */
static const struct token *find_name(struct span span)
{
    const struct token *stop = span_find(span, " ( [ : ");
    if (stop < span.to && token_among(stop, " ( ") && token_among(stop + 1, " * & "))
        stop = token_after(stop) - 1;
    return stop > span.from && token_is_name(stop - 1) ? stop - 1 : NULL;
}

/* In `const Mark` and `std::string`, the last word is the type. */
static struct item read_parameter(struct span whole)
{
    struct span span = {whole.from, span_find(whole, " = ")};
    const struct token *name = find_name(span), *type = span.from;
    while (token_among(type, " const struct enum class "))
        type++;
    bool is_named = name && name != type && !token_among(name - 1, " :: ");
    struct item parameter = declared(ITEM_VARIABLE, span, is_named ? name : NULL);
    parameter.has_body = span.to < whole.to;
    return parameter;
}

static void read_parameters(struct item *function, struct span list, struct arena *arena)
{
    struct item parameters[MOST_DECLARED_PARAMETERS];
    size_t count = 0;
    if (list.to == list.from + 1 && token_among(list.from, " void "))
        return;
    function->parameter_count = -1;
    for (const struct token *comma; list.from < list.to; list.from = comma + 1) {
        comma = span_find(list, " , ");
        if (count == MOST_DECLARED_PARAMETERS || token_among(comma - 1, " . "))
            return;
        parameters[count++] = read_parameter((struct span){list.from, comma});
    }
    function->parameters = memcpy(arena_allocate(arena, count, sizeof *parameters), parameters,
                                  count * sizeof *parameters);
    function->parameter_count = (int)count;
}

static void skim_function(struct scope *scope, const struct token *from, const struct token *open)
{
    const struct token *name = open - 1, *close = token_after(open) - 1;
    skip_declaration(scope, close + 1);
    if (token_among(name - 1, " ~ "))
        return;
    enum item_kind kind = token_among(name - 1, " :: ") ? ITEM_DEFINITION : ITEM_FUNCTION;
    struct item *function = add_item(scope, declared(kind, (struct span){from, open}, name));
    function->has_body =
        token_among(scope->at - 1, " } ") || token_among(scope->at - 2, " default ");
    read_parameters(function, (struct span){open + 1, close}, &scope->outline->tokens.arena);
}

static void skim_variables(struct scope *scope, const struct token *from, struct item *defined)
{
    enum item_kind kind = token_among(from, " typedef ") ? ITEM_ALIAS : ITEM_VARIABLE;
    const struct token *base_end = NULL;
    do {
        struct span span = {scope->at, find(scope, scope->at, " = { , ; ")};
        struct item item = declared(kind, span, find_name(span));
        base_end = base_end ? base_end : item.base.to;
        item.base = (struct span){from, base_end};
        item.defined = defined;
        item.has_body = token_among(span.to, " = { ");
        scope->at = find(scope, span.to, " , ; ") + 1;
        if (!item.name_at || token_among(item.name_at - 1, " :: struct class enum union "))
            continue;
        if (kind == ITEM_ALIAS && defined && !*defined->name &&
            item.declarator.from + 1 == span.to) {
            defined->name = item.name;
            defined->keyword = "";
        }
        add_item(scope, item);
    } while (scope->at < scope->end && token_among(scope->at - 1, " , "));
}

/* Which shows `Grid board(3);` to be a variable, and no function. */
static bool opens_arguments(const struct scope *scope, const struct token *open)
{
    const char *word = open[1].text;
    if (scope->item || !token_among(token_after(open), " ; "))
        return false;
    FOR_EACH_ITEM (item, scope->outline)
        if (item->kind == ITEM_VARIABLE && !item->parent && strcmp(item->name, word) == 0)
            return true;
    return is_digit(*word) || *word == '"';
}

static void skim_declaration(struct scope *scope)
{
    const struct token *from = scope->at;
    struct item *defined = skim_type(scope);
    const struct token *stop = find(scope, scope->at, " ( = { ; operator ");
    bool is_open = token_among(stop, " ( ");
    if (token_among(from, " typedef ") || !token_among(stop, " operator ( ") ||
        (is_open && opens_arguments(scope, stop)))
        skim_variables(scope, from, defined);
    else if (is_open && token_is_name(stop - 1) && !token_among(stop + 1, " * & "))
        skim_function(scope, from, stop);
    else
        skip_declaration(scope, stop);
}

/* A namespace, or `extern "C" {`. */
static void skim_block(struct scope *scope)
{
    const struct token *name = scope->at, *brace = find(scope, name, " { ; ");
    scope->at = brace + 1;
    if (!token_among(brace, " { "))
        return;
    struct scope body = take_body(scope, brace);
    while (++name < brace)
        if (token_is_name(name) && body.depth++ < DEEPEST_SCOPE)
            body.item = add_name(&body, ITEM_NAMESPACE, name);
    skim_scope(&body);
}

static void skim_scope(struct scope *scope)
{
    while (scope->at < scope->end && scope->depth < DEEPEST_SCOPE &&
           scope->outline->count <= MOST_OUTLINED) {
        const struct token *at = scope->at;
        if (token_among(at, " public protected private ") && token_among(at + 1, " : ")) {
            scope->is_public = token_among(at, " public ");
            scope->at += 2;
        } else if (token_among(at, " namespace ") ||
                   (token_among(at, " extern ") && token_among(at + 2, " { "))) {
            skim_block(scope);
        } else if (token_among(at, " using template friend static_assert _Static_assert ")) {
            if (token_among(at, " using ") && token_among(at + 2, " = "))
                add_name(scope, ITEM_ALIAS, at + 1);
            skip_declaration(scope, at);
        } else {
            skim_declaration(scope);
        }
    }
}

struct outline outline_read(const char *preprocessed, const char *folder)
{
    struct outline outline = {.tokens = tokens_read(preprocessed, folder)};
    struct span all = outline.tokens.all;
    skim_scope(&(struct scope){&outline, NULL, all.from, all.to, .is_public = true});
    return outline;
}

bool item_is_main(const struct item *item)
{
    return item->kind == ITEM_FUNCTION && !item->parent && strcmp(item->name, "main") == 0;
}

bool item_is_stored(const struct item *item)
{
    return item->kind == ITEM_VARIABLE && !span_has(item->base, " extern ") &&
           !span_has(item->declarator, " : & && ");
}
