#include "languages/c/signature.h"

#include <strings.h>

#include "base/text.h"

enum { MOST_RECORD_FIELDS = 3 };

/* Is any of `stems`, which each end with a space, within the name? Letter case does not count. */
static bool mentions(const char *name, const char *stems)
{
    for (size_t length; (length = strcspn(stems, " ")) > 0; stems += length + 1)
        for (const char *at = name; *at; at++)
            if (strncasecmp(at, stems, length) == 0)
                return true;
    return false;
}

static bool has_use(const struct signature *signature, enum gj_use use)
{
    for (int i = 0; i < signature->count; i++)
        if (signature->formals[i].use == use)
            return true;
    return false;
}

/* A few numbers under a name, such as a move: a value, and no object with methods. */
static bool is_record(const struct outline *outline, struct type type)
{
    int count = 0;
    if (type.base != GJ_CLASS || !type.item)
        return false;
    for (const struct item *item = type.item->next; item && item->parent; item = item->next) {
        if (item->parent != type.item || item->kind != ITEM_VARIABLE)
            continue;
        struct type field = type_of(outline, item);
        if (field.depth > 0 || field.base < GJ_BOOL || field.base > GJ_ENUM ||
            ++count > MOST_RECORD_FIELDS)
            return false;
    }
    return count > 1;
}

static bool is_list(const struct outline *outline, struct type type)
{
    return type_is(type, GJ_INT, 1) || type_is(type, GJ_INT, 2) || type_is(type, GJ_CHAR, 2) ||
           (type.depth == 1 && is_record(outline, type));
}

static bool is_free_number(const struct signature *signature, int index)
{
    return index >= 0 && index < signature->count && signature->formals[index].use == GJ_READ &&
           type_is(signature->formals[index].type, GJ_INT, 0);
}

/* It stands next to the list, unless another's name says so. */
static int length_index(const struct signature *signature, int list)
{
    const char *name = signature->formals[list].name;
    for (int i = 0; i < signature->count; i++) {
        const char *other = signature->formals[i].name;
        if (is_free_number(signature, i) &&
            ((strlen(name) > 1 && starts_with(other, name)) || mentions(other, "count move ")))
            return i;
    }
    if (is_free_number(signature, list + 1))
        return list + 1;
    return is_free_number(signature, list - 1) ? list - 1 : -1;
}

static void fold_list(struct signature *signature, int list)
{
    struct formal *formals = signature->formals;
    int length = length_index(signature, list), next = GREATER(length, list) + 1;
    if (length < 0)
        return;
    formals[list].use = GJ_COUNTED;
    formals[length].use = GJ_LENGTH;
    if (next == signature->count || formals[list].type.depth < 2 ||
        !mentions(formals[next].name, "col ") || mentions(formals[next].name, "return "))
        return;
    if (type_is(formals[next].type, GJ_INT, 1))
        formals[next].use = GJ_ROW_LENGTHS;
    else if (is_free_number(signature, next) && mentions(formals[next].name, "size "))
        formals[next].use = GJ_WIDTH;
}

/* A pointer after the list takes the length of the result, or else a result for each item. */
static void fold_output(struct formal *formal, struct type result)
{
    if (formal->use != GJ_READ || formal->type.is_const)
        return;
    if (type_is(formal->type, GJ_INT, 1) && result.depth > 0)
        formal->use = GJ_RESULT_LENGTH;
    else if (type_is(result, GJ_VOID, 0) &&
             (type_is(formal->type, GJ_INT, 1) || type_is(formal->type, GJ_BOOL, 1)))
        formal->use = GJ_RESULTS;
}

static bool is_object(const struct outline *outline, struct type type)
{
    return type_is(type, GJ_CLASS, 1) || (type_is(type, GJ_CLASS, 0) && !is_record(outline, type));
}

static enum gj_role role_of(const struct outline *outline, const struct signature *signature)
{
    if (!has_use(signature, GJ_SELF))
        return is_object(outline, signature->result) && !has_use(signature, GJ_COUNTED)
                   ? GJ_FACTORY
                   : GJ_FUNCTION;
    return signature->owner.item && signature->owner.depth > 0 &&
                   mentions(signature->name, "init new create reset setup start ")
               ? GJ_INITIALIZER
               : GJ_METHOD;
}

static bool is_destructor(const struct signature *signature)
{
    const char *name = signature->name;
    return signature->count == 1 && has_use(signature, GJ_SELF) &&
           (mentions(name, "destroy delete dispose release cleanup deinit ") ||
            (mentions(name, "free ") && type_is(signature->result, GJ_VOID, 0)));
}

/* The object is the first struct that it takes. */
static void classify(struct signature *signature, const struct outline *outline)
{
    signature->owner = signature->result;
    for (int i = 0; i < signature->count && !has_use(signature, GJ_SELF); i++) {
        struct formal *formal = &signature->formals[i];
        if (formal->use == GJ_READ && is_object(outline, formal->type)) {
            formal->use = GJ_SELF;
            signature->owner = formal->type;
        }
    }
    signature->role = role_of(outline, signature);
}

bool signature_fold(struct signature *signature, const struct outline *outline)
{
    struct formal *formals = signature->formals;
    for (int i = 0; i < signature->count; i++)
        formals[i].use = GJ_READ;
    for (int i = 0; i < signature->count; i++) {
        if (has_use(signature, GJ_COUNTED))
            fold_output(&formals[i], signature->result);
        else if (is_list(outline, formals[i].type))
            fold_list(signature, i);
    }
    classify(signature, outline);
    return has_use(signature, GJ_COUNTED);
}

bool signature_read(struct signature *signature, const struct outline *outline,
                    const struct item *function)
{
    *signature = (struct signature){function->name, .result = type_of(outline, function),
                                    .count = function->parameter_count};
    for (int i = 0; i < signature->count; i++) {
        const struct item *parameter = &function->parameters[i];
        signature->formals[i] =
            (struct formal){parameter->name, type_of(outline, parameter), GJ_READ};
    }
    classify(signature, outline);
    return signature->count >= 0 && !is_destructor(signature);
}
