/* Glue for C++: a line that offers each enum, function and member to driver/binding.hpp. */
#include "languages/cpp/glue.h"

#include <stdlib.h>
#include <string.h>

#include "languages/cpp/names.h"

enum { MOST_ANCESTORS = 16 };

struct glue {
    const struct outline *outline;
    struct project *project;
    struct buffer *out;
};

/* How a function is to be called. */
struct offer {
    const char *kind, *owner, *name;
    const char *self, *call; /* in C++ */
};

/* Binding one that is only declared would fail to link. */
static bool is_defined(const struct glue *glue, const struct item *function)
{
    const struct item *parent = function->parent;
    char *name = text_format("%s::%s", parent ? parent->name : "", function->name);
    bool is_pure =
        token_among(&glue->outline->tokens, function->declaration.base.from, " virtual ");
    bool is_found =
        function->has_body || is_pure || strvec_contains(&glue->project->definitions, name);
    free(name);
    return is_found;
}

static void put_binding(struct glue *glue, const struct offer *offer, const char *types,
                        const struct declaration *parameters, int count)
{
    int required = 0;
    while (required < count && !parameters[required].has_default)
        required++;
    put_format(glue->out, "    gj::bind<%s, %d>((void (*)(%s))nullptr, {\"%s\", \"%s\", \"%s\", {",
               offer->self, required, types, offer->kind, offer->owner, offer->name);
    for (int i = 0; i < count; i++)
        put_format(glue->out, "\"%s\", ", token_at(&glue->outline->tokens, parameters[i].name_at));
    put_format(glue->out, "}}, %s);\n", offer->call);
}

/* An override, or the `const` twin of a method, is offered once. */
static void offer_routine(struct glue *glue, const struct item *function, struct offer offer)
{
    struct declaration parameters[MOST_DECLARED_PARAMETERS];
    struct buffer types = {0};
    int count = outline_parameters(glue->outline, function, parameters);
    bool is_spelt = count >= 0 && is_defined(glue, function);
    for (int i = 0; i < count; i++) {
        put_text(&types, i > 0 ? ", " : "");
        is_spelt &= put_parameter_type(&types, glue->outline, function, &parameters[i]);
    }
    char *key = text_format("%s %s(%s)", offer.self, offer.call, buffer_text(&types));
    if (is_spelt && project_claim(glue->project, key))
        put_binding(glue, &offer, types.data, parameters, count);
    free(key);
    buffer_free(&types);
}

static void offer_function(struct glue *glue, const struct item *function)
{
    const struct item *parent = function->parent;
    char *name = full_name(function), *call = text_format("GJ_FUNCTION(%s)", name);
    offer_routine(glue, function,
                  (struct offer){"function",
                                 parent && parent->kind == ITEM_CLASS ? parent->name : "",
                                 function->name, "gj::Nobody", call});
    free(name);
    free(call);
}

static bool is_constructor(const struct item *item)
{
    return item->kind == ITEM_FUNCTION && item->parent &&
           strcmp(item->name, item->parent->name) == 0;
}

/* A base's constructors are offered too, since they may be inherited. */
static void offer_member(struct glue *glue, const struct item *type, const char *self,
                         const struct item *member)
{
    char *call = is_constructor(member) ? text_format("gj::Construct<%s>()", self)
                                        : text_format("GJ_METHOD(%s)", member->name);
    char *key = text_format("%s.%s", self, member->name);
    if (is_constructor(member))
        offer_routine(glue, member,
                      (struct offer){"constructor", type->name, type->name, "void *", call});
    else if (member->kind == ITEM_FUNCTION)
        offer_routine(glue, member, (struct offer){"method", type->name, member->name, self, call});
    else if (member->kind == ITEM_VARIABLE && project_claim(glue->project, key))
        put_format(glue->out, "    gj::bind_field<%s>(\"%s\", GJ_FIELD(%s));\n", self, member->name,
                   member->name);
    free(call);
    free(key);
}

static void offer_members(struct glue *glue, const struct item *type, const char *self)
{
    const struct item *family[MOST_ANCESTORS] = {type}, *base;
    for (size_t i = 0, count = 1; i < count; i++) {
        FOR_EACH_ITEM (item, glue->outline)
            if (item->parent == family[i] && item->is_public &&
                !item_is_static(glue->outline, item))
                offer_member(glue, type, self, item);
        for (int b = 0; count < MOST_ANCESTORS && (base = base_of(glue->outline, family[i], b));
             b++)
            family[count++] = base;
    }
}

/* With the keyword, a function or a variable of the same name does not hide it. */
static char *type_name(const struct glue *glue, const struct item *type)
{
    const char *key = token_at(&glue->outline->tokens, type->declaration.base.from);
    char *name = full_name(type);
    char *spelt = text_format("%s %s", type->is_named_by_typedef ? "" : key, name);
    free(name);
    return spelt;
}

static void offer_class(struct glue *glue, const struct item *type)
{
    char *self = type_name(glue, type), *call = text_format("gj::Construct<%s>()", self);
    char *key = text_format("void * %s()", call);
    bool declares_constructor = false;
    FOR_EACH_ITEM (item, glue->outline)
        declares_constructor |= item->parent == type && is_constructor(item);
    if (!declares_constructor && project_claim(glue->project, key))
        put_binding(glue, &(struct offer){"constructor", type->name, type->name, "void *", call},
                    "", NULL, 0);
    offer_members(glue, type, self);
    free(self);
    free(call);
    free(key);
}

static void name_type(struct glue *glue, const struct item *type)
{
    char *spelt = type_name(glue, type), *name = full_name(type);
    const char *key = type->kind == ITEM_ENUM ? name + strlen("::") : type->name;
    bool is_new = project_claim(glue->project, spelt);
    put_format(glue->out, "    gj::name_of<%s> = \"%s\";\n", spelt, key);
    FOR_EACH_ITEM (item, glue->outline)
        if (is_new && item->parent == type && item->kind == ITEM_ENUMERATOR)
            put_format(glue->out, "    gj_add_member(\"%s\", \"%s\", (long long)%s::%s);\n", key,
                       item->name, name, item->name);
    free(spelt);
    free(name);
}

static bool is_function(const struct glue *glue, const struct item *item)
{
    bool is_member = item->parent && item->parent->kind == ITEM_CLASS;
    return item->kind == ITEM_FUNCTION && !item_is_main(item) &&
           (!is_member || item_is_static(glue->outline, item));
}

/* Names that the submission defines are spelt in full, so any others may be the library's. */
void put_cpp_glue(struct buffer *out, const struct outline *outline, struct project *project)
{
    struct glue glue = {outline, project, out};
    put_text(out, "#include <binding.hpp>\nstatic void gj_bind()\n{\n    using namespace std;\n");
    FOR_EACH_ITEM (item, outline)
        if ((item->kind == ITEM_CLASS || item->kind == ITEM_ENUM) && is_reachable(item))
            name_type(&glue, item);
    FOR_EACH_ITEM (item, outline) {
        if (item->kind == ITEM_CLASS && is_reachable(item))
            offer_class(&glue, item);
        else if (is_function(&glue, item) && is_reachable(item))
            offer_function(&glue, item);
    }
    put_text(out, "}\n");
}
