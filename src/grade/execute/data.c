#include "grade/execute/data.h"

#include "base/escape.h"
#include "games/grid.h"
#include "output/canonical.h"

/* An attempt off the board gets a number that no square has. */
static int64_t square_number(struct size size, int64_t row, int64_t col)
{
    if (on_board(size, row, col))
        return row * size.cols + col;
    if (row < 0 || col < 0)
        return LESSER(row, col);
    return (int64_t)size.rows * size.cols + GREATER(row - size.rows, col - size.cols);
}

/* Where a move does not give a row or a column, it is that of the cell that was taken. */
static int64_t coordinate(const struct occasion *at, bool is_col)
{
    const struct script *script = &at->game->script;
    int given = script->setup.game->coordinate_count;
    struct cell cell = at->game->events[at->move].cell;
    if (at->move < script->count && given >= (is_col ? 1 : 2))
        return script->moves[at->move].field[is_col ? given - 1 : 0];
    return is_col ? cell.col : cell.row;
}

static int64_t number_for(enum term term, const struct occasion *at)
{
    const struct script *script = &at->game->script;
    struct size size = board_size(&script->setup);
    if (term < TERM_MOVES)
        return term == TERM_K && script->setup.params[2] ? script->setup.params[2]
               : term == TERM_COLS                       ? size.cols
                                                         : size.rows;
    if (at->move >= at->game->count)
        return 0;
    if (term == TERM_TURN)
        return at->game->events[at->move].player == 2;
    if (term == TERM_SQUARE)
        return square_number(size, coordinate(at, false), coordinate(at, true));
    if (term <= TERM_COL)
        return coordinate(at, term == TERM_COL);
    struct move move = at->move < script->count ? script->moves[at->move] : (struct move){0};
    return term == TERM_DIRECTION ? move.field[2] - 1 : move.field[0];
}

static bool get_number(const struct expr *expr, const struct occasion *at, int64_t *number);

/* What `[a, b][index]` stands for, or NULL. Anything else stands for itself. */
static const struct expr *picked(const struct expr *expr, const struct occasion *at)
{
    if (expr->kind != EXPR_ITEM || !expr->items->is_data)
        return expr;
    const struct expr *list = picked(expr->subject, at);
    if (list && list->kind != EXPR_LIST && list->kind != EXPR_TUPLE)
        return expr;
    int64_t index;
    if (list && get_number(expr->items, at, &index))
        EXPR_FOR_EACH (item, list->items)
            if (index-- == 0)
                return picked(item, at);
    return NULL;
}

/* False for a value that is no number. Arithmetic wraps round. */
static bool get_number(const struct expr *expr, const struct occasion *at, int64_t *number)
{
    int64_t left, right;
    if (!(expr = picked(expr, at)))
        return false;
    if (expr->kind == EXPR_ARITHMETIC) {
        if (!get_number(expr->subject, at, &left) || !get_number(expr->items, at, &right))
            return false;
        uint64_t a = (uint64_t)left, b = (uint64_t)right;
        *number = (int64_t)(expr->number == '+' ? a + b : expr->number == '-' ? a - b : a * b);
        return true;
    }
    *number = expr->number;
    if (expr->kind != EXPR_TERM || expr->number == TERM_MOVES ||
        (expr->number == TERM_VALUE && at->interface->game->format_move))
        return expr->kind == EXPR_NUMBER;
    *number = number_for((enum term)expr->number, at);
    return true;
}

/* 'a' + 2 is 'c', and 'abc'[2] is too. Past the printable characters it is '?'. */
static void put_letter(struct buffer *out, const struct expr *expr, const struct occasion *at)
{
    struct buffer text = {0};
    int64_t offset, letter = 0;
    put_data_as_text(&text, expr->subject, at);
    if (get_number(expr->items, at, &offset) && offset > -INT8_MAX && offset < INT8_MAX) {
        if (expr->kind == EXPR_ARITHMETIC)
            letter = *buffer_text(&text) + (expr->number == '-' ? -offset : offset);
        else if ((size_t)offset < text.length)
            letter = (unsigned char)text.data[offset];
    }
    put_char(out, (char)(letter >= ' ' && letter <= '~' ? letter : '?'));
    buffer_free(&text);
}

static void put_moves(struct buffer *out, struct occasion at)
{
    const struct directive *spelling = interface_find(at.interface, LINE_MOVES);
    const struct script *script = &at.game->script;
    const struct game *game = script->setup.game;
    const char *opener = game->format_move ? "\"" : game->field_count > 1 ? "[" : "";
    put_char(out, '[');
    for (at.move = 0; at.move < script->count; at.move++) {
        put_text(out, at.move > 0 ? "," : "");
        if (spelling) {
            put_data_as_json(out, spelling->value, &at);
        } else {
            put_text(out, opener);
            put_move(out, game, &script->moves[at.move], ",");
            put_text(out, *opener == '[' ? "]" : opener);
        }
    }
    put_char(out, ']');
}

/* Writes it unless it is a string. */
static bool put_unquoted(struct buffer *out, const struct expr *expr, const struct occasion *at)
{
    int64_t number;
    if (!expr || expr->kind == EXPR_WORD) {
        put_text(out, expr ? expr->text : "null");
    } else if (get_number(expr, at, &number)) {
        put_integer(out, number);
    } else if (expr->kind == EXPR_TERM && expr->number == TERM_MOVES) {
        put_moves(out, *at);
    } else if (expr->kind == EXPR_LIST || expr->kind == EXPR_TUPLE) {
        put_char(out, '[');
        EXPR_FOR_EACH (item, expr->items) {
            put_data_as_json(out, item, at);
            put_text(out, item->next ? "," : "");
        }
        put_char(out, ']');
    } else {
        return false;
    }
    return true;
}

void put_data_as_text(struct buffer *out, const struct expr *expr, const struct occasion *at)
{
    if (put_unquoted(out, expr = picked(expr, at), at))
        return;
    if (expr->kind == EXPR_TEXT)
        put_text(out, expr->text);
    else if (expr->kind == EXPR_TEMPLATE)
        EXPR_FOR_EACH (item, expr->items)
            put_data_as_text(out, item, at);
    else if (expr->kind != EXPR_TERM)
        put_letter(out, expr, at);
    else if (at->move < at->game->script.count)
        put_move(out, at->interface->game, &at->game->script.moves[at->move], " ");
}

void put_data_as_json(struct buffer *out, const struct expr *expr, const struct occasion *at)
{
    if (put_unquoted(out, expr = picked(expr, at), at))
        return;
    struct buffer text = {0};
    if (expr->kind != EXPR_TEXT)
        put_data_as_text(&text, expr, at);
    put_json(out, text.data ? buffer_text(&text) : expr->kind == EXPR_TEXT ? expr->text : "");
    buffer_free(&text);
}

/* Copies the source from `from` up to `part`, and then writes that. Returns where it ends. */
static const char *put_through(struct buffer *out, const char *from, const struct expr *part,
                               const struct occasion *at)
{
    if (part->source < from) /* `player` and its like have several nodes in one word */
        return from;
    put_bytes(out, from, (size_t)(part->source - from));
    put_filled_in(out, part, at);
    return part->source + part->source_length;
}

void put_filled_in(struct buffer *out, const struct expr *expr, const struct occasion *at)
{
    const struct expr *choice = picked(expr, at);
    const char *from = expr->source, *end = from + expr->source_length;
    if (!choice) {
        put_bytes(out, from, expr->source_length);
    } else if (choice != expr) {
        put_filled_in(out, choice, at);
    } else if (expr->kind == EXPR_NAME) {
        put_text(out, expr->text);
    } else if (expr->is_data && (expr->kind != EXPR_TUPLE || *from != '(')) {
        put_data_as_json(out, expr, at);
    } else {
        if (expr->subject)
            from = put_through(out, from, expr->subject, at);
        EXPR_FOR_EACH (item, expr->items)
            from = put_through(out, from, item, at);
        put_bytes(out, from, (size_t)(end - from));
    }
}

bool can_be_filled_in(const struct expr *expr, const struct occasion *at)
{
    const struct expr *choice = picked(expr, at);
    if (choice != expr)
        return choice && can_be_filled_in(choice, at);
    EXPR_FOR_EACH (item, expr->items)
        if (!can_be_filled_in(item, at))
            return false;
    return !expr->subject || can_be_filled_in(expr->subject, at);
}
