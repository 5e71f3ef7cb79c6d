#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "games/topple/table.h"

static const char statement[] = {
#include "games/topple/topple.md.inc"
};

/* An event's detail. */
enum { PLACES, TOPPLES, SPILLS, CAPTURES, CAPTURES_AND_SPILLS };

static struct square *square_at(struct table *table, struct cell cell)
{
    return &table->squares[cell.row * table->side + cell.col];
}

/* The square becomes the player's, with all that is on it. Returns whose it was, or 0. */
static int drop_piece(struct square *square, int player)
{
    int owner = square->owner;
    square->owner = player;
    square->height++;
    return owner;
}

static const char *place(struct table *table, struct event *event)
{
    struct square *square = square_at(table, event->cell);
    int player = next_placer(table);
    if (square->owner == opponent(player))
        return "places on the opponent's square";
    table->mover = player;
    table->contested |= player == 2;
    int own = table->rival + (drop_piece(square, player) != player);
    table->rival = table->own;
    table->own = own;
    return NULL;
}

static int squares_before_edge(int side, struct cell cell, struct cell step)
{
    int edge = (step.row + step.col > 0) * (side - 1);
    return edge - step.row * cell.row - step.col * cell.col;
}

static const char *topple(struct table *table, struct cell step, struct event *event)
{
    struct cell cell = event->cell;
    struct square *square = square_at(table, cell);
    int player = table->mover;
    if (!square->owner || square->owner != player)
        return "topples a square that is not the mover's own";
    int height = (int)LESSER(square->height, LARGEST_SIDE); /* any more fall off alike */
    int room = squares_before_edge(table->side, cell, step), reach = LESSER(height, room);
    int gained = 0, captured = 0;
    int stride = step.row * table->side + step.col;
    for (int i = 1; i <= reach; i++) {
        int owner = drop_piece(square + i * stride, player);
        gained += owner != player;
        captured += owner == opponent(player);
    }
    *square = (struct square){0};
    table->own += gained - 1;
    table->rival -= captured;

    event->line = (struct line){{cell.row + step.row, cell.col + step.col}, step, reach};
    event->effect = height == 1 ? MOVE_DISPUTED : MOVE_PLAYED;
    event->reason = "topples a single piece";
    event->detail = (captured > 0 ? CAPTURES : TOPPLES) + (reach < height ? 1U : 0U);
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
    if ((!table->own || !table->rival) && table->contested)
        table->status = status_won_by(table->own ? table->mover : opponent(table->mover));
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

static int mover(const void *state, const struct move *move)
{
    const struct table *table = state;
    return move->field[2] == PLACE || !table->mover ? next_placer(table) : table->mover;
}

static void describe_move(const struct event *event, char text[MAX_DESCRIPTION])
{
    static const char *const descriptions[] = {
        [PLACES] = "places a piece",
        [TOPPLES] = "topples a stack",
        [SPILLS] = "topples and loses pieces over the edge",
        [CAPTURES] = "topples and captures",
        [CAPTURES_AND_SPILLS] = "topples, captures and loses pieces over the edge"};
    static const char *const endings[] = {"", ", which leaves player 2 with no pieces",
                                          ", which leaves player 1 with no pieces"};
    char *end = stpcpy(text, event->player == 1 ? "by player 1 " : "by player 2 ");
    end = stpcpy(end, event->effect == MOVE_DISPUTED ? event->reason : descriptions[event->detail]);
    stpcpy(end, endings[status_winner(event->status)]);
}

/* Places and topples come in no order, so they are told apart by sums rather than by branches. */
static size_t parse_move(const char *text, struct move *move)
{
    static const unsigned char directions[UCHAR_MAX + 1] = {
        ['u'] = TOPPLE_UP, ['d'] = TOPPLE_DOWN, ['l'] = TOPPLE_LEFT, ['r'] = TOPPLE_RIGHT,
        ['U'] = TOPPLE_UP, ['D'] = TOPPLE_DOWN, ['L'] = TOPPLE_LEFT, ['R'] = TOPPLE_RIGHT};
    if (!text[0] || !is_digit(text[1]) || !is_digit(text[2]))
        return 0;
    enum action action = directions[(unsigned char)text[3]];
    int kind = text[0] | ('a' - 'A'); /* lower case, for the two letters that matter */
    *move = topple_move((struct cell){text[1] - '0', text[2] - '0'}, action);
    return kind == "pt"[action != PLACE] ? 3U + (kind == 't') : 0;
}

static void format_move(const struct move *move, char word[MAX_MOVE_WORD])
{
    static const char action_letters[ACTION_COUNT] = {'\0', 'u', 'd', 'l', 'r'};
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
    .question = &topple_question,
    .param_count = 1,
    .params = {{.name = "n",
                .judged = {SMALLEST_SIDE, LARGEST_SIDE},
                .fair = {SMALLEST_SIDE, LARGEST_SIDE},
                .small = {SMALLEST_SIDE, 4}}},
    .field_count = 1,
    .fields = {{.name = "move", .other_name = "moves"}},
    .coordinate_count = 2,
    .moves_name = "moves",
    .fair_move_limit = FAIR_MOVES,
    .has_stacks = true,
    .directed_verb = "topple",
    .directions = "\"u\", \"d\", \"l\", \"r\"",
    .answer_kind = ANSWER_STATUS,
    .answer_form = "\"in progress\", \"player 1 is the winner\" or \"player 2 is the winner\"",
    .groups = topple_groups,
    .state_size = sizeof(struct table),
    .reset = reset,
    .apply = apply,
    .square = square,
    .random_move = topple_random_move,
    .mover = mover,
    .describe_move = describe_move,
    .parse_move = parse_move,
    .format_move = format_move,
    .move_form = "pRC or tRCD, where R and C are digits and D is u, d, l or r",
    .build_outcome = topple_build_outcome,
};
