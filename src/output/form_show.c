/* For people: each move in words, and the board after it. Needs steps of one move. */
#include <inttypes.h>

#include "base/escape.h"
#include "output/answers.h"
#include "output/canonical.h"
#include "output/describe.h"
#include "output/forms.h"
#include "output/picture.h"

static const char *style(const struct page *page, const char *escape)
{
    return page->color ? escape : "";
}

static void show_begin(struct page *page)
{
    struct buffer *out = page->out;
    put_format(out, "%s%s", page->games_written > 0 ? "\n" : "", style(page, "\033[1m"));
    put_header(out, &page->match->setup);
    put_format(out, "%s  (", style(page, "\033[m"));
    put_visible(out, page->file);
    put_format(out, ":%" PRIu64 ")\n", page->header->line);
}

static void show_step(struct page *page, const struct step *step)
{
    struct buffer *out = page->out;
    const struct match *match = page->match;
    put_char(out, '\n');
    put_move_name(out, match->setup.game, step->number, step->moves);
    put_char(out, ' ');
    put_description(out, &match->setup, step->events);
    put_char(out, '\n');
    if (step->events->effect != MOVE_UNUSED)
        put_picture(out, &(struct picture){match, step->events, 0, page->color});
}

static void show_end(struct page *page, const struct fault *fault)
{
    if (!fault)
        put_format(page->out, "\n%s%s%s\n", style(page, "\033[1m"),
                   status_text(page->match->status), style(page, "\033[m"));
}

const struct form show_form = {show_begin, show_step, show_end};
