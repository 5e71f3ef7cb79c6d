/* What the two engines share: all but finding a line and remembering a cell. */
#ifndef GAMES_NXN_RULES_H
#define GAMES_NXN_RULES_H

#include "games/grid.h"

/* What an engine finds when a move completes nothing. */
#define NO_LINE DIRECTION_COUNT

/* The first member of each engine's state. */
struct progress {
    int side;
    int first_player;
    int64_t filled;
    enum status status;
};

/* The rule that `move` breaks, short of an occupied cell, or NULL. */
static inline const char *nxn_broken_rule(const struct progress *progress, const struct move *move)
{
    if (progress->status != STATUS_OPEN)
        return REASON_GAME_OVER;
    if (!on_board((struct size){progress->side, progress->side}, move->field[0], move->field[1]))
        return REASON_OFF_BOARD;
    if (move->field[2] != 1 && move->field[2] != 2)
        return "names a player other than 1 or 2";
    return NULL;
}

/* Records a move that was played and completed the line `completed`. */
static inline void nxn_record(struct progress *progress, struct cell cell, int player,
                              enum direction completed, struct event *event)
{
    *event = (struct event){.player = player, .cell = cell};
    if (progress->filled++ == 0)
        progress->first_player = player;
    if (completed != NO_LINE) {
        event->status = progress->status = status_won_by(player);
        event->line =
            whole_line(progress->side, completed, completed == ALONG_ROW ? cell.row : cell.col);
    } else if (progress->filled == (int64_t)progress->side * progress->side) {
        event->status = progress->status = STATUS_DRAW;
    }
}

struct move nxn_random_move(struct draft *draft, enum play_style style);
void nxn_build_outcome(struct draft *draft, enum status wanted);

extern const struct question nxn_question;
extern const struct group nxn_groups[];

/* Of both games' `struct game`. */
/* clang-format off */
#define NXN_MEMBERS \
    .question = &nxn_question, \
    .param_count = 1, \
    .field_count = 3, \
    .fields = {{.name = "row"}, {.name = "col", .other_name = "column"}, {.name = "player"}}, \
    .coordinate_count = 2, \
    .moves_name = "moves", \
    .answer_kind = ANSWER_BOOLEAN, \
    .answer_form = "True or False", \
    .groups = nxn_groups, \
    .random_move = nxn_random_move, \
    .build_outcome = nxn_build_outcome
/* clang-format on */

#endif
