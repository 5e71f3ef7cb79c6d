#include "judge/forms.h"

#include "base/escape.h"
#include "output/answers.h"
#include "output/canonical.h"

static bool write_steps(struct writer *writer)
{
    struct replay *replay = writer->replay;
    struct step step;
    for (enum read_result result; (result = replay_next_step(replay, &step)) != READ_END;) {
        if (result == READ_FAULT && !replay_resume(replay))
            return false;
        if (result == READ_FAULT)
            writer->report_typed_fault(writer, replay_fault(replay));
        else if (writer->form->step)
            writer->form->step(writer, &step);
    }
    return true;
}

const struct fault *transcribe_game(struct writer *writer, enum read_result opening)
{
    writer->match = opening == READ_OK ? &writer->replay->match : NULL;
    if (writer->match && writer->form->begin)
        writer->form->begin(writer);
    const struct fault *fault =
        writer->match && write_steps(writer) ? NULL : replay_fault(writer->replay);
    if (writer->form->end)
        writer->form->end(writer, fault);
    return fault;
}

static void put_origin(const struct writer *writer)
{
    if (!writer->with_filename)
        return;
    put_visible(writer->out, writer->file);
    put_char(writer->out, ':');
    put_integer(writer->out, (int64_t)replay_header(writer->replay)->line);
    put_char(writer->out, '\t');
}

static void answers_step(struct writer *writer, const struct step *step)
{
    const struct game *game = writer->match->setup.game;
    if (!writer->with_filename) {
        put_answers(writer->out, game, step->events, step->count);
        return;
    }
    for (size_t i = 0; i < step->count; i++) {
        if (event_has_answer(game, &step->events[i])) {
            put_origin(writer);
            put_answers(writer->out, game, &step->events[i], 1);
        }
    }
}

static void status_end(struct writer *writer, const struct fault *fault)
{
    put_origin(writer);
    if (fault)
        put_text(writer->out, "error\n");
    else
        put_status_line(writer->out, writer->match->status);
}

static void answers_end(struct writer *writer, const struct fault *fault)
{
    if (!fault && writer->match->setup.game->answer_kind == ANSWER_STATUS)
        status_end(writer, NULL);
}

static void canonical_begin(struct writer *writer)
{
    put_header_line(writer->out, &writer->match->setup);
}

static void canonical_step(struct writer *writer, const struct step *step)
{
    if (step->moves)
        put_move_lines(writer->out, writer->match->setup.game, step->moves, step->count);
}

const struct form answers_form = {.step = answers_step, .end = answers_end};
const struct form status_form = {.end = status_end};
const struct form canonical_form = {.begin = canonical_begin, .step = canonical_step};
