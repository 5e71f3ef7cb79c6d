/* Which lines an interface needs, and which go together. */
#include "grade/interface/interface.h"

#define ONLY(keyword) (1UL << (keyword))

#define FOR_ANY \
    (ONLY(LINE_PLAYERS) | ONLY(LINE_DIRECTIONS) | ONLY(LINE_UNREAD) | ONLY(LINE_SKIP) | \
     ONLY(LINE_NOTE) | ONLY(LINE_PLAYS) | ONLY(LINE_CHOOSES))
#define FOR_CLAIMS \
    (ONLY(LINE_WIN) | ONLY(LINE_WINNER) | ONLY(LINE_DRAW) | ONLY(LINE_OVER) | ONLY(LINE_BOARD) | \
     ONLY(LINE_LOG) | ONLY(LINE_EACH) | ONLY(LINE_THEN) | ONLY(LINE_VALID))
#define FOR_CALLS (ONLY(LINE_NEW) | ONLY(LINE_FIRST) | ONLY(LINE_MOVE) | ONLY(LINE_ANSWERS))
#define FOR_PROGRAMS (ONLY(LINE_PROGRAM) | ONLY(LINE_ARGUMENT))
#define NOT_FOR_PLAYERS \
    (ONLY(LINE_CHOOSES) | ONLY(LINE_ANSWERS) | ONLY(LINE_EACH) | ONLY(LINE_TYPE) | ONLY(LINE_MOVES))

static const struct {
    const char *name;
    unsigned long lines, forbidden;
} shapes[] = {
    [SHAPE_FUNCTION] = {"a call that takes all the moves", FOR_CALLS | ONLY(LINE_MOVES),
                        ONLY(LINE_VALID)},
    [SHAPE_CLASS] = {"a call for each move", FOR_CALLS | ONLY(LINE_DIRECTED), ONLY(LINE_EACH)},
    [SHAPE_PROGRAM] = {"a program that is not typed to", FOR_PROGRAMS | ONLY(LINE_ANSWERS),
                       ONLY(LINE_VALID) | ONLY(LINE_THEN)},
    [SHAPE_CONSOLE] = {"moves that are typed",
                       FOR_PROGRAMS | ONLY(LINE_ANSWER) | ONLY(LINE_TYPE) | ONLY(LINE_PAUSE) |
                           ONLY(LINE_RETRY),
                       ONLY(LINE_VALID) | ONLY(LINE_THEN) | ONLY(LINE_EACH)},
};

static bool only_looks_at_output(const struct directive *line)
{
    for (int i = 0; i < 2; i++)
        for (const struct test *test = line->claims[i]; test; test = test->next)
            if (test->place->kind != EXPR_PRINTED || !test->value->is_data)
                return false;
    EXPR_FOR_EACH (value, line->value)
        if (!value->is_data && value->kind != EXPR_PRINTED)
            return false;
    return true;
}

/* Do the lines that make a move use this name? */
static bool passes(const struct interface *interface, enum term term)
{
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword >= LINE_MOVE && line->keyword <= LINE_THEN && line->value &&
            expr_has_term(line->value, term))
            return true;
    return false;
}

/* The line that leaves the solution unable to tell where a move is, or NULL. */
static const struct directive *line_without_a_cell(const struct interface *interface)
{
    static const enum keyword spellings[] = {[SHAPE_FUNCTION] = LINE_MOVES,
                                             [SHAPE_CLASS] = LINE_MOVE,
                                             [SHAPE_PROGRAM] = LINE_TYPE,
                                             [SHAPE_CONSOLE] = LINE_TYPE};
    const struct game *game = interface->game;
    bool has_cell = game->finish || passes(interface, TERM_SQUARE) ||
                    passes(interface, TERM_VALUE) ||
                    (passes(interface, TERM_COL) &&
                     (game->coordinate_count == 1 || passes(interface, TERM_ROW)));
    return has_cell ? NULL : interface_find(interface, spellings[interface_shape(interface)]);
}

static const char *fault_beside_player(const struct directive *line,
                                       const struct interface *interface)
{
    const struct directive *player = interface_player(interface);
    bool has_class = interface_shape(interface) == SHAPE_CLASS;
    if (line == player && !interface->game->by_hand)
        return "is only for a game that has an automated player";
    if (line == player && has_class && !line->value)
        return "needs a call, since a program's moves cannot be watched";
    if (line == player && has_class &&
        move_call(interface_find(interface, LINE_MOVE))->kind != EXPR_CALL)
        return "needs a `move` line that is a call";
    if (line == player && !has_class &&
        (line->keyword == LINE_CHOOSES || interface_find(interface, LINE_MOVE)))
        return "needs a `move` line that makes one move";
    if (line == player && !has_class && !interface_find(interface, LINE_BOARD))
        return "needs a `board` line or a `move` line, to show its moves";
    if (line != player && ONLY(line->keyword) & NOT_FOR_PLAYERS)
        return "does not go with an automated player";
    bool is_held = line->keyword < LINE_THEN || line->keyword > LINE_LOG || !line->value ||
                   (line->keyword == LINE_BOARD && line->value->kind >= EXPR_REPLY);
    for (int i = 0; i < 2; i++)
        for (const struct test *test = line->claims[i]; test; test = test->next)
            is_held &= expr_root(test->place)->kind >= EXPR_REPLY && test->value->is_data;
    return has_class || is_held ? NULL
                                : "can test only `printed` and `reply`, against plain values";
}

/* Completes "this line ...", or returns NULL. */
static const char *fault_in(const struct directive *line, const struct interface *interface)
{
    enum shape shape = interface_shape(interface);
    enum expr_kind whole = shape == SHAPE_PROGRAM ? EXPR_PRINTED : EXPR_REPLY;
    if (shape >= SHAPE_PROGRAM && !only_looks_at_output(line))
        return "looks inside a program, which shows only `printed`";
    if (interface_player(interface))
        return fault_beside_player(line, interface);
    if (interface_find(interface, LINE_ANSWERS) && ONLY(line->keyword) & FOR_CLAIMS)
        return "does not go with `answers`, which compares the statement's own form";
    if (line->keyword == LINE_ANSWERS && line->value->kind != whole)
        return whole == EXPR_REPLY ? "must be `answers reply`" : "must be `answers printed`";
    if (line->keyword == LINE_EACH && line->value->kind < EXPR_REPLY)
        return "must be `each reply` or `each printed`";
    if (line->keyword == LINE_MOVES && expr_has_term(line->value, TERM_MOVES))
        return "spells one move, so it cannot use `moves`";
    if (line == line_without_a_cell(interface))
        return shape == SHAPE_CONSOLE
                   ? "does not say where the move is, as \"{row} {col}\" does"
                   : "does not say where the move is: use row and col, or square";
    return NULL;
}

bool interface_check(const struct interface *interface, struct fault *fault)
{
    enum shape shape = interface_shape(interface);
    unsigned long allowed = (FOR_ANY | FOR_CLAIMS | shapes[shape].lines) & ~shapes[shape].forbidden;
    struct place place = {1, 1};
    if (shape == SHAPE_PROGRAM && !interface_find(interface, LINE_PROGRAM))
        return fault_set(fault, CODE_BAD_INPUT, place,
                         "it needs a `move`, `type` or `program` line");
    INTERFACE_FOR_EACH (line, interface) {
        const char *problem = fault_in(line, interface);
        place.line = (uint64_t)line->number;
        if (!(ONLY(line->keyword) & allowed))
            return fault_set(fault, CODE_BAD_INPUT, place, "`%s` does not go with %s", line->head,
                             shapes[shape].name);
        if (problem)
            return fault_set(fault, CODE_BAD_INPUT, place, "this line %s", problem);
    }
    bool watches_a_class = interface_player(interface) && shape == SHAPE_CLASS;
    if (interface_find(interface, LINE_WIN) || interface_find(interface, LINE_ANSWERS) ||
        (!watches_a_class && interface_omits(interface, ASPECT_WIN)))
        return true;
    return fault_set(fault, CODE_BAD_INPUT, place,
                     "it needs a `win` line, such as: win printed has \"wins\"");
}
