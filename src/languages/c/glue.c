/* Glue for C: a function that makes each call or reads each field, and a line that binds it. */
#include "languages/c/glue.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "languages/c/signature.h"

struct glue {
    const struct outline *outline;
    struct project *project;
    struct buffer *out;
    struct buffer bindings;
    struct strvec built, used; /* the structs that have a constructor, and a method */
    int serial;
};

static void put_size(struct glue *glue, struct type type)
{
    put_text(glue->out, "sizeof(");
    if (type.base == BASE_STRUCT)
        put_text(glue->out, "int");
    else
        put_tokens(glue->out, glue->outline, type.words);
    put_char(glue->out, ')');
}

/* A width that is not a plain number may name a parameter, which the glue cannot see. */
static void put_width(struct glue *glue, struct type type, int given)
{
    const struct tokens *tokens = &glue->outline->tokens;
    if (type.base == BASE_STRUCT)
        put_integer(glue->out, type_int_fields(glue->outline, type));
    else if (type_depth(type) == 1)
        put_char(glue->out, '1');
    else if (token_is_name(tokens, type.width.from))
        put_format(glue->out, "gj_count(gj_first(gj_given[%d]))", given);
    else
        put_tokens(glue->out, glue->outline, type.width);
}

static void put_list(struct glue *glue, struct type type, int given)
{
    bool is_rows = type_depth(type) == 2 && type.pointers > 0;
    put_format(glue->out, "gj_%s(gj_given[%d], ", is_rows ? "rows" : "table", given);
    put_size(glue, type);
    if (!is_rows) {
        put_text(glue->out, ", ");
        put_width(glue, type, given);
    }
    put_char(glue->out, ')');
}

static void put_value(struct glue *glue, struct type type, int given)
{
    if (type.base != BASE_STRUCT) {
        put_format(glue->out, "gj_%s(gj_given[%d])", type_depth(type) ? "text" : "number", given);
        return;
    }
    put_text(glue->out, "*(");
    put_struct_name(glue->out, type.item);
    put_format(glue->out, " *)gj_table(gj_given[%d], sizeof(int), 1)", given);
}

static void put_self(struct glue *glue, struct type type)
{
    if (type_depth(type) == 0) {
        put_text(glue->out, "*(");
        put_tokens(glue->out, glue->outline, type.words);
        put_text(glue->out, "*)");
    }
    put_text(glue->out, "*gj_self");
}

static bool is_given(enum use use)
{
    return use == USE_UNKNOWN || use == USE_VALUE || use == USE_LIST;
}

static int given_index(const struct signature *signature, int index)
{
    int given = 0;
    for (int i = 0; i < index; i++)
        given += is_given(signature->formals[i].use);
    return given;
}

static void put_argument(struct glue *glue, const struct signature *signature, int index)
{
    const struct formal *formal = &signature->formals[index];
    int list = given_index(signature, signature_find(signature, USE_LIST));
    if (formal->use == USE_VALUE) {
        put_value(glue, formal->type, given_index(signature, index));
    } else if (formal->use == USE_LIST) {
        put_list(glue, formal->type, list);
    } else if (formal->use == USE_SELF) {
        put_self(glue, formal->type);
    } else if (formal->use == USE_ROW_LENGTHS) {
        put_format(glue->out, "gj_row_lengths(gj_given[%d], ", list);
        put_size(glue, formal->type);
        put_char(glue->out, ')');
    } else if (formal->use == USE_WIDTH) {
        put_format(glue->out, "gj_count(gj_first(gj_given[%d]))", list);
    } else if (formal->use == USE_LENGTH) {
        put_text(glue->out, "gj_length");
    } else {
        put_format(glue->out, "gj_out%d", index);
    }
}

static void put_preparation(struct glue *glue, const struct signature *signature)
{
    int list = signature_find(signature, USE_LIST);
    if (list >= 0)
        put_format(glue->out, "    long gj_length = gj_count(gj_given[%d]);\n",
                   given_index(signature, list));
    for (int i = 0; i < signature->count; i++) {
        if (signature->formals[i].use < USE_RESULT_LENGTH)
            continue;
        put_tokens(glue->out, glue->outline, signature->formals[i].type.words);
        put_format(glue->out, "*gj_out%d = gj_zeroed((gj_length + 1) * sizeof *gj_out%d);\n", i, i);
    }
    if (signature->calling == AS_INITIALIZER) {
        put_text(glue->out, "    *gj_self = gj_zeroed(sizeof(");
        put_tokens(glue->out, glue->outline, signature->owner.words);
        put_text(glue->out, "));\n");
    }
}

static void put_observing_list(struct glue *glue, const struct signature *signature, int results)
{
    int length = signature_find(signature, USE_RESULT_LENGTH);
    struct type type = results < 0 ? signature->result : signature->formals[results].type;
    char *item =
        results < 0 ? must_copy("gj_result[gj_i]") : text_format("gj_out%d[gj_i]", results);
    type.pointers = type_depth(type) - 1;
    type.dimensions = 0;
    if (length >= 0)
        put_format(glue->out, "gj_length = *gj_out%d; ", length);
    put_text(glue->out, "gj_open_list(0); for (long gj_i = 0; gj_i < gj_length; gj_i++) { ");
    put_observing(glue->out, item, type, true);
    put_text(glue->out, " } gj_close_list();");
    free(item);
}

/* Without a length of its own, a result has an item for each that was given. */
static bool returns_list(const struct signature *signature)
{
    struct type type = signature->result;
    return signature_find(signature, USE_RESULT_LENGTH) >= 0 ||
           (signature_find(signature, USE_LIST) >= 0 && type.pointers > 0 &&
            !type_is(type, BASE_CHAR, 1) && type.base != BASE_STRUCT);
}

static void put_conclusion(struct glue *glue, const struct signature *signature)
{
    int results = signature_find(signature, USE_RESULTS);
    if (signature->calling == AS_INITIALIZER)
        return;
    if (signature->calling == AS_FACTORY)
        put_text(glue->out, signature->result.pointers > 0
                                ? "*gj_self = (void *)gj_result;"
                                : "*gj_self = __builtin_memcpy(gj_zeroed(sizeof gj_result), "
                                  "&gj_result, sizeof gj_result);");
    else if (results >= 0 || (returns_list(signature) && signature->result.base > BASE_VOID))
        put_observing_list(glue, signature, results);
    else if (type_is(signature->result, BASE_VOID, 0))
        put_text(glue->out, "gj_put_null();");
    else
        put_observing(glue->out, "gj_result", signature->result, true);
}

static void put_invoker(struct glue *glue, const struct signature *signature)
{
    put_format(glue->out,
               "static void gj_call%d(void **gj_self, const gj_value *gj_given, int gj_n)\n{\n",
               ++glue->serial);
    put_preparation(glue, signature);
    put_format(glue->out, "    %s%s(",
               type_is(signature->result, BASE_VOID, 0) ? "" : "__auto_type gj_result = ",
               signature->name);
    for (int i = 0; i < signature->count; i++) {
        put_text(glue->out, i > 0 ? ", " : "");
        put_argument(glue, signature, i);
    }
    put_text(glue->out, ");\n    ");
    put_conclusion(glue, signature);
    put_text(glue->out, "\n}\n");
}

static void put_type_fact(struct buffer *out, const struct formal *formal)
{
    struct type type = formal->type;
    if (formal->use == USE_UNKNOWN)
        put_text(out, "other");
    else if (formal->use == USE_LIST)
        put_text(out, type.base == BASE_CHAR       ? "[text]"
                      : type_is(type, BASE_INT, 1) ? "[int]"
                                                   : "[[int]]");
    else if (type.base == BASE_ENUM)
        put_format(out, "enum:%s", type.name);
    else if (type.base == BASE_CHAR)
        put_text(out, type_depth(type) ? "text" : "char");
    else
        put_text(out, type.base == BASE_STRUCT ? "[int]" : type.base == BASE_BOOL ? "bool" : "int");
}

static void bind_routine(struct glue *glue, const struct signature *signature, bool is_callable)
{
    static const char *const kinds[] = {"function", "method", "constructor", "constructor"};
    struct buffer *out = &glue->bindings;
    const char *owner = signature->calling == AS_FUNCTION ? "" : signature->owner.name;
    char *name = signature->calling == AS_METHOD ? signature_method_name(signature)
                                                 : must_copy(*owner ? owner : signature->name);
    bool is_void =
        type_is(signature->result, BASE_VOID, 0) && signature_find(signature, USE_RESULTS) < 0;
    put_format(out, "    gj_add_routine(\"%s\", \"%s\", \"%s\", \"%s\", %s%d);\n",
               kinds[signature->calling], owner, name, is_void ? "void" : "any",
               is_callable ? "gj_call" : "", is_callable ? glue->serial : 0);
    for (int i = 0; i < signature->count; i++) {
        if (!is_given(signature->formals[i].use))
            continue;
        put_format(out, "    gj_add_parameter(\"%s\", \"", signature->formals[i].name);
        put_type_fact(out, &signature->formals[i]);
        put_text(out, "\", 0);\n");
    }
    free(name);
}

static void glue_function(struct glue *glue, const struct item *function)
{
    struct signature signature;
    if (!signature_read(&signature, glue->outline, function) ||
        signature.calling == AS_DESTRUCTOR ||
        (signature.calling == AS_INITIALIZER && !signature.owner.item) ||
        !project_claim(glue->project, function->name))
        return;
    bool is_callable = signature_find(&signature, USE_UNKNOWN) < 0;
    if (is_callable)
        put_invoker(glue, &signature);
    bind_routine(glue, &signature, is_callable);
    if (signature.calling != AS_FUNCTION)
        strvec_add(signature.calling == AS_METHOD ? &glue->used : &glue->built,
                   signature.owner.name);
}

static void glue_field(struct glue *glue, const struct item *field)
{
    struct type type = type_of(glue->outline, &field->declaration, field->defined);
    char *value = text_format("gj_self->%s", field->name);
    put_format(glue->out, "static void gj_read%d(const void *gj_object)\n{\n    ", ++glue->serial);
    put_struct_name(glue->out, field->parent);
    put_text(glue->out, " *gj_self = (void *)gj_object;\n    ");
    put_observing(glue->out, value, type, type.is_const);
    put_text(glue->out, "\n}\n");
    put_format(&glue->bindings, "    gj_add_field(\"%s\", \"%s\", gj_read%d);\n",
               field->parent->name, field->name, glue->serial);
    free(value);
}

/* A struct that no function sets up starts as zeros. */
static void glue_implicit_constructor(struct glue *glue, const struct item *type)
{
    put_format(glue->out,
               "static void gj_call%d(void **gj_self, const gj_value *gj_given, int gj_n)\n"
               "{\n    *gj_self = gj_zeroed(sizeof(",
               ++glue->serial);
    put_struct_name(glue->out, type);
    put_text(glue->out, "));\n}\n");
    bind_routine(glue, &(struct signature){"", AS_FACTORY, .owner.name = type->name}, true);
}

static bool is_struct(const struct outline *outline, const struct item *item)
{
    return item && item->kind == ITEM_CLASS && *item->name &&
           token_among(&outline->tokens, item->declaration.base.from, " struct ");
}

static void glue_members(struct glue *glue, const struct item *type)
{
    char *key = text_format("type %s", type->name);
    bool is_new = project_claim(glue->project, key);
    free(key);
    FOR_EACH_ITEM (item, glue->outline) {
        if (is_new && item->parent == type && item->kind == ITEM_VARIABLE)
            glue_field(glue, item);
        else if (is_new && item->parent == type && item->kind == ITEM_ENUMERATOR)
            put_format(&glue->bindings, "    gj_add_member(\"%s\", \"%s\", %s);\n", type->name,
                       item->name, item->name);
    }
}

void put_c_glue(struct buffer *out, const struct outline *outline, struct project *project)
{
    struct glue glue = {outline, project, .out = out};
    put_text(out, "#include <gridjudge.h>\n");
    FOR_EACH_ITEM (item, outline) {
        if (item->kind == ITEM_FUNCTION && item->has_body && !item_is_main(item))
            glue_function(&glue, item);
        else if (is_struct(outline, item) || (item->kind == ITEM_ENUM && *item->name))
            glue_members(&glue, item);
    }
    FOR_EACH_ITEM (item, outline)
        if (is_struct(outline, item) && strvec_contains(&glue.used, item->name) &&
            !strvec_contains(&glue.built, item->name))
            glue_implicit_constructor(&glue, item);
    put_format(out, "static void gj_bind(void)\n{\n%s}\n", buffer_text(&glue.bindings));
    buffer_free(&glue.bindings);
    strvec_free(&glue.built);
    strvec_free(&glue.used);
}
