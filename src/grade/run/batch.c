#include "grade/run/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/reading/adapt.h"
#include "grade/reading/slip.h"
#include "grade/run/ending.h"

/* A driver that has died is started again for the games that are left, but that is slow. */
enum { MOST_RESTARTS = 25 };

struct sitting {
    const struct build *build;
    const struct batch_order *order;
    struct tally *tally;
    struct take *takes;
    size_t *indexes;            /* of each take's game, in the order */
    struct playthrough *played; /* under a reading: each take's game, as adapted */
    size_t count, restarts;
    struct buffer answers;
};

static void judge_statement_form(struct sitting *sitting, const struct performance *performance,
                                 struct ruling *ruling)
{
    const struct take *take = &sitting->takes[performance->index];
    const struct settings *settings = sitting->build->settings;
    struct tally *tally = sitting->tally;
    const struct buffer *answers =
        take->plan->program ? &performance->run->output : &sitting->answers;
    sitting->answers.length = 0;
    const struct json *raised =
        take->plan->program ? NULL
                            : put_returned_answers(&sitting->answers, take, performance->steps);
    if (sitting->order->learns)
        survey_answers(&tally->survey, take->script->setup.game, answers);
    if (raised) {
        rule_on_raise(ruling, sitting->build, raised);
        tally->own_raises += !is_among(json_text(raised, "kind"), " runtime memory ");
        return;
    }
    unsigned left =
        rule_on_answers(ruling, take->script, answers, tally->conventions, settings->color);
    if (sitting->order->learns)
        tally->conventions = left;
    if (ruling->verdict && take->plan->program)
        put_bytes(&ruling->found, answers->data, answers->length);
    else if (ruling->verdict)
        put_answers_as_lines(&ruling->found, answers);
}

static void judge_ending(struct sitting *sitting, const struct performance *performance,
                         struct ruling *ruling)
{
    struct run_result *run = performance->run;
    bool is_program = sitting->order->entry->plan.program != NULL;
    rule_on_ending(ruling, sitting->build, run);
    if (sitting->order->entry->plan.shape == SHAPE_PROGRAM)
        put_bytes(&ruling->found, run->output.data, run->output.length);
    sitting->tally->start_error = run->usage.ending == ENDED_UNSTARTED ? run->usage.code : 0;
    sitting->tally->was_cut_short |=
        run->usage.ending > ENDED_BY_SIGNAL || (!is_program && ++sitting->restarts > MOST_RESTARTS);
}

static void judge_reading(struct sitting *sitting, const struct performance *performance,
                          struct ruling *ruling)
{
    const struct entry *entry = sitting->order->entry;
    struct recording recording = {
        &entry->plan, &sitting->played[performance->index], performance->steps, {0}};
    const struct json *raised =
        rule_on_claims(ruling, entry->reading, &recording, sitting->build->settings->color);
    if (raised)
        rule_on_raise(ruling, sitting->build, raised);
    const struct script *asked = &sitting->order->games[sitting->indexes[performance->index]];
    sitting->tally->untold += !ruling->verdict && leaves_draw_untold(entry->reading, asked);
}

/* Takes over the ruling. */
static void record(struct sitting *sitting, const struct performance *performance,
                   struct ruling *ruling)
{
    struct tally *tally = sitting->tally;
    enum verdict sought = sitting->order->sought;
    tally->tried++;
    tally->passed += ruling->verdict == VERDICT_AC;
    if (verdict_is_limit(ruling->verdict)) {
        tally->limit = ruling->verdict;
        tally->was_cut_short = true;
    }
    if (!ruling->verdict || tally->failure.verdict || (sought && ruling->verdict != sought)) {
        ruling_free(ruling);
        return;
    }
    put_without_folder(&ruling->log, sitting->build, &performance->run->log);
    if (!ruling->script.setup.game)
        ruling->script = script_copy(sitting->takes[performance->index].script);
    ruling_move(&tally->failure, ruling);
    tally->failed_index = sitting->indexes[performance->index];
}

static bool attend(void *context, const struct performance *performance)
{
    struct sitting *sitting = context;
    struct tally *tally = sitting->tally;
    struct usage usage = performance->run->usage;
    struct ruling ruling = {0};
    tally->cpu_ms = GREATER(tally->cpu_ms, usage.cpu_ms);
    tally->memory_kib = GREATER(tally->memory_kib, usage.memory_kib);
    tally->read_input |= usage.read_input;
    if (!performance->steps)
        judge_ending(sitting, performance, &ruling);
    else if (sitting->order->entry->reading)
        judge_reading(sitting, performance, &ruling);
    else
        judge_statement_form(sitting, performance, &ruling);
    record(sitting, performance, &ruling);
    return !tally->was_cut_short && !(sitting->order->sought && tally->failure.verdict);
}

static void add_take(struct sitting *sitting, size_t index)
{
    const struct batch_order *order = sitting->order;
    const struct entry *entry = order->entry;
    struct take take = {&entry->plan, &order->games[index], NULL};
    if (entry->reading) {
        struct playthrough *played = &sitting->played[sitting->count];
        if (!adapt_game(played, entry->reading, take.script, !order->is_verbatim)) {
            sitting->tally->unfit++;
            return;
        }
        take = (struct take){&entry->plan, &played->script, played->events};
    }
    sitting->indexes[sitting->count] = index;
    sitting->takes[sitting->count++] = take;
}

bool batch_run(struct performer *performer, const struct batch_order *order, struct tally *tally)
{
    struct sitting sitting = {.build = performer->build,
                              .order = order,
                              .tally = tally,
                              .takes = must_allocate(order->count, sizeof *sitting.takes),
                              .indexes = must_allocate(order->count, sizeof *sitting.indexes),
                              .played = must_allocate(order->count, sizeof *sitting.played)};
    tally->conventions = order->entry->conventions;
    for (size_t i = 0; i < order->count; i++)
        add_take(&sitting, i);
    bool ran = perform(performer, sitting.takes, sitting.count, attend, &sitting);
    for (size_t i = 0; i < sitting.count; i++)
        playthrough_free(&sitting.played[i]);
    free(sitting.takes);
    free(sitting.indexes);
    free(sitting.played);
    buffer_free(&sitting.answers);
    return ran;
}
