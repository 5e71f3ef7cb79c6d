#include "languages/c/signature.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static bool mentions_any(const char *name, const char *const *stems)
{
    char *plain = must_copy(name);
    for (char *c = plain; *c; c++)
        *c = to_lower(*c);
    while (*stems && !strstr(plain, *stems))
        stems++;
    free(plain);
    return *stems != NULL;
}

#define MENTIONS(name, ...) mentions_any(name, (const char *const[]){__VA_ARGS__, NULL})

int signature_find(const struct signature *signature, enum use use)
{
    for (int i = 0; i < signature->count; i++)
        if (signature->formals[i].use == use)
            return i;
    return -1;
}

static bool is_list(const struct outline *outline, struct type type)
{
    return type_is(type, BASE_INT, 1) || type_is(type, BASE_INT, 2) ||
           type_is(type, BASE_CHAR, 2) || (type_depth(type) == 1 && type_int_fields(outline, type));
}

static bool is_value(const struct outline *outline, struct type type)
{
    if (type_depth(type) > 0)
        return type_is(type, BASE_CHAR, 1);
    return type.base == BASE_STRUCT ? type_int_fields(outline, type) > 0
                                    : type.base > BASE_VOID && type.base != BASE_REAL;
}

static bool is_free_number(const struct signature *signature, int index)
{
    return index >= 0 && index < signature->count && signature->formals[index].use == USE_UNKNOWN &&
           type_is(signature->formals[index].type, BASE_INT, 0);
}

/* It stands next to the list, unless another's name says so. */
static int length_index(const struct signature *signature, int list)
{
    const char *name = signature->formals[list].name;
    for (int i = 0; i < signature->count; i++) {
        const char *other = signature->formals[i].name;
        if (is_free_number(signature, i) &&
            ((*name && starts_with(other, name) && strlen(name) > 1) ||
             MENTIONS(other, "count", "move")))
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
    formals[list].use = USE_LIST;
    formals[length].use = USE_LENGTH;
    if (next == signature->count || type_depth(formals[list].type) < 2 ||
        !MENTIONS(formals[next].name, "col") || MENTIONS(formals[next].name, "return"))
        return;
    if (type_is(formals[next].type, BASE_INT, 1))
        formals[next].use = USE_ROW_LENGTHS;
    else if (is_free_number(signature, next) && MENTIONS(formals[next].name, "size"))
        formals[next].use = USE_WIDTH;
}

/* A pointer after the list takes the length of the result, or else a result for each item. */
static enum use use_of(const struct outline *outline, const struct signature *signature, int index)
{
    struct type type = signature->formals[index].type;
    int list = signature_find(signature, USE_LIST);
    bool is_output = list >= 0 && index > list && !type.is_const;
    if (is_output && type_is(type, BASE_INT, 1) && signature->result.pointers > 0)
        return USE_RESULT_LENGTH;
    if (is_output && type_is(signature->result, BASE_VOID, 0) &&
        (type_is(type, BASE_INT, 1) || type_is(type, BASE_BOOL, 1)))
        return USE_RESULTS;
    return is_value(outline, type) ? USE_VALUE : USE_UNKNOWN;
}

static bool is_object(const struct outline *outline, struct type type)
{
    return type_is(type, BASE_STRUCT, 1) ||
           (type_is(type, BASE_STRUCT, 0) && !type_int_fields(outline, type));
}

static enum calling calling_of(const struct outline *outline, const struct signature *signature)
{
    if (signature_find(signature, USE_SELF) < 0)
        return is_object(outline, signature->result) && signature_find(signature, USE_LIST) < 0
                   ? AS_FACTORY
                   : AS_FUNCTION;
    if (signature->count == 1 &&
        (MENTIONS(signature->name, "destroy", "delete", "dispose", "release", "cleanup",
                  "deinit") ||
         (MENTIONS(signature->name, "free") && type_is(signature->result, BASE_VOID, 0))))
        return AS_DESTRUCTOR;
    return MENTIONS(signature->name, "init", "new", "create", "reset", "setup", "start")
               ? AS_INITIALIZER
               : AS_METHOD;
}

static void assign_uses(const struct outline *outline, struct signature *signature)
{
    struct formal *formals = signature->formals;
    for (int i = 0; i < signature->count && signature_find(signature, USE_LIST) < 0; i++)
        if (is_list(outline, formals[i].type))
            fold_list(signature, i);
    for (int i = 0; i < signature->count; i++) {
        if (formals[i].use == USE_UNKNOWN && signature_find(signature, USE_SELF) < 0 &&
            is_object(outline, formals[i].type))
            formals[i].use = USE_SELF;
        if (formals[i].use == USE_UNKNOWN)
            formals[i].use = use_of(outline, signature, i);
    }
}

bool signature_read(struct signature *signature, const struct outline *outline,
                    const struct item *function)
{
    struct declaration parameters[MOST_DECLARED_PARAMETERS];
    *signature =
        (struct signature){function->name, .result = type_of(outline, &function->declaration, NULL),
                           .count = outline_parameters(outline, function, parameters)};
    for (int i = 0; i < signature->count; i++)
        signature->formals[i] = (struct formal){token_at(&outline->tokens, parameters[i].name_at),
                                                .type = type_of(outline, &parameters[i], NULL)};
    assign_uses(outline, signature);
    int self = signature_find(signature, USE_SELF);
    signature->owner = self < 0 ? signature->result : signature->formals[self].type;
    signature->calling = calling_of(outline, signature);
    return signature->count >= 0;
}

char *signature_method_name(const struct signature *signature)
{
    const char *rest = signature->name, *owner = signature->owner.name;
    for (; *(owner += strspn(owner, "_")); owner++, rest++) {
        rest += strspn(rest, "_");
        if (to_lower(*rest) != to_lower(*owner))
            return must_copy(signature->name);
    }
    rest += strspn(rest, "_");
    return *rest ? text_format("%c%s", to_lower(*rest), rest + 1) : must_copy(signature->name);
}
