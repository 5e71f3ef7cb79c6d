#include "base/text.h"
#include "games/topple/table.h"
#include "games/topple/topple.h"

static const char statement[] = {
#include "games/topple/topple.md.inc"
};

static struct square *square_at(struct table *table, struct cell cell)
{
    return &table->squares[cell.row * table->side + cell.col];
}

/* Adds a piece to a square, which becomes the mover's with all that is on it. */
static void drop_piece(struct table *table, struct square *square)
{
    table->held[square->owner]--;
    table->held[table->mover]++;
    square->owner = table->mover;
    square->height++;
}

static const char *place(struct table *table, struct event *event)
{
    struct square *square = square_at(table, event->cell);
    int player = next_placer(table);
    if (square->owner == opponent(player))
        return "places on the opponent's square";
    table->mover = player;
    table->contested |= player == 2;
    drop_piece(table, square);
    event->reason = "places a piece";
    return NULL;
}

static const char *describe_topple(bool single, bool captures, bool spills)
{
    if (single)
        return "topples a single piece";
    if (captures)
        return spills ? "topples, captures and loses pieces over the edge" : "topples and captures";
    return spills ? "topples and loses pieces over the edge" : "topples a stack";
}

static const char *topple(struct table *table, struct cell step, struct event *event)
{
    struct square *source = square_at(table, event->cell);
    if (!source->owner || source->owner != table->mover)
        return "topples a square that is not the mover's own";
    int64_t height = source->height;
    int rival = opponent(table->mover), rival_held = table->held[rival];
    *source = (struct square){0};
    table->held[table->mover]--;

    struct line reached = {{event->cell.row + step.row, event->cell.col + step.col}, step, 0};
    for (; reached.length < height; reached.length++) {
        struct cell cell = line_cell(reached, reached.length);
        if (!on_board((struct size){table->side, table->side}, cell.row, cell.col))
            break;
        drop_piece(table, square_at(table, cell));
    }
    event->line = reached;
    event->effect = height == 1 ? MOVE_DISPUTED : MOVE_PLAYED;
    event->reason =
        describe_topple(height == 1, table->held[rival] < rival_held, reached.length < height);
    return NULL;
}

static const char *play(void *state, const struct move *move, struct event *event)
{
    struct table *table = state;
    if (table->status != STATUS_OPEN)
        return REASON_GAME_OVER;
    if (!on_board((struct size){table->side, table->side}, move->field[0], move->field[1]))
        return REASON_OFF_BOARD;
    *event = (struct event){.cell = {(int)move->field[0], (int)move->field[1]}};
    enum action action = (enum action)move->field[2];
    const char *broken =
        action == PLACE ? place(table, event) : topple(table, action_step(action), event);
    if (broken)
        return broken;
    if (table->contested && (!table->held[1] || !table->held[2]))
        table->status = status_won_by(table->held[1] ? 1 : 2);
    event->player = table->mover;
    event->status = table->status;
    return NULL;
}

static size_t apply(void *state, const struct move *moves, size_t count, struct event *events)
{
    return apply_each(play, state, moves, count, events);
}

static bool reset(void *state, const struct setup *setup, bool assume_valid)
{
    (void)assume_valid;
    *(struct table *)state = (struct table){.side = setup->params[0]};
    return true;
}

static struct square square(const void *state, struct cell cell)
{
    const struct table *table = state;
    return table->squares[cell.row * table->side + cell.col];
}

static const char action_letters[ACTION_COUNT] = {'\0', 'u', 'd', 'l', 'r'};

static bool parse_move(const char *word, size_t length, struct move *move)
{
    if (length < 3 || length > 4 || !is_digit(word[1]) || !is_digit(word[2]))
        return false;
    *move = topple_move((struct cell){word[1] - '0', word[2] - '0'}, PLACE);
    if (length == 3)
        return to_lower(word[0]) == 'p';
    for (enum action action = TOPPLE_UP; action < ACTION_COUNT; action++)
        if (to_lower(word[3]) == action_letters[action])
            move->field[2] = action;
    return to_lower(word[0]) == 't' && move->field[2] != PLACE;
}

static void format_move(const struct move *move, char word[MAX_MOVE_WORD])
{
    word[0] = move->field[2] == PLACE ? 'p' : 't';
    word[1] = (char)('0' + move->field[0]);
    word[2] = (char)('0' + move->field[1]);
    word[3] = action_letters[move->field[2]];
    word[4] = '\0';
}

const struct game topple_game = {
    .name = "topple",
    .summary = "place pieces, topple stacks, capture the opponent's",
    .statement = statement,
    .param_count = 1,
    .params = {{.name = "n",
                .judged = {SMALLEST_SIDE, LARGEST_SIDE},
                .fair = {SMALLEST_SIDE, LARGEST_SIDE},
                .small = {SMALLEST_SIDE, 4}}},
    .field_count = 1,
    .fields = {{.name = "move", .other_name = "moves"}},
    .moves_name = "moves",
    .fair_move_limit = FAIR_MOVES,
    .answer_kind = ANSWER_STATUS,
    .answer_form = "\"in progress\", \"player 1 is the winner\" or \"player 2 is the winner\"",
    .groups = topple_groups,
    .state_size = sizeof(struct table),
    .reset = reset,
    .apply = apply,
    .square = square,
    .random_move = topple_random_move,
    .parse_move = parse_move,
    .format_move = format_move,
    .move_form = "pRC or tRCD, where R and C are digits and D is u, d, l or r",
    .build_outcome = topple_build_outcome,
};
