#include "judge/explain.h"

#include <inttypes.h>

#include "base/escape.h"
#include "output/describe.h"

/* A letter from another alphabet can look just like ours, so anything past ASCII is spelt out. */
static void put_quoted(struct buffer *out, const char *text, size_t length)
{
    put_char(out, '"');
    put_ascii_bytes(out, text, length);
    put_char(out, '"');
}

static void put_found(struct buffer *out, const struct mismatch *mismatch)
{
    const struct answer *found = mismatch->found;
    if (mismatch->result == ANSWER_MISSING) {
        put_text(out, "but the output ends");
    } else if (mismatch->result == ANSWER_GARBLED) {
        put_format(out, "but %s", found->flaw);
    } else {
        put_text(out, "found ");
        put_quoted(out, found->text, found->length);
        put_text(out, found->is_cut ? "..." : "");
    }
}

static void put_summary(struct buffer *out, const struct moment *moment,
                        const struct mismatch *mismatch)
{
    if (moment->number == 0) {
        put_text(out, "with no moves");
    } else {
        put_text(out, moment->is_game_end ? "after " : "");
        put_move_name(out, moment->match->setup.game, moment->number, moment->move);
    }
    put_text(out, ": expected ");
    if (mismatch->expected)
        put_quoted(out, mismatch->expected, mismatch->expected_length);
    else
        put_text(out, "no more answers");
    put_text(out, ", ");
    put_found(out, mismatch);
    if (mismatch->remark)
        put_format(out, " (%s)", mismatch->remark);
}

void explain_move(struct difference *difference, uint64_t number, const struct picture *picture)
{
    difference->found = true;
    difference->move_number = number;
    if (number == 0)
        return;
    put_format(&difference->cause, "move %" PRIu64 " ", number);
    put_description(&difference->cause, &picture->match->setup, picture->event);
    put_picture(&difference->board, picture);
}

void explain(struct difference *difference, const struct moment *moment,
             const struct mismatch *mismatch, bool color)
{
    difference->game_line = moment->game_line;
    difference->output_line = mismatch->found->line;
    put_summary(&difference->summary, moment, mismatch);
    explain_move(difference, moment->number,
                 &(struct picture){moment->match, moment->event, moment->later_count, color});
}
