#include "grade/interface/expr.h"

#include <string.h>

static bool has_node(const struct expr *expr, const struct expr *like)
{
    if (!expr)
        return false;
    if (expr->kind == like->kind && (!like->text || strcmp(expr->text, like->text) == 0) &&
        (expr->kind != EXPR_TERM || expr->number == like->number))
        return true;
    EXPR_FOR_EACH (item, expr->items)
        if (has_node(item, like))
            return true;
    return has_node(expr->subject, like);
}

bool expr_contains(const struct expr *expr, enum expr_kind kind, const char *text)
{
    return has_node(expr, &(struct expr){.kind = kind, .text = text});
}

bool expr_has_term(const struct expr *expr, enum term term)
{
    return has_node(expr, &(struct expr){.kind = EXPR_TERM, .number = term});
}

const struct expr *expr_root(const struct expr *expr)
{
    while (expr->subject)
        expr = expr->subject;
    return expr;
}
