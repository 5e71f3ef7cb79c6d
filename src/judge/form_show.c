/* For people: each move in words, and the board after it. Needs steps of one move. */
#include <inttypes.h>

#include "base/escape.h"
#include "judge/forms.h"
#include "output/answers.h"
#include "output/canonical.h"
#include "output/describe.h"
#include "output/picture.h"

static const char *style(const struct writer *writer, const char *escape)
{
    return writer->color ? escape : "";
}

static void show_begin(struct writer *writer)
{
    struct buffer *out = writer->out;
    put_format(out, "%s%s", writer->has_games ? "\n" : "", style(writer, "\033[1m"));
    put_header(out, &writer->match->setup);
    put_format(out, "%s  (", style(writer, "\033[m"));
    put_visible(out, writer->file);
    put_format(out, ":%" PRIu64 ")\n", replay_header(writer->replay)->line);
    writer->has_games = true;
}

static void show_step(struct writer *writer, const struct step *step)
{
    struct buffer *out = writer->out;
    const struct match *match = writer->match;
    put_char(out, '\n');
    put_move_name(out, match->setup.game, step->number, step->moves);
    put_char(out, ' ');
    put_description(out, &match->setup, step->events);
    put_char(out, '\n');
    if (step->events->effect != MOVE_UNUSED)
        put_picture(out, &(struct picture){match, step->events, 0, writer->color});
}

static void show_end(struct writer *writer, const struct fault *fault)
{
    if (!fault)
        put_format(writer->out, "\n%s%s%s\n", style(writer, "\033[1m"),
                   status_text(writer->match->status), style(writer, "\033[m"));
}

const struct form show_form = {show_begin, show_step, show_end};
