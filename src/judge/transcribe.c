#include "judge/transcribe.h"

static enum read_result write_steps(const struct form *form, struct writer *writer,
                                    struct replay *replay)
{
    for (struct step step;;) {
        enum read_result result = replay_next_step(replay, &step);
        if (result == READ_OK && form->step)
            form->step(writer, &step);
        else if (result == READ_FAULT && writer->report_typed_fault && replay_resume(replay))
            writer->report_typed_fault(writer->context, replay_fault(replay));
        else if (result != READ_OK)
            return result;
    }
}

const struct fault *transcribe_game(const struct form *form, struct writer *writer,
                                    struct replay *replay, enum read_result opening)
{
    writer->header = replay_header(replay);
    bool has_begun = opening == READ_OK;
    writer->match = has_begun ? &replay->match : NULL;
    if (has_begun && form->begin)
        form->begin(writer);
    enum read_result result = has_begun ? write_steps(form, writer, replay) : opening;
    const struct fault *fault = result == READ_FAULT ? replay_fault(replay) : NULL;
    writer->moves_read = replay->moves_read;
    if (form->end)
        form->end(writer, fault);
    writer->games_written += has_begun;
    return fault;
}

void transcribe_failure(const struct form *form, struct writer *writer, const struct fault *fault)
{
    static const struct header unknown;
    writer->header = &unknown;
    writer->match = NULL;
    if (form->end)
        form->end(writer, fault);
}
