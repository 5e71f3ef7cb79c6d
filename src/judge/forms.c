/* The forms that are lines for scripts: the answers, the status, and the input again. */
#include "judge/forms.h"

#include "base/escape.h"
#include "output/answers.h"
#include "output/canonical.h"

const struct header *page_header(const struct page *page)
{
    static const struct header unknown;
    return page->replay ? replay_header(page->replay) : &unknown;
}

static void end_game(const struct form *form, struct page *page, const struct fault *fault)
{
    if (form->end)
        form->end(page, fault);
    page->games_written += page->game_is_begun;
    page->game_is_begun = false;
}

const struct fault *form_write_game(const struct form *form, struct page *page,
                                    struct replay *replay, enum read_result opening)
{
    page->replay = replay;
    page->game_is_begun = opening == READ_OK;
    if (page->game_is_begun && form->begin)
        form->begin(page);
    struct step step;
    enum read_result result = opening;
    while (result == READ_OK && (result = replay_next_step(replay, &step)) == READ_OK)
        if (form->step)
            form->step(page, &step);
    const struct fault *fault = result == READ_FAULT ? replay_fault(replay) : NULL;
    end_game(form, page, fault);
    return fault;
}

void form_write_failure(const struct form *form, struct page *page, const struct fault *fault)
{
    page->replay = NULL;
    end_game(form, page, fault);
}

static void put_origin(const struct page *page)
{
    if (!page->with_filename)
        return;
    put_visible(page->out, page->file);
    put_char(page->out, ':');
    put_integer(page->out, (int64_t)page_header(page)->line);
    put_char(page->out, '\t');
}

static void answers_step(struct page *page, const struct step *step)
{
    const struct game *game = page->replay->match.setup.game;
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
        put_status_line(page->out, page->replay->match.status);
}

static void answers_end(struct page *page, const struct fault *fault)
{
    if (!fault && page->replay->match.setup.game->answer_kind == ANSWER_STATUS)
        status_end(page, NULL);
}

static void canonical_begin(struct page *page)
{
    put_header_line(page->out, &page->replay->match.setup);
}

static void canonical_step(struct page *page, const struct step *step)
{
    if (step->moves)
        put_move_lines(page->out, page->replay->match.setup.game, step->moves, step->count);
}

const struct form answers_form = {.step = answers_step, .end = answers_end};
const struct form status_form = {.end = status_end};
const struct form canonical_form = {.begin = canonical_begin, .step = canonical_step};
