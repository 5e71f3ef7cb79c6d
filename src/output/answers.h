/* The answers of a game, as its statement spells them. */
#ifndef OUTPUT_ANSWERS_H
#define OUTPUT_ANSWERS_H

#include "base/buffer.h"
#include "games/game.h"

const char *status_text(enum status status);

static inline bool event_has_answer(const struct game *game, const struct event *event)
{
    return game->answer_kind != ANSWER_STATUS && event->effect != MOVE_UNUSED;
}

static inline bool answers_have_spaces(const struct game *game)
{
    return game->answer_kind == ANSWER_TEXT || game->answer_kind == ANSWER_STATUS;
}

/* A line for each event that has an answer. */
void put_answers(struct buffer *out, const struct game *game, const struct event *events,
                 size_t count);

/* The line that is due at the end of the game, if one is. */
void put_final_answer(struct buffer *out, const struct game *game, enum status status);

void put_status_line(struct buffer *out, enum status status);

#endif
