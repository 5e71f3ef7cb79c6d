/* The forms that are lines for scripts: the answers, the status, and the input again. */
#include "output/forms.h"

#include "base/escape.h"
#include "output/answers.h"
#include "output/canonical.h"

static void put_origin(const struct writer *writer)
{
    if (!writer->with_filename)
        return;
    put_visible(writer->out, writer->file);
    put_char(writer->out, ':');
    put_integer(writer->out, (int64_t)writer->header->line);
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
