/*
 * Glue for C++: a line that offers each type, routine and variable to driver/binding.hpp. The
 * submission's own names are qualified in full, so that they mean the same outside their scope.
 */
#include "languages/cpp/glue.h"

/* How a routine is to be called. */
struct offer {
    const char *role, *owner, *call; /* as code */
    const char *key;
    const char *types, *names; /* of its parameters, as code */
    int count, required;
};

/* It, and every scope around it, is public and has a name. */
static bool is_reachable(const struct item *item)
{
    return !item || (item->is_public && *item->name && is_reachable(item->parent));
}

/* As in `::outer::Inner`. */
static const char *full_name(struct glue *glue, const struct item *item)
{
    return item ? CODE(glue, "%s::%s", full_name(glue, item->parent), item->name) : "";
}

/* With the keyword, a function or a variable of the same name does not hide it. */
static const char *type_name(struct glue *glue, const struct item *type)
{
    if (!type || type->kind == ITEM_NAMESPACE)
        return "void";
    return CODE(glue, "%s %s", type->keyword, full_name(glue, type));
}

/* A namespace that is opened twice is two items. */
static bool is_within(const struct item *item, const struct item *scope)
{
    if (!scope || !item)
        return !scope;
    return strcmp(item->name, scope->name) == 0 || is_within(item->parent, scope);
}

/* The innermost in scope. Failing that, any that is no variable: a base or `using` brought it. */
static const struct item *look_up(const struct outline *outline, const struct item *user,
                                  const struct token *at)
{
    const struct item *in_scope = NULL, *elsewhere = NULL;
    FOR_EACH_ITEM (item, outline) {
        if (item == user)
            break;
        if (item->kind >= ITEM_FUNCTION || strcmp(item->name, at->text) != 0 ||
            (item->kind == ITEM_VARIABLE && token_among(at + 1, " < ")))
            continue;
        if (is_within(user->parent, item->parent))
            in_scope = item;
        else if (item->kind != ITEM_VARIABLE)
            elsewhere = item;
    }
    return in_scope ? in_scope : elsewhere;
}

/* NULL if the type cannot be named from outside, or makes its function a template. */
static const char *parameter_type(struct glue *glue, const struct item *function,
                                  const struct item *parameter)
{
    struct buffer words = {0};
    bool is_nameable = true;
    for (const struct token *at = parameter->base.from; at < parameter->declarator.to; at++) {
        if (at == parameter->name_at)
            continue;
        const struct item *item =
            token_among(at - 1, " :: ") ? NULL : look_up(glue->outline, function, at);
        put_format(&words, "%s ", item ? full_name(glue, item) : at->text);
        is_nameable &= is_reachable(item) && !token_among(at, " auto decltype \" ");
    }
    const char *type = arena_take(&glue->arena, &words);
    return is_nameable ? type : NULL;
}

static bool is_in_class(const struct item *item)
{
    return item->parent && item->parent->kind == ITEM_CLASS;
}

static bool is_constructor(const struct item *item)
{
    return item->kind == ITEM_FUNCTION && is_in_class(item) &&
           strcmp(item->name, item->parent->name) == 0;
}

static bool is_instance_member(const struct item *item)
{
    return is_in_class(item) && !span_has(item->base, " static ");
}

/* Binding one that is only declared would fail to link. */
static bool is_defined(struct glue *glue, const struct item *function)
{
    const char *qualifier = function->parent ? function->parent->name : "";
    return function->has_body || span_has(function->base, " virtual ") ||
           strvec_contains(&glue->project->definitions,
                           CODE(glue, "%s::%s", qualifier, function->name));
}

static void add_parameter(struct glue *glue, struct offer *offer, const char *type,
                          const char *name)
{
    offer->types = CODE(glue, "%s%s%s", offer->types, offer->count++ > 0 ? ", " : "", type);
    offer->names = CODE(glue, "%s\"%s\", ", offer->names, name);
}

/* A method and its `const` overload are offered as one. */
static void put_offer(struct glue *glue, const struct item *item, const struct offer *offer)
{
    if (glue_claim(glue, CODE(glue, "%s %s(%s)", offer->owner, offer->call, offer->types)))
        put_format(&glue->bindings,
                   "    gj::bind<%s, %s, %d>((void (*)(%s))nullptr, {\"%s\", \"%s\", {%s}}, %s);\n",
                   offer->role, offer->owner, offer->required, offer->types, item->base.from->file,
                   offer->key, offer->names, offer->call);
}

/* `offer` is to be given the function's parameters. */
static void offer_routine(struct glue *glue, const struct item *function, struct offer offer)
{
    for (int i = 0; i < function->parameter_count; i++) {
        const struct item *parameter = &function->parameters[i];
        const char *type = parameter_type(glue, function, parameter);
        if (!type)
            return;
        add_parameter(glue, &offer, type, parameter->name);
        if (!parameter->has_body)
            offer.required = offer.count;
    }
    if (function->parameter_count >= 0 && is_defined(glue, function))
        put_offer(glue, function, &offer);
}

static void offer_function(struct glue *glue, const struct item *function, const char *owner)
{
    struct offer offer = {"GJ_INITIALIZER", owner, "GJ_CONSTRUCTOR",
                          function->name,   "",    .names = ""};
    if (!is_instance_member(function)) {
        offer.role = "GJ_FUNCTION";
        offer.call = CODE(glue, "GJ_FUNCTION(%s)", full_name(glue, function));
    } else if (!is_constructor(function)) {
        offer.role = "GJ_METHOD";
        offer.call = CODE(glue, "GJ_METHOD(%s)", function->name);
    }
    offer_routine(glue, function, offer);
}

/* A class's static constant may have no address, so it is copied. */
static void offer_variable(struct glue *glue, const struct item *item, const char *owner,
                           const char *name)
{
    struct buffer *out = &glue->bindings;
    bool is_field = is_instance_member(item);
    if (is_field && item->is_public) {
        put_format(out, "    gj::bind_field(\"%s\", &%s);\n", item->name, name);
    } else if (glue->project->is_minimal) {
        return;
    } else if (is_field) {
        put_format(glue->out, "template struct Exposure<%d, decltype(&%s), &%s>;\n", ++glue->serial,
                   name, name);
        put_format(out, "    bind_exposed(gj::Field<%d>(), \"%s\");\n", glue->serial, item->name);
    } else if (item->is_public && (item->has_body || strcmp(owner, "void") == 0)) {
        bool is_copied = is_in_class(item) && !span_has(item->base, " inline constexpr ");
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

/* A struct whose fields are all public can be made from them, in order. */
static void offer_aggregate(struct glue *glue, const struct item *type, struct offer offer)
{
    FOR_EACH_ITEM (item, glue->outline) {
        if (item->parent != type || item->kind != ITEM_VARIABLE || !is_instance_member(item))
            continue;
        if (!item->is_public || offer.count == MOST_DECLARED_PARAMETERS)
            return;
        add_parameter(glue, &offer, CODE(glue, "decltype(%s)", full_name(glue, item)), item->name);
    }
    offer.call = "GJ_AGGREGATE";
    offer.required = offer.count;
    if (offer.count > 0 && !glue->project->is_minimal)
        put_offer(glue, type, &offer);
}

/* A class with no constructor of its own has the default one, and may inherit a base's. */
static void offer_class(struct glue *glue, const struct item *type, const char *self)
{
    bool is_plain = !declares_constructor(glue, type);
    struct offer offer = {"GJ_INITIALIZER", self, "GJ_CONSTRUCTOR", type->name, "", .names = ""};
    if (is_plain) {
        put_offer(glue, type, &offer);
        offer_aggregate(glue, type, offer);
    }
    for (const struct token *at = type->bases.from; at < type->bases.to; at++) {
        const struct item *base = look_up(glue->outline, type, at);
        if (!base || base->kind != ITEM_CLASS)
            continue;
        if (is_reachable(base))
            put_format(&glue->bindings, "    gj::bind_base<%s, %s>();\n", self,
                       type_name(glue, base));
        FOR_EACH_ITEM (item, glue->outline)
            if (is_plain && item->parent == base && is_constructor(item))
                offer_routine(glue, item, offer);
    }
}

static void offer_type(struct glue *glue, const struct item *type)
{
    const char *self = type_name(glue, type);
    put_format(glue->out, "template <> constexpr const char *key_of<%s> = \"%s\";\n", self,
               type->name);
    if (type->kind == ITEM_CLASS && glue_claim(glue, self))
        offer_class(glue, type, self);
}

static void offer_item(struct glue *glue, const struct item *item)
{
    const char *owner = type_name(glue, item->parent), *name = full_name(glue, item);
    if ((item->kind == ITEM_CLASS || item->kind == ITEM_ENUM) && is_reachable(item))
        offer_type(glue, item);
    else if (item->kind == ITEM_FUNCTION && item->is_public && !item_is_main(item))
        offer_function(glue, item, owner);
    else if (item->kind == ITEM_ENUMERATOR && glue_claim(glue, name))
        put_format(&glue->bindings,
                   "    gj_add_member(gj::type_of<%s>(), \"%s\", (long long)%s);\n", owner,
                   item->name, name);
    else if (item_is_stored(item) && glue_claim(glue, name))
        offer_variable(glue, item, owner, name);
}

void generate_cpp_glue(struct glue *glue)
{
    put_format(glue->out, "#define GJ_IS_MINIMAL %d\n", glue->project->is_minimal);
    put_text(glue->out, "#include <binding.hpp>\nnamespace gj { namespace {\n");
    put_text(&glue->bindings, "    using namespace std;\n"); /* for the names left unqualified */
    FOR_EACH_ITEM (item, glue->outline)
        if (is_reachable(item->parent))
            offer_item(glue, item);
    put_text(glue->out, "} }\n");
}
