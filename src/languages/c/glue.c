/* The frame of any glue, and the glue for C: invokers, and descriptions of types. */
#include "languages/c/glue.h"

#include "languages/c/signature.h"

/* Macros that begin with an underscore configure the library, and must stay as they are. */
void put_glue(struct buffer *out, const struct outline *outline, struct project *project,
              glue_generator *generate)
{
    struct glue glue = {outline, project, .out = out};
    const struct strvec *macros = &outline->tokens.macros;
    for (size_t i = 0; i < macros->count; i++)
        if (*macros->items[i] != '_')
            put_format(out, "#undef %s\n", macros->items[i]);
    generate(&glue);
    put_format(out,
               "GJ_UNOPTIMIZED static void gj_bind(void)\n{\n%s}\n"
               "__attribute__((constructor)) static void gj_on_load(void)\n"
               "{\n    gj_register(gj_bind);\n}\n",
               buffer_text(&glue.bindings));
    buffer_free(&glue.bindings);
    arena_free(&glue.arena);
}

bool glue_claim(struct glue *glue, const char *name)
{
    bool is_new = !strvec_contains(&glue->project->glued, name);
    if (is_new)
        strvec_add(&glue->project->glued, name);
    return is_new;
}

/* `<<` and `>>` are two tokens each, so no space may follow an angle bracket. */
static const char *spell_tokens(struct glue *glue, struct span span)
{
    struct buffer code = {0};
    for (const struct token *at = span.from; at < span.to; at++)
        if (!token_among(at, " static extern inline register typedef const constexpr "))
            put_format(&code, "%s%s", at->text, token_among(at, " < > ") ? "" : " ");
    return arena_take(&glue->arena, &code);
}

static const char *spell_base(struct glue *glue, struct type type)
{
    if (type.item && *type.name)
        return CODE(glue, "%s %s", type.item->keyword, type.name);
    return type.base == GJ_ENUM ? "int" : spell_tokens(glue, type.words);
}

static bool has_size(struct type type)
{
    return type.base > GJ_VOID && (type.base != GJ_CLASS || type.item);
}

/* This and describe_type() give an expression whose value is the runtime's `struct gj_type`. */
static const char *describe_base(struct glue *glue, struct type type)
{
    const char *size = has_size(type) ? CODE(glue, "sizeof(%s)", spell_base(glue, type)) : "0";
    if (*type.name)
        return CODE(glue, "gj_named(%d, \"%s\", %s)", type.base, type.name, size);
    bool is_unsigned = type.base == GJ_INT &&
                       span_has(type.words, " unsigned size_t uint8_t uint16_t uint32_t uint64_t ");
    return CODE(glue, "gj_basic(%d, %s)", is_unsigned ? GJ_UNSIGNED : type.base, size);
}

/* Any other name in a parameter's dimension is another parameter, which the glue cannot see. */
static bool is_constant(const struct outline *outline, struct span count)
{
    for (const struct token *at = count.from; at < count.to; at++) {
        bool is_known = !token_is_name(at) && *at->text != '"';
        for (const struct item *item = outline->first; item && !is_known; item = item->next)
            is_known = item->kind == ITEM_ENUMERATOR && strcmp(item->name, at->text) == 0;
        if (!is_known)
            return false;
    }
    return count.from < count.to;
}

/*
 * `variable` is an expression of this type, or NULL for a parameter or a result. In those, a
 * `char *` is a string; in a variable it may be a row of a board, with no NUL.
 */
static const char *describe_type(struct glue *glue, struct type type, const char *variable)
{
    if (type.depth == 0)
        return describe_base(glue, type);
    struct layer layer = type.layers[--type.depth];
    if (layer.is_pointer && type_is(type, GJ_CHAR, 0) && (type.is_const || !variable))
        return "gj_basic(GJ_C_STRING, sizeof(char *))";
    const char *first = variable ? CODE(glue, "%s[0]", variable) : NULL;
    const char *item = describe_type(glue, type, first);
    if (layer.is_pointer)
        return CODE(glue, "gj_pointer(%s)", item);
    if (variable)
        return CODE(glue, "gj_array(%s, sizeof %s / sizeof %s)", item, variable, first);
    return CODE(glue, "gj_array(%s, %s)", item,
                is_constant(glue->outline, layer.count) ? spell_tokens(glue, layer.count) : "0");
}

/* Defines a `gj_invoker` and returns its name; or "0" if a parameter's type is not known. */
static const char *add_invoker(struct glue *glue, const struct signature *signature)
{
    const char *arguments = "";
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->formals[i].type;
        if (type.depth == 0 && !has_size(type))
            return "0";
        arguments = CODE(glue, "%s%s*(%s*)gj_given[%d]", arguments, i > 0 ? ", " : "",
                         type.depth > 0 ? "void *" : spell_base(glue, type), i);
    }
    const char *name = CODE(glue, "gj_call%d", ++glue->serial);
    put_format(glue->out, "GJ_UNOPTIMIZED static void *%s(void **gj_given, int gj_count)\n", name);
    if (signature->result.depth > 0 || has_size(signature->result))
        put_format(glue->out,
                   "{\n    __auto_type gj_result = %s(%s);\n    return __builtin_memcpy("
                   "gj_scratch(sizeof gj_result), (void *)&gj_result, sizeof gj_result);\n}\n",
                   signature->name, arguments);
    else
        put_format(glue->out, "{\n    %s(%s);\n    return 0;\n}\n", signature->name, arguments);
    return name;
}

static void bind_routine(struct glue *glue, const struct item *item,
                         const struct signature *signature, const char *invoker)
{
    put_format(&glue->bindings, "    gj_add_routine(%d, \"%s\", %s, \"%s\", %s, %s);\n",
               signature->role, item->base.from->file,
               signature->role == GJ_FUNCTION ? "0" : describe_base(glue, signature->owner),
               signature->name, describe_type(glue, signature->result, NULL), invoker);
    for (int i = 0; i < signature->count; i++) {
        struct formal formal = signature->formals[i];
        if (formal.type.depth > 0) /* an array decays */
            formal.type.layers[formal.type.depth - 1].is_pointer = true;
        put_format(&glue->bindings, "    gj_add_parameter(\"%s\", %s, %d, 0);\n", formal.name,
                   describe_type(glue, formal.type, NULL), formal.use);
    }
}

/* In `(int **a, int b)`, `b` may be a list's length or a row of a board. Both are offered. */
static void bind_function(struct glue *glue, const struct item *function)
{
    struct signature signature;
    if (!signature_read(&signature, glue->outline, function) || !glue_claim(glue, function->name))
        return;
    const char *invoker = add_invoker(glue, &signature);
    struct signature folded = signature;
    if (signature_fold(&folded, glue->outline))
        bind_routine(glue, function, &folded, invoker);
    bind_routine(glue, function, &signature, invoker);
}

/* A flexible array member is left out, since it has no size. */
static void bind_field(struct glue *glue, const struct item *field, const char *owner)
{
    struct type type = type_of(glue->outline, field);
    struct layer outer = type.layers[GREATER(type.depth - 1, 0)];
    if (type.depth > 0 && !outer.is_pointer && outer.count.from >= outer.count.to)
        return;
    put_format(&glue->bindings, "    gj_add_field(%s, \"%s\", %s, __builtin_offsetof(%s, %s));\n",
               describe_base(glue, type_defined_by(field->parent)), field->name,
               describe_type(glue, type, CODE(glue, "((%s *)0)->%s", owner, field->name)), owner,
               field->name);
}

static void bind_struct(struct glue *glue, const struct item *item)
{
    struct type type = type_defined_by(item);
    struct signature implicit = {item->name, GJ_IMPLICIT, type, type, 1, {{"", type, GJ_SELF}}};
    const char *name = spell_base(glue, type);
    if (!glue_claim(glue, name))
        return;
    for (const struct item *field = item->next; field && field->parent; field = field->next)
        if (field->parent == item && item_is_stored(field))
            bind_field(glue, field, name);
    bind_routine(glue, item, &implicit, "gj_leave_zeroed");
}

static void bind_global(struct glue *glue, const struct item *global)
{
    struct type type = type_of(glue->outline, global);
    put_format(&glue->bindings, "    gj_add_variable(0, \"%s\", %s, (void *)&%s);\n", global->name,
               describe_type(glue, type, global->name), global->name);
}

void generate_c_glue(struct glue *glue)
{
    put_text(glue->out,
             "#include <gridjudge.h>\n"
             "static void *gj_leave_zeroed(void **gj_given, int gj_count) { return 0; }\n");
    FOR_EACH_ITEM (item, glue->outline) {
        if (item->kind == ITEM_FUNCTION && item->has_body && !item_is_main(item))
            bind_function(glue, item);
        else if (item->kind == ITEM_CLASS && *item->name)
            bind_struct(glue, item);
        else if (item->kind == ITEM_ENUMERATOR && glue_claim(glue, item->name))
            put_format(&glue->bindings, "    gj_add_member(%s, \"%s\", %s);\n",
                       describe_base(glue, type_defined_by(item->parent)), item->name, item->name);
        else if (!item->parent && !glue->project->is_minimal && item_is_stored(item) &&
                 glue_claim(glue, item->name))
            bind_global(glue, item);
    }
}
