#include "grade/calls/spelling.h"

#include <string.h>

#include "base/escape.h"
#include "games/grid.h"
#include "output/canonical.h"

struct speller {
    struct buffer *out;
    struct occasion at;
    bool for_people;
};

static void put_mark(const struct speller *speller, const struct marks *marks, int player)
{
    struct buffer *out = speller->out;
    const char *mark = marks->of[player - 1];
    if (marks->kind == MARKS_ARE_TEXTS) {
        put_json(out, mark);
    } else if (marks->kind == MARKS_ARE_NUMBERS || speller->for_people) {
        put_text(out, mark);
    } else {
        put_text(out, "{\"enum\":");
        put_json(out, marks->enum_key);
        put_text(out, ",\"member\":");
        put_json(out, mark);
        put_char(out, '}');
    }
}

static void put_player(const struct speller *speller, const struct marks *marks, int player)
{
    struct buffer *out = speller->out;
    if (!marks->maker) {
        put_mark(speller, marks, player);
        return;
    }
    if (speller->for_people) {
        put_format(out, "%s(", marks->maker->name);
    } else {
        put_text(out, "{\"object\":");
        put_json(out, marks->maker->key);
        put_text(out, ",\"from\":[");
    }
    for (int i = 0; i < marks->maker->required; i++) {
        put_text(out, i > 0 ? ", " : "");
        if (marks->traits[i] == TRAIT_MARK)
            put_mark(speller, marks, player);
        else if (marks->traits[i] == TRAIT_NAME)
            put_json(out, marks->of[player - 1]);
        else
            put_integer(out, player);
    }
    put_text(out, speller->for_people ? ")" : "]}");
}

/* An attempt off the board gets a number outside the board's, on the side that it lies. */
static int64_t square_number(struct size size, int64_t row, int64_t col)
{
    int64_t cells = (int64_t)size.rows * size.cols;
    if (on_board(size, row, col))
        return row * size.cols + col;
    if (row < 0 || col < 0)
        return GREATER(LESSER(row, col), -cells);
    return cells + LESSER(GREATER(row - size.rows, col - size.cols), cells);
}

static void put_sole(const struct speller *speller, const struct move *move)
{
    const struct game *game = speller->at.script->setup.game;
    char word[MAX_MOVE_WORD];
    if (game->format_move) {
        game->format_move(move, word);
        put_json(speller->out, word);
    } else {
        put_integer(speller->out, move->field[0] + speller->at.plan->base);
    }
}

static int64_t landing_row(const struct occasion *at)
{
    int64_t row = at->events[at->move].cell.row;
    return at->plan->landing == LANDING_FROM_TOP ? row
                                                 : board_size(&at->script->setup).rows - 1 - row;
}

static void put_cell(const struct speller *speller, enum argument argument)
{
    struct buffer *out = speller->out;
    const struct script *script = speller->at.script;
    const struct move *move = &script->moves[speller->at.move];
    int base = speller->at.plan->base;
    if (argument == ARGUMENT_SOLE) {
        put_sole(speller, move);
    } else if (speller->at.plan->landing && speller->at.events) {
        put_integer(out, base + landing_row(&speller->at));
    } else if (argument == ARGUMENT_SQUARE) {
        put_integer(
            out, base + square_number(board_size(&script->setup), move->field[0], move->field[1]));
    } else if (argument == ARGUMENT_PAIR) {
        put_text(out, speller->for_people ? "(" : "{\"tuple\":[");
        put_cell(speller, ARGUMENT_ROW);
        put_text(out, speller->for_people ? ", " : ",");
        put_cell(speller, ARGUMENT_COL);
        put_text(out, speller->for_people ? ")" : "]}");
    } else {
        put_integer(out, base + move->field[argument == ARGUMENT_COL]);
    }
}

static int mover(const struct occasion *at)
{
    return at->events ? at->events[at->move].player : (int)at->script->moves[at->move].field[2];
}

static void put_list(const struct speller *speller, const struct call *call);

/* `type` is the list's: a move may be wanted as text, or a lone number in a list of its own. */
static void put_listed_move(const struct speller *speller, const char *type)
{
    const struct call *listed = &speller->at.plan->listed;
    const struct script *script = speller->at.script;
    bool is_text = strcmp(type, "[text]") == 0 && !script->setup.game->format_move;
    bool is_nested = listed->count > 1 || type[type[0] == '['] == '[';
    put_text(speller->out, is_text ? "\"" : is_nested ? "[" : "");
    if (is_text)
        put_move(speller->out, script->setup.game, &script->moves[speller->at.move], " ");
    else
        put_list(speller, listed);
    put_text(speller->out, is_text ? "\"" : is_nested ? "]" : "");
}

static void put_moves(struct speller speller, const char *type)
{
    put_char(speller.out, '[');
    for (speller.at.move = 0; speller.at.move < speller.at.script->count; speller.at.move++) {
        if (speller.at.move > 0)
            put_text(speller.out, speller.for_people ? ", " : ",");
        put_listed_move(&speller, type);
    }
    put_char(speller.out, ']');
}

static void put_argument(const struct speller *speller, const struct call *call, int index)
{
    const struct setup *setup = &speller->at.script->setup;
    enum argument argument = call->arguments[index];
    if (argument <= ARGUMENT_NUMBER_3)
        put_integer(speller->out, setup->game->param_count > 0 ? setup->params[argument]
                                                               : setup->game->fixed_side);
    else if (argument == ARGUMENT_MOVES)
        put_moves(*speller, routine_parameter(call->routine, index).type);
    else if (argument <= ARGUMENT_SOLE)
        put_cell(speller, argument);
    else
        put_player(speller, &call->marks,
                   argument == ARGUMENT_PLAYER ? mover(&speller->at)
                                               : 1 + (argument == ARGUMENT_SECOND_MARK));
}

static void put_list(const struct speller *speller, const struct call *call)
{
    for (int i = 0; i < call->count; i++) {
        if (i > 0)
            put_char(speller->out, ',');
        if (i > 0 && speller->for_people)
            put_char(speller->out, ' ');
        put_argument(speller, call, i);
    }
}

void put_arguments(struct buffer *out, const struct call *call, const struct occasion *occasion)
{
    if (call->count > 0)
        put_char(out, ',');
    put_list(&(struct speller){out, *occasion, false}, call);
}

/* One with two prompts may refuse a row at once. If both numbers are bad, it stays in step. */
void put_typed_move(struct buffer *out, const struct occasion *occasion, bool for_people)
{
    const struct plan *plan = occasion->plan;
    struct move move = occasion->script->moves[occasion->move];
    struct script alone = {occasion->script->setup, &move, 1, 0};
    struct size size = board_size(&alone.setup);
    bool has_two_prompts = *plan->separator == '\n';
    if (has_two_prompts && !on_board(size, move.field[0], move.field[1]))
        move.field[0] = move.field[1] = move.field[on_board(size, move.field[0], 0)];
    for (int i = 0; i < plan->move.count; i++) {
        put_text(out, i == 0 ? "" : has_two_prompts && for_people ? " / " : plan->separator);
        put_cell(&(struct speller){out, {plan, &alone, NULL, 0}, true}, plan->move.arguments[i]);
    }
}

void put_call(struct buffer *out, const struct call *call, const struct occasion *occasion)
{
    if (occasion->plan->shape == SHAPE_CONSOLE) {
        put_text(out, "typing \"");
        put_typed_move(out, occasion, true);
        put_char(out, '"');
        return;
    }
    if (call->kind == CALL_FIELD) {
        put_text(out, call->field);
        return;
    }
    put_format(out, "%s(", call->routine->name);
    put_list(&(struct speller){out, *occasion, true}, call);
    put_char(out, ')');
}
