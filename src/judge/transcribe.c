#include "judge/transcribe.h"

static enum read_result write_steps(const struct form *form, struct page *page,
                                    struct replay *replay)
{
    for (struct step step;;) {
        enum read_result result = replay_next_step(replay, &step);
        if (result == READ_OK && form->step)
            form->step(page, &step);
        else if (result == READ_FAULT && page->report_typed_fault && replay_resume(replay))
            page->report_typed_fault(page->context, replay_fault(replay));
        else if (result != READ_OK)
            return result;
    }
}

const struct fault *transcribe_game(const struct form *form, struct page *page,
                                    struct replay *replay, enum read_result opening)
{
    page->header = replay_header(replay);
    bool has_begun = opening == READ_OK;
    page->match = has_begun ? &replay->match : NULL;
    if (has_begun && form->begin)
        form->begin(page);
    enum read_result result = has_begun ? write_steps(form, page, replay) : opening;
    const struct fault *fault = result == READ_FAULT ? replay_fault(replay) : NULL;
    page->moves_read = replay->moves_read;
    if (form->end)
        form->end(page, fault);
    page->games_written += has_begun;
    return fault;
}

void transcribe_failure(const struct form *form, struct page *page, const struct fault *fault)
{
    static const struct header unknown;
    page->header = &unknown;
    page->match = NULL;
    if (form->end)
        form->end(page, fault);
}
