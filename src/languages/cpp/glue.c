/* Glue for C++: a line that offers each type, routine and variable to driver/binding.hpp. */
#include "languages/cpp/glue.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "languages/cpp/names.h"

struct glue {
    const struct outline *outline;
    struct project *project;
    struct buffer *out; /* what comes before gj_bind() */
    struct buffer bindings;
    int exposed; /* how many private fields */
};

/* How a routine is to be called. All but the key are in C++. */
struct offer {
    const char *role, *owner, *key, *call;
    struct buffer types, names; /* of its parameters */
    int count, required;
    bool is_withdrawn;
};

/* With the keyword, a function or a variable of the same name does not hide it. */
static char *type_name(const struct glue *glue, const struct item *type)
{
    if (!type || type->kind == ITEM_NAMESPACE)
        return must_copy("void");
    const char *key = token_at(&glue->outline->tokens, type->declaration.base.from);
    char *name = full_name(type);
    char *spelt = text_format("%s %s", type->is_named_by_typedef ? "" : key, name);
    free(name);
    return spelt;
}

/* Binding one that is only declared would fail to link. */
static bool is_defined(const struct glue *glue, const struct item *function)
{
    const struct item *parent = function->parent;
    char *name = text_format("%s::%s", parent ? parent->name : "", function->name);
    bool is_found = function->has_body || item_is(glue->outline, function, " virtual ") ||
                    strvec_contains(&glue->project->definitions, name);
    free(name);
    return is_found;
}

/* A `const` twin of a method is offered once. */
static void put_offer(struct glue *glue, const struct item *item, struct offer *offer)
{
    const char *types = buffer_text(&offer->types);
    char *claim = text_format("%s %s(%s)", offer->owner, offer->call, types);
    if (!offer->is_withdrawn && project_claim(glue->project, claim))
        put_format(&glue->bindings,
                   "    gj::bind<%s, %s, %d>((void (*)(%s))nullptr, {\"%s\", \"%s\", {%s}}, %s);\n",
                   offer->role, offer->owner, offer->required, types,
                   item_file(glue->outline, item), offer->key, buffer_text(&offer->names),
                   offer->call);
    free(claim);
    buffer_free(&offer->types);
    buffer_free(&offer->names);
}

/* Its type is to follow. */
static void add_parameter(struct offer *offer, const char *name, bool has_default)
{
    put_text(&offer->types, offer->count++ > 0 ? ", " : "");
    put_format(&offer->names, "\"%s\", ", name);
    offer->required = has_default ? offer->required : offer->count;
    offer->is_withdrawn |= offer->count > MOST_DECLARED_PARAMETERS;
}

static void offer_routine(struct glue *glue, const struct item *function, struct offer offer)
{
    const struct outline *outline = glue->outline;
    struct declaration parameters[MOST_DECLARED_PARAMETERS];
    int count = outline_parameters(outline, function, parameters);
    offer.is_withdrawn = count < 0 || !is_defined(glue, function);
    for (int i = 0; i < count; i++) {
        add_parameter(&offer, token_at(&outline->tokens, parameters[i].name_at),
                      parameters[i].has_default);
        offer.is_withdrawn |= !put_parameter_type(&offer.types, outline, function, &parameters[i]);
    }
    put_offer(glue, function, &offer);
}

static bool is_constructor(const struct item *item)
{
    return item->kind == ITEM_FUNCTION && item->parent && item->parent->kind == ITEM_CLASS &&
           strcmp(item->name, item->parent->name) == 0;
}

static bool is_in_object(const struct glue *glue, const struct item *item)
{
    return item->parent && item->parent->kind == ITEM_CLASS &&
           !item_is(glue->outline, item, " static ");
}

static void offer_function(struct glue *glue, const struct item *function, const char *owner)
{
    bool is_method = is_in_object(glue, function);
    char *name = full_name(function);
    char *call = is_method ? text_format("GJ_METHOD(%s)", function->name)
                           : text_format("GJ_FUNCTION(%s)", name);
    struct offer offer = {is_method ? "GJ_METHOD" : "GJ_FUNCTION", owner, function->name,
                          .call = call};
    if (is_constructor(function))
        offer = (struct offer){"GJ_INITIALIZER", owner, function->name, .call = "GJ_CONSTRUCTOR"};
    offer_routine(glue, function, offer);
    free(name);
    free(call);
}

/* A class's static constant may have no address, so it is copied. */
static void offer_variable(struct glue *glue, const struct item *item, const char *owner,
                           const char *name)
{
    struct buffer *out = &glue->bindings;
    bool is_field = is_in_object(glue, item);
    if (is_field && item->is_public) {
        put_format(out, "    gj::bind_field(\"%s\", &%s);\n", item->name, name);
    } else if (glue->project->is_cautious) {
        return;
    } else if (is_field) {
        put_format(glue->out, "template struct Exposure<%d, decltype(&%s), &%s>;\n",
                   ++glue->exposed, name, name);
        put_format(out, "    bind_exposed(gj::Field<%d>(), \"%s\");\n", glue->exposed, item->name);
    } else if (item->is_public && (item->has_body || strcmp(owner, "void") == 0)) {
        bool is_copied = item->parent && item->parent->kind == ITEM_CLASS &&
                         !item_is(glue->outline, item, " inline constexpr ");
        put_format(out, "    gj::bind_variable<%s>(\"%s\", %s(%s));\n", owner, item->name,
                   is_copied ? "*new auto" : "", name);
    }
}

static bool declares_constructor(const struct glue *glue, const struct item *type)
{
    FOR_EACH_ITEM (item, glue->outline)
        if (item->parent == type && is_constructor(item))
            return true;
    return false;
}

/* A plain struct is also made from its fields, in order. */
static void offer_implicit_constructors(struct glue *glue, const struct item *type,
                                        struct offer offer)
{
    struct offer from_fields = offer;
    char *name = full_name(type);
    put_offer(glue, type, &offer);
    from_fields.call = "GJ_AGGREGATE";
    FOR_EACH_ITEM (item, glue->outline) {
        if (item->parent != type || item->kind != ITEM_VARIABLE || !is_in_object(glue, item))
            continue;
        add_parameter(&from_fields, item->name, false);
        put_format(&from_fields.types, "decltype(%s::%s)", name, item->name);
        from_fields.is_withdrawn |= !item->is_public;
    }
    from_fields.is_withdrawn |= from_fields.count == 0 || glue->project->is_cautious;
    put_offer(glue, type, &from_fields);
    free(name);
}

/* A class with no constructor of its own may inherit a base's. */
static void offer_class(struct glue *glue, const struct item *type, const char *self)
{
    bool is_plain = !declares_constructor(glue, type);
    struct offer offer = {"GJ_INITIALIZER", self, type->name, .call = "GJ_CONSTRUCTOR"};
    const struct item *base;
    if (is_plain)
        offer_implicit_constructors(glue, type, offer);
    for (int i = 0; (base = base_of(glue->outline, type, i)); i++) {
        char *name = type_name(glue, base);
        if (is_reachable(base))
            put_format(&glue->bindings, "    gj::bind_base<%s, %s>();\n", self, name);
        free(name);
        FOR_EACH_ITEM (item, glue->outline)
            if (is_plain && item->parent == base && is_constructor(item))
                offer_routine(glue, item, offer);
    }
}

static void offer_type(struct glue *glue, const struct item *type)
{
    char *self = type_name(glue, type);
    put_format(glue->out, "template <> constexpr const char *key_of<%s> = \"%s\";\n", self,
               type->name);
    if (type->kind == ITEM_CLASS && project_claim(glue->project, self))
        offer_class(glue, type, self);
    free(self);
}

/* Names that the submission defines are spelt in full, so any others may be the library's. */
static void offer_item(struct glue *glue, const struct item *item)
{
    char *owner = type_name(glue, item->parent), *name = full_name(item);
    if ((item->kind == ITEM_CLASS || item->kind == ITEM_ENUM) && is_reachable(item))
        offer_type(glue, item);
    else if (item->kind == ITEM_FUNCTION && item->is_public && !item_is_main(item))
        offer_function(glue, item, owner);
    else if (item->kind == ITEM_ENUMERATOR && project_claim(glue->project, name))
        put_format(&glue->bindings,
                   "    gj_add_member(gj::type_of<%s>(), \"%s\", (long long)%s);\n", owner,
                   item->name, name);
    else if (item_is_stored(glue->outline, item) && project_claim(glue->project, name))
        offer_variable(glue, item, owner, name);
    free(owner);
    free(name);
}

void put_cpp_glue(struct buffer *out, const struct outline *outline, struct project *project)
{
    struct glue glue = {outline, project, .out = out};
    put_format(out, "#define GJ_IS_CAUTIOUS %d\n", project->is_cautious);
    put_text(out, "#include <binding.hpp>\nnamespace gj { namespace {\n");
    FOR_EACH_ITEM (item, outline)
        if (is_reachable(item->parent))
            offer_item(&glue, item);
    put_format(out, "} }\nGJ_UNOPTIMIZED static void gj_bind()\n{\n    using namespace std;\n%s}\n",
               buffer_text(&glue.bindings));
    buffer_free(&glue.bindings);
}
