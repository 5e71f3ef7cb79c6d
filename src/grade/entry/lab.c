#include "grade/entry/lab.h"

#include <stdlib.h>

#include "base/memory.h"

struct experiment {
    struct recording *recordings; /* of the takes in hand */
    size_t done;
    bool has_stalled;
};

static bool keep(void *context, const struct performance *performance)
{
    struct experiment *experiment = context;
    struct recording *recording = &experiment->recordings[experiment->done++];
    if (performance->steps) {
        recording->steps = performance->steps;
        recording->document = *performance->document;
        *performance->document = (struct json_document){0};
    }
    experiment->has_stalled =
        !performance->steps && performance->run->usage.ending > ENDED_BY_SIGNAL;
    return !experiment->has_stalled;
}

/* A plan that tries one query is there for that query. */
static const struct routine *suspect_in(const struct plan *plan)
{
    bool tries_a_query = plan->ask_count > 1 && plan->asks[0].kind == CALL_FIELDS;
    return tries_a_query ? plan->asks[1].routine : plan->move.routine;
}

static bool would_stall(const struct lab *lab, const struct plan *plan)
{
    for (size_t i = 0; i < lab->stalled_count; i++)
        if (lab->stalled[i] == suspect_in(plan))
            return true;
    return lab->stalled_count == COUNT_OF(lab->stalled);
}

/* Performs from `start` up to a plan that would stall, or does. Returns where to go on. */
static size_t record_from(struct lab *lab, const struct recordings *recordings,
                          const struct take *takes, size_t start)
{
    size_t end = start;
    while (end < recordings->count && !would_stall(lab, takes[end].plan))
        end++;
    if (end == start)
        return start + 1;
    struct experiment experiment = {.recordings = recordings->items + start};
    if (!perform(lab->performer, takes + start, end - start, keep, &experiment))
        return recordings->count;
    if (experiment.has_stalled)
        lab->stalled[lab->stalled_count++] = suspect_in(takes[start + experiment.done - 1].plan);
    return start + experiment.done;
}

struct recordings lab_record(struct lab *lab, const struct plan *plans, size_t plan_count,
                             const struct playthrough *games, size_t game_count)
{
    size_t count = plan_count * game_count;
    struct recordings recordings = {must_allocate(count, sizeof *recordings.items), game_count,
                                    count};
    struct take *takes = must_allocate(count, sizeof *takes);
    for (size_t i = 0; i < count; i++) {
        const struct playthrough *game = &games[i % game_count];
        recordings.items[i] = (struct recording){.plan = &plans[i / game_count], .game = game};
        takes[i] = (struct take){&plans[i / game_count], &game->script, game->events};
    }
    for (size_t next = 0; next < count;)
        next = record_from(lab, &recordings, takes, next);
    free(takes);
    return recordings;
}

void recordings_free(struct recordings *recordings)
{
    for (size_t i = 0; i < recordings->count; i++)
        json_document_free(&recordings->items[i].document);
    free(recordings->items);
}

struct playthrough lab_opening(const struct lab *lab, size_t count)
{
    struct script opening = lab->probes->games->script;
    opening.count = LESSER(opening.count, count);
    return playthrough_of(&opening);
}

void add_attempt(struct playthrough *game, struct move move, int player)
{
    playthrough_force(game, move, (struct event){.player = player, .cell = NO_CELL});
}
