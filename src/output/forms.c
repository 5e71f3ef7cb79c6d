/* The forms that are lines for scripts: the answers, the status, and the input again. */
#include "output/forms.h"

#include "base/escape.h"
#include "output/answers.h"
#include "output/canonical.h"

static void put_origin(const struct page *page)
{
    if (!page->with_filename)
        return;
    put_visible(page->out, page->file);
    put_char(page->out, ':');
    put_integer(page->out, (int64_t)page->header->line);
    put_char(page->out, '\t');
}

static void answers_step(struct page *page, const struct step *step)
{
    const struct game *game = page->match->setup.game;
    if (!page->with_filename) {
        put_answers(page->out, game, step->events, step->count);
        return;
    }
    for (size_t i = 0; i < step->count; i++) {
        if (event_has_answer(game, &step->events[i])) {
            put_origin(page);
            put_answers(page->out, game, &step->events[i], 1);
        }
    }
}

static void status_end(struct page *page, const struct fault *fault)
{
    put_origin(page);
    if (fault)
        put_text(page->out, "error\n");
    else
        put_status_line(page->out, page->match->status);
}

static void answers_end(struct page *page, const struct fault *fault)
{
    if (!fault && page->match->setup.game->answer_kind == ANSWER_STATUS)
        status_end(page, NULL);
}

static void canonical_begin(struct page *page)
{
    put_header_line(page->out, &page->match->setup);
}

static void canonical_step(struct page *page, const struct step *step)
{
    if (step->moves)
        put_move_lines(page->out, page->match->setup.game, step->moves, step->count);
}

const struct form answers_form = {.step = answers_step, .end = answers_end};
const struct form status_form = {.end = status_end};
const struct form canonical_form = {.begin = canonical_begin, .step = canonical_step};
