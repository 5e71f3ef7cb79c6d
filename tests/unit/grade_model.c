#include "grade_model.h"

#include <stdio.h>

#include "base/text.h"
#include "games/grid.h"

static bool drops(const struct model *model)
{
    return model->selection->setup.game->field_count == 1;
}

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

/* The rules */

static int owner(const struct model *model, int row, int col)
{
    if (row < 0 || col < 0 || row >= model->rows || col >= model->cols)
        return 0;
    return model->cells[model->mistake == ROWS_ARE_ALIASED ? 0 : row][col];
}

static bool is_overlooked(const struct model *model, struct cell at, struct cell step)
{
    bool is_anti = step.col < 0;
    switch (model->mistake) {
    case NO_ANTI_DIAGONAL:
        return is_anti;
    case ELSE_IF_BETWEEN_DIAGONALS:
        return is_anti && model->rows % 2 == 1;
    case NO_MIDDLE_LINES:
        return (step.row == 0 && at.row == 1) || (step.col == 0 && at.col == 1);
    case EMPTY_LINE_ENDS_THE_SCAN:
        return step.col == 0 && at.col > 0 &&
               !(owner(model, 0, 0) | owner(model, 1, 0) | owner(model, 2, 0));
    default:
        return false;
    }
}

static bool holds_line(const struct model *model, int player, struct cell at, struct cell step)
{
    int goal = model->mistake == THREE_ALWAYS_WINS ? LESSER(model->goal, 3) : model->goal, held = 0;
    at.col += model->mistake == ANTI_DIAGONAL_OFF_BY_ONE && step.col < 0 ? model->cols : 0;
    for (int i = 0; i < goal + (model->mistake == GAPS_ARE_IGNORED); i++)
        held += owner(model, at.row + i * step.row, at.col + i * step.col) == player;
    return held >= goal && !is_overlooked(model, at, step);
}

static bool has_line(const struct model *model, int player)
{
    static const struct cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int row = 0; row < model->rows; row++)
        for (int col = 0; col < model->cols; col++)
            for (size_t i = 0; owner(model, row, col) == player && i < COUNT_OF(steps); i++)
                if (holds_line(model, player, (struct cell){row, col}, steps[i]))
                    return player == 1 || model->mistake != ONLY_PLAYER_1_IS_TESTED;
    return false;
}

static bool is_full(const struct model *model)
{
    int row = model->mistake == DRAW_WHEN_THE_BOTTOM_IS_FULL ? model->rows - 1 : 0;
    for (; row < model->rows; row++)
        for (int col = 0; col < model->cols; col++)
            if (!owner(model, row, col))
                return false;
    return model->mistake != NO_DRAW;
}

static void conclude(struct model *model, int player)
{
    enum mistake mistake = model->mistake;
    bool full = is_full(model);
    bool wins = has_line(model, player) ? !(full && mistake == DRAW_BEFORE_WIN)
                                        : full && mistake == DRAW_IS_A_WIN;
    if (wins && !model->winner)
        model->winner = mistake == PLAYER_1_IS_CREDITED ? 1
                        : mistake == LOSER_IS_NAMED     ? opponent(player)
                                                        : player;
    model->is_drawn = full && !model->winner;
}

/* Arguments */

static int player_of(const struct model *model, const struct json *mark)
{
    const char *text = mark->kind == JSON_OBJECT ? json_text(mark, "member") : mark->text;
    bool is_of_kind = (mark->kind == JSON_OBJECT) == (model->has.marking == MEMBERS);
    return !is_of_kind ? 0 : is(text, model->marks[0]) ? 1 : is(text, model->marks[1]) ? 2 : 0;
}

static int cell_argument_count(const struct model *model)
{
    return !drops(model) && model->has.spelling == AS_ROW_AND_COL ? 2 : 1;
}

/* False for arguments of the wrong type. */
static bool read_cell(const struct model *model, const struct json *const *given, struct cell *cell)
{
    const struct json *pair = json_member(given[0], "tuple");
    bool takes_pair = !drops(model) && model->has.spelling == AS_PAIR;
    if (takes_pair != (pair != NULL))
        return false;
    const struct json *first = pair ? pair + 1 : given[0];
    const struct json *second = pair ? pair + 2 : given[cell_argument_count(model) - 1];
    int a = argument_number(first) - model->has.base, b = argument_number(second) - model->has.base;
    *cell = model->mistake == SWAPS_ROW_AND_COLUMN ? (struct cell){b, a} : (struct cell){a, b};
    if (drops(model))
        for (cell->row = model->rows - 1; cell->row > 0 && owner(model, cell->row, a);)
            cell->row--;
    else if (model->has.spelling == AS_SQUARE)
        *cell = a < 0 ? (struct cell){0, a} : (struct cell){a / model->cols, a % model->cols};
    return first->kind == JSON_NUMBER && second->kind == JSON_NUMBER;
}

/* Sets `raised` for a crash. */
static bool is_allowed(const struct model *model, struct cell *cell, struct reaction *reaction)
{
    if (model->mistake == NEGATIVE_INDEX_WRAPS) {
        cell->row += cell->row < 0 ? model->rows : 0;
        cell->col += cell->col < 0 ? model->cols : 0;
    }
    if (model->mistake == CRASHES_PAST_THE_EDGE &&
        (cell->row >= model->rows || cell->col >= model->cols))
        reaction->raised = "runtime";
    return on_board((struct size){model->rows, model->cols}, cell->row, cell->col) &&
           (!owner(model, cell->row, cell->col) || model->mistake == OVERWRITES) &&
           (!model->winner || model->mistake == PLAYS_ON);
}

/* What it shows */

static void put_mark(struct buffer *out, const struct model *model, int player)
{
    static const char *const before[] = {"", "", "\"", "{\"text\":\""};
    static const char *const after[] = {"", "", "\"", "\"}"};
    if (player)
        put_format(out, "%s%s%s", before[model->has.marking], model->marks[player - 1],
                   after[model->has.marking]);
    else
        put_text(out, "null");
}

static void put_board(struct buffer *out, const struct model *model, bool is_transposed)
{
    for (int i = 0; i < (is_transposed ? model->cols : model->rows); i++) {
        put_text(out, i > 0 ? "],[" : "[[");
        for (int j = 0; j < (is_transposed ? model->rows : model->cols); j++) {
            put_text(out, j > 0 ? "," : "");
            put_mark(out, model, is_transposed ? owner(model, j, i) : owner(model, i, j));
        }
    }
    put_text(out, "]]");
}

static void print_board(struct buffer *out, const struct model *model)
{
    for (int row = 0; row < model->rows; row++)
        for (int col = 0; col < model->cols; col++)
            put_format(out, "%c%s",
                       owner(model, row, col) ? *model->marks[owner(model, row, col) - 1] : '.',
                       col + 1 < model->cols ? " | " : "\n");
}

static void put_news(struct buffer *out, const struct model *model, const char *quote)
{
    if (model->winner)
        put_format(out, "%sPlayer %s wins!%s", quote, model->marks[model->winner - 1], quote);
    else
        put_format(out, "%s%s%s", quote, model->is_drawn ? "It is a tie" : "Go on", quote);
}

static void put_outcome(struct buffer *out, const struct model *model)
{
    if (model->is_drawn)
        put_text(out, "\"draw\"");
    else
        put_mark(out, model, model->winner);
}

static void announce(const struct model *model, struct reaction *reaction)
{
    struct buffer *out = &reaction->value;
    const char *is_over = model->winner || model->is_drawn ? "true" : "false";
    if (model->has.board == PRINTS_BOARD)
        print_board(&reaction->printed, model);
    switch (model->has.result) {
    case RETURNS_WINNER:
        put_outcome(out, model);
        break;
    case RETURNS_TEXT:
        put_news(out, model, "\"");
        break;
    case RETURNS_MEMBER:
        put_format(out, "{\"text\":\"%s%s\"}", model->winner ? model->marks[model->winner - 1] : "",
                   model->winner     ? "_WON"
                   : model->is_drawn ? "TIE"
                                     : "RUNNING");
        break;
    case RETURNS_TUPLE:
    case RETURNS_OBJECT:
        put_format(out,
                   model->has.result == RETURNS_TUPLE ? "[%s," : "{\"fields\":{\"over\":%s,\"by\":",
                   is_over);
        put_mark(out, model, model->winner);
        put_text(out, model->has.result == RETURNS_TUPLE ? "]" : "}}");
        break;
    case PRINTS_RESULT:
        put_news(&reaction->printed, model, "\n");
        break;
    default:
        put_text(out, "true");
    }
}

/* Its members */

static void refuse(struct model *model, struct reaction *reaction)
{
    if (model->mistake == TURN_PASSES_ON_A_REFUSAL)
        model->turn = opponent(model->turn);
    if (model->has.refusal == REFUSES_IN_WORDS)
        put_text(&reaction->value, "\"Not there\"");
    if (model->has.refusal == RAISES && !reaction->raised)
        reaction->raised = "own";
    if (model->has.refusal == HAS_VALIDITY_QUERY) /* it trusts its caller */
        reaction->raised = "runtime";
}

static void move(struct model *model, const struct errand *errand, struct reaction *reaction)
{
    bool is_first = model->has.turns == PLAYER_FIRST;
    int player = model->has.turns < PLAYER_LAST
                     ? model->turn
                     : player_of(model, errand->arguments[is_first ? 0 : errand->count - 1]);
    struct cell cell = NO_CELL;
    if (!read_cell(model, errand->arguments + is_first, &cell) || !player) {
        reaction->raised = "runtime";
    } else if (!is_allowed(model, &cell, reaction)) {
        refuse(model, reaction);
    } else {
        model->cells[model->mistake == ROWS_ARE_ALIASED ? 0 : cell.row][cell.col] = (char)player;
        model->filled++;
        conclude(model, player);
        model->turn = model->has.turns == TURNS_KEPT ? opponent(player) : model->turn;
        announce(model, reaction);
    }
}

static void construct(struct model *model, const struct errand *errand)
{
    static const char *const marks[][2] = {{"1", "2"}, {"0", "1"}, {"X", "O"}, {"RED", "BLUE"}};
    struct setup setup = model->selection->setup;
    for (int i = 0; model->has.building == BUILT_WITH_NUMBERS && i < errand->count; i++)
        setup.params[i] = LESSER(argument_number(errand->arguments[i]), MOST_MODEL_SIDE);
    struct size size = board_size(&setup);
    *model =
        (struct model){model->selection, model->has, model->mistake,
                       size.rows,        size.cols,  setup.params[2] ? setup.params[2] : size.rows,
                       .turn = 1};
    for (int i = 0; i < 2; i++)
        (void)snprintf(model->marks[i], sizeof model->marks[i], "%s",
                       model->has.building == BUILT_WITH_MARKS ? errand->arguments[i]->text
                                                               : marks[model->has.marking][i]);
}

static void put_field(struct buffer *out, const struct model *model, const char *name)
{
    if (is(name, "grid"))
        put_board(out, model, false);
    else if (is(name, "state"))
        put_outcome(out, model);
    else
        put_integer(out, is(name, "turn") ? model->turn : model->filled);
}

static void put_fields(struct buffer *out, const struct model *model)
{
    static const char *const names[] = {"grid", "turn", "count", "state"};
    size_t count =
        model->has.hides_fields ? 0 : COUNT_OF(names) - (model->has.result != SETS_FIELD);
    put_text(out, "{\"fields\":{");
    for (size_t i = 0; i < count; i++) {
        put_format(out, "%s\"%s\":", i > 0 ? "," : "", names[i]);
        put_field(out, model, names[i]);
    }
    put_text(out, "}}");
}

static void answer(const struct model *model, const struct errand *errand,
                   struct reaction *reaction)
{
    const char *key = errand->key;
    struct cell cell = NO_CELL;
    if (is(key, "leader"))
        put_mark(&reaction->value, model, model->winner);
    else if (is(key, "look"))
        put_board(&reaction->value, model, model->has.board == RETURNS_IT_TRANSPOSED);
    else if (is(key, "may") && !read_cell(model, errand->arguments, &cell))
        reaction->raised = "runtime";
    else
        put_text(&reaction->value,
                 (is(key, "packed") ? is_full(model)
                  : is(key, "may")
                      ? is_allowed(model, &cell, reaction)
                      : model->winner && player_of(model, errand->arguments[0]) == model->winner)
                     ? "true"
                     : "false");
}

static void react(void *self, const struct errand *errand, struct reaction *reaction)
{
    struct model *model = self;
    if (is(errand->kind, "constructor"))
        construct(model, errand);
    else if (is(errand->kind, "fields"))
        put_fields(&reaction->value, model);
    else if (is(errand->kind, "field"))
        put_field(&reaction->value, model, errand->key);
    else if (is(errand->key, "go"))
        move(model, errand, reaction);
    else if (is(errand->key, "swap"))
        model->turn = opponent(model->turn);
    else if (is(errand->key, "wipe"))
        memset(model->cells, model->winner = model->filled = 0, sizeof model->cells);
    else
        answer(model, errand, reaction);
}

/* No name gives anything away. */
static void put_routine(struct buffer *out, const char *kind, const char *name, int count)
{
    put_format(out, "{'kind':'%s','key':'%s','name':'%s','owner':'Game','params':[", kind, name,
               name);
    for (int i = 0; i < count; i++)
        put_format(out, "%s{'name':'%c','type':'any'}", i > 0 ? "," : "", 'a' + i);
    put_text(out, "]}\n");
}

struct puppet model_puppet(struct model *model, struct buffer *facts)
{
    const struct conventions *has = &model->has;
    int numbers = GREATER(model->selection->setup.game->param_count, 1);
    if (has->marking == MEMBERS)
        put_text(facts, "{'kind':'enum','key':'Side','members':['NONE','RED','BLUE']}\n");
    put_routine(facts, "constructor", "Game", (int[]){0, numbers, 2}[has->building]);
    put_routine(facts, "method", "wipe", 0);
    put_routine(facts, "method", "go", cell_argument_count(model) + (has->turns >= PLAYER_LAST));
    if (has->turns == TURNS_PASSED)
        put_routine(facts, "method", "swap", 0);
    if (has->refusal == HAS_VALIDITY_QUERY)
        put_routine(facts, "method", "may", cell_argument_count(model));
    if (has->board >= RETURNS_BOARD)
        put_routine(facts, "method", "look", 0);
    if (has->result >= NAMES_WINNER_IF_ASKED) {
        bool takes_player = has->result == SAYS_IF_PLAYER_WON;
        put_routine(facts, "method", takes_player ? "leads" : "leader", takes_player);
        put_routine(facts, "method", "packed", 0);
    }
    return (struct puppet){buffer_text(facts), react, model};
}
