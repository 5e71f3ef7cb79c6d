/* Glue for C: a function that makes each call, and lines that describe types and variables. */
#include "languages/c/glue.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "languages/c/signature.h"

struct glue {
    const struct outline *outline;
    struct project *project;
    struct buffer *out;
    struct buffer bindings;
    int serial; /* of the last invoker */
};

/* Each sign is a token, so the two of `<<` must not be parted. */
static void put_tokens(struct buffer *out, const struct tokens *tokens, struct span span)
{
    for (size_t at = span.from; at < span.to; at++)
        if (!token_among(tokens, at, " static extern inline register typedef const constexpr "))
            put_format(out, "%s%s", token_at(tokens, at),
                       token_among(tokens, at, " < > ") ? "" : " ");
}

static bool has_size(struct type type)
{
    return type.base > BASE_VOID && (type.base != BASE_STRUCT || type.item);
}

static void put_base(struct buffer *out, const struct tokens *tokens, struct type type)
{
    const struct item *item = type.item;
    if (item && *item->name)
        put_format(out, "%s %s",
                   item->is_named_by_typedef ? "" : token_at(tokens, item->declaration.base.from),
                   item->name);
    else if (type.base == BASE_ENUM)
        put_text(out, "int");
    else
        put_tokens(out, tokens, type.words);
}

static void describe_base(struct glue *glue, struct type type)
{
    static const char *const kinds[] = {"OTHER", "VOID", "BOOL", "CHAR",
                                        "INT",   "ENUM", "REAL", "CLASS"};
    const struct tokens *tokens = &glue->outline->tokens;
    struct buffer *out = &glue->bindings;
    bool is_unsigned =
        type.base == BASE_INT &&
        span_has(tokens, type.words, " unsigned size_t uint8_t uint16_t uint32_t uint64_t ");
    if (*type.name)
        put_format(out, "gj_named(GJ_%s, \"%s\", ", kinds[type.base], type.name);
    else
        put_format(out, "gj_basic(GJ_%s, ", is_unsigned ? "UNSIGNED" : kinds[type.base]);
    put_text(out, has_size(type) ? "sizeof(" : "(0");
    if (has_size(type))
        put_base(out, tokens, type);
    put_text(out, "))");
}

/* Any other name in a parameter's dimension is another parameter, which the glue cannot see. */
static bool is_constant(const struct outline *outline, struct span count)
{
    for (size_t at = count.from; at < count.to; at++) {
        const char *word = token_at(&outline->tokens, at);
        bool is_known = !token_is_name(&outline->tokens, at) && *word != '"';
        for (const struct item *item = outline->first; item && !is_known; item = item->next)
            is_known = item->kind == ITEM_ENUMERATOR && strcmp(item->name, word) == 0;
        if (!is_known)
            return false;
    }
    return count.from < count.to;
}

/*
 * `variable` is an expression of this type, or NULL for a parameter or a result. In those a `char
 * *` is a text; in a variable it may be a row of a board, with no NUL.
 */
static void describe_type(struct glue *glue, struct type type, const char *variable)
{
    struct buffer *out = &glue->bindings;
    if (type.depth == 0) {
        describe_base(glue, type);
        return;
    }
    struct layer layer = type.layers[--type.depth];
    if (layer.is_pointer && type_is(type, BASE_CHAR, 0) && (type.is_const || !variable)) {
        put_text(out, "gj_basic(GJ_C_STRING, sizeof(char *))");
        return;
    }
    char *item = variable ? text_format("%s[0]", variable) : NULL;
    put_text(out, layer.is_pointer ? "gj_pointer(" : "gj_array(");
    describe_type(glue, type, item);
    if (!layer.is_pointer && variable) {
        put_format(out, ", sizeof %s / sizeof %s", variable, item);
    } else if (!layer.is_pointer) {
        put_text(out, is_constant(glue->outline, layer.count) ? ", " : ", 0");
        if (is_constant(glue->outline, layer.count))
            put_tokens(out, &glue->outline->tokens, layer.count);
    }
    put_char(out, ')');
    free(item);
}

static void describe_owner(struct glue *glue, const struct signature *signature)
{
    if (signature->calling == AS_FUNCTION)
        put_char(&glue->bindings, '0');
    else
        describe_base(glue, signature->owner);
}

static bool is_callable(const struct signature *signature)
{
    for (int i = 0; i < signature->count; i++)
        if (signature->formals[i].type.depth == 0 && !has_size(signature->formals[i].type))
            return false;
    return true;
}

static void put_invoker(struct glue *glue, const struct signature *signature)
{
    struct buffer *out = glue->out;
    bool returns = signature->result.depth > 0 || has_size(signature->result);
    put_format(out,
               "GJ_UNOPTIMIZED static void *gj_call%d(void **gj_given, int gj_count)\n{\n    %s%s(",
               ++glue->serial, returns ? "__auto_type gj_result = " : "", signature->name);
    for (int i = 0; i < signature->count; i++) {
        put_text(out, i > 0 ? ", *(" : "*(");
        if (signature->formals[i].type.depth > 0)
            put_text(out, "void *");
        else
            put_base(out, &glue->outline->tokens, signature->formals[i].type);
        put_format(out, "*)gj_given[%d]", i);
    }
    put_format(out, ");\n    return %s;\n}\n",
               returns ? "__builtin_memcpy(gj_scratch(sizeof gj_result), (void *)&gj_result, "
                         "sizeof gj_result)"
                       : "0");
}

static void bind_routine(struct glue *glue, const struct signature *signature, const char *file)
{
    static const char *const roles[] = {"FUNCTION", "METHOD", "FACTORY", "INITIALIZER", "IMPLICIT"};
    static const char *const uses[] = {"READ",        "COUNTED", "SELF",          "LENGTH",
                                       "ROW_LENGTHS", "WIDTH",   "RESULT_LENGTH", "RESULTS"};
    struct buffer *out = &glue->bindings;
    put_format(out, "    gj_add_routine(GJ_%s, \"%s\", ", roles[signature->calling], file);
    describe_owner(glue, signature);
    put_format(out, ", \"%s\", ", signature->name);
    describe_type(glue, signature->result, NULL);
    if (signature->calling == AS_IMPLICIT || !is_callable(signature))
        put_text(out, signature->calling == AS_IMPLICIT ? ", gj_leave_zeroed);\n" : ", 0);\n");
    else
        put_format(out, ", gj_call%d);\n", glue->serial);
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->formals[i].type;
        if (type.depth > 0)
            type.layers[type.depth - 1].is_pointer = true;
        put_format(out, "    gj_add_parameter(\"%s\", ", signature->formals[i].name);
        describe_type(glue, type, NULL);
        put_format(out, ", GJ_%s, 0);\n", uses[signature->formals[i].use]);
    }
}

/* In `(int **a, int b)`, `b` may be a list's length or a row of a board. Both are offered. */
static void glue_function(struct glue *glue, const struct item *function)
{
    const char *file = item_file(glue->outline, function);
    struct signature signature;
    if (!signature_read(&signature, glue->outline, function) ||
        signature.calling == AS_DESTRUCTOR || !project_claim(glue->project, function->name))
        return;
    if (is_callable(&signature))
        put_invoker(glue, &signature);
    struct signature folded = signature;
    if (signature_fold(&folded, glue->outline))
        bind_routine(glue, &folded, file);
    bind_routine(glue, &signature, file);
}

/* An array that ends a struct and has no count has no size either. */
static void glue_field(struct glue *glue, const struct item *field, const char *owner)
{
    struct type type = type_of(glue->outline, &field->declaration, field->defined);
    struct layer outer = type.layers[GREATER(type.depth - 1, 0)];
    if (type.depth > 0 && !outer.is_pointer && outer.count.from >= outer.count.to)
        return;
    char *variable = text_format("((%s *)0)->%s", owner, field->name);
    put_text(&glue->bindings, "    gj_add_field(");
    describe_base(glue, type_defined_by(field->parent));
    put_format(&glue->bindings, ", \"%s\", ", field->name);
    describe_type(glue, type, variable);
    put_format(&glue->bindings, ", __builtin_offsetof(%s, %s));\n", owner, field->name);
    free(variable);
}

static void glue_struct(struct glue *glue, const struct item *item)
{
    struct type type = type_defined_by(item);
    struct signature implicit = {item->name, AS_IMPLICIT, type, type, 1, {{"", type, USE_SELF}}};
    struct buffer spelt = {0};
    put_base(&spelt, &glue->outline->tokens, type);
    if (project_claim(glue->project, buffer_text(&spelt))) {
        for (const struct item *field = item->next; field && field->parent; field = field->next)
            if (field->parent == item && item_is_stored(glue->outline, field))
                glue_field(glue, field, spelt.data);
        bind_routine(glue, &implicit, item_file(glue->outline, item));
    }
    buffer_free(&spelt);
}

static void glue_member(struct glue *glue, const struct item *member)
{
    put_text(&glue->bindings, "    gj_add_member(");
    describe_base(glue, type_defined_by(member->parent));
    put_format(&glue->bindings, ", \"%s\", %s);\n", member->name, member->name);
}

static void glue_global(struct glue *glue, const struct item *global)
{
    put_format(&glue->bindings, "    gj_add_variable(0, \"%s\", ", global->name);
    describe_type(glue, type_of(glue->outline, &global->declaration, global->defined),
                  global->name);
    put_format(&glue->bindings, ", (void *)&%s);\n", global->name);
}

void put_c_glue(struct buffer *out, const struct outline *outline, struct project *project)
{
    struct glue glue = {outline, project, .out = out};
    put_text(out, "#include <gridjudge.h>\n"
                  "static void *gj_leave_zeroed(void **gj_given, int gj_count) { return 0; }\n");
    FOR_EACH_ITEM (item, outline) {
        if (item->kind == ITEM_FUNCTION && item->has_body && !item_is_main(item))
            glue_function(&glue, item);
        else if (item->kind == ITEM_CLASS && *item->name)
            glue_struct(&glue, item);
        else if (item->kind == ITEM_ENUMERATOR && project_claim(project, item->name))
            glue_member(&glue, item);
        else if (!item->parent && !project->is_cautious && item_is_stored(outline, item) &&
                 project_claim(project, item->name))
            glue_global(&glue, item);
    }
    put_format(out, "GJ_UNOPTIMIZED static void gj_bind(void)\n{\n%s}\n",
               buffer_text(&glue.bindings));
    buffer_free(&glue.bindings);
}
