#include "grade/interface/interface.h"

enum { HEAD_WIDTH = 8 };

void interface_free(struct interface *interface)
{
    arena_free(&interface->arena);
    interface->lines = NULL;
}

/* The parser lets no control character through, so the lines are safe for a terminal. */
void put_interface(struct buffer *out, const struct interface *interface)
{
    INTERFACE_FOR_EACH (line, interface)
        put_format(out, "%-*s%s\n",
                   *line->rest ? (int)GREATER(strlen(line->head), HEAD_WIDTH) + 1 : 0, line->head,
                   line->rest);
}

const struct directive *interface_find(const struct interface *interface, enum keyword keyword)
{
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword == keyword)
            return line;
    return NULL;
}

const struct directive *interface_find_option(const struct interface *interface,
                                              enum keyword keyword, int option)
{
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword == keyword && line->option == option)
            return line;
    return NULL;
}

const struct directive *interface_player(const struct interface *interface)
{
    const struct directive *plays = interface_find(interface, LINE_PLAYS);
    return plays ? plays : interface_find(interface, LINE_CHOOSES);
}

enum shape interface_shape(const struct interface *interface)
{
    const struct directive *player = interface_player(interface);
    if (player && player->value && !interface_find(interface, LINE_MOVE))
        return SHAPE_FUNCTION;
    const struct directive *move = interface_find(interface, LINE_MOVE);
    if (move)
        return expr_has_term(move->value, TERM_MOVES) ? SHAPE_FUNCTION : SHAPE_CLASS;
    return interface_find(interface, LINE_TYPE) ? SHAPE_CONSOLE : SHAPE_PROGRAM;
}

bool interface_passes_player(const struct interface *interface)
{
    enum shape shape = interface_shape(interface);
    enum keyword spelling = shape == SHAPE_FUNCTION ? LINE_MOVES
                            : shape == SHAPE_CLASS  ? LINE_MOVE
                                                    : LINE_TYPE;
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword == spelling && expr_has_term(line->value, TERM_TURN))
            return true;
    return !interface_find(interface, spelling) && !interface->game->mover;
}

bool interface_asks_about_mover(const struct interface *interface)
{
    const struct test *test = interface_find(interface, LINE_WIN)->claims[0];
    return test && (expr_has_term(test->place, TERM_TURN) || expr_has_term(test->value, TERM_TURN));
}

bool interface_omits(const struct interface *interface, enum aspect aspect)
{
    return interface_find_option(interface, LINE_UNREAD, (int)aspect) ||
           interface_find_option(interface, LINE_SKIP, (int)aspect);
}
