#include "output/answers.h"

#include <string.h>

const char *status_text(enum status status)
{
    static const char *const texts[] = {"in progress", "player 1 is the winner",
                                        "player 2 is the winner", "draw"};
    return texts[status];
}

static char *format_boolean(const struct event *event, char *out)
{
    static const char words[2][8] = {"False\n", "True\n"};
    bool won = status_winner(event->status) != 0;
    memcpy(out, words[won], sizeof words[won]);
    return out + (won ? strlen("True\n") : strlen("False\n"));
}

void put_answers(struct buffer *out, const struct game *game, const struct event *events,
                 size_t count)
{
    char *end = buffer_reserve(out, count * MAX_ANSWER);
    if (game->answer_kind == ANSWER_TEXT) {
        end = game->format_answers(events, count, end);
    } else if (game->answer_kind == ANSWER_BOOLEAN) {
        for (size_t i = 0; i < count; i++)
            end = format_boolean(&events[i], end);
    } else if (game->answer_kind == ANSWER_WINNER) {
        for (size_t i = 0; i < count; i++) {
            *end++ = (char)('0' + status_winner(events[i].status));
            *end++ = '\n';
        }
    }
    buffer_commit(out, end);
}

void put_status_line(struct buffer *out, enum status status)
{
    put_text(out, status_text(status));
    put_char(out, '\n');
}

void put_final_answer(struct buffer *out, const struct game *game, enum status status)
{
    if (game->answer_kind == ANSWER_STATUS)
        put_status_line(out, status);
}
