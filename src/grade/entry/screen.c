#include "grade/entry/screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/reading/cues.h"

/* What a plan's moves were seen to do. */
struct impact {
    const struct plan *plan;
    int made, changes; /* moves that did not raise, and of those that changed a field */
    int corners;       /* the sum of those two, for moves to the corners */
    bool refuses;      /* the same move again is treated differently */
    bool prints;
    bool fails_at_once;
};

static void watch_game(struct impact *impact, const struct recording *recording)
{
    struct viewer viewer;
    uint64_t state = 0;
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);) {
        const struct turn *turn = &viewer.turn;
        uint64_t before = state;
        state = hash_sight(&turn->asks[0]);
        impact->made += turn->move.returned != NULL;
        impact->changes += turn->move.returned && viewer.index > 0 && state != before;
        impact->prints |= turn->move.printed != NULL;
        impact->fails_at_once |= viewer.index < 2 && !turn->move.returned;
    }
}

static void watch_repeat(struct impact *impact, const struct recording *recording)
{
    struct viewer viewer;
    uint64_t replies[2] = {0}, states[2] = {0};
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);) {
        replies[viewer.index] = hash_sight(&viewer.turn.move);
        states[viewer.index] = hash_sight(&viewer.turn.asks[0]);
    }
    impact->refuses = replies[0] != replies[1] || (impact->changes > 0 && states[0] == states[1]);
}

static int method_rank(const struct impact *impact)
{
    return 16 * (impact->changes > 0 || impact->refuses) + 8 * (impact->changes > 1) +
           4 * impact->refuses + 2 * !call_has(&impact->plan->move, ARGUMENT_PLAYER) +
           impact->prints;
}

static int compare_impacts(const void *left, const void *right)
{
    const struct impact *a = left, *b = right;
    int difference = method_rank(b) - method_rank(a);
    if (difference == 0)
        difference = b->corners - a->corners;
    if (difference == 0)
        difference = (b->made + b->changes) - (a->made + a->changes);
    return difference ? difference : a->plan < b->plan ? -1 : 1;
}

/* The highest cell and the lowest: one of them is out of range for a wrong guess. */
static struct playthrough corners(const struct lab *lab, bool is_highest_first)
{
    struct playthrough game = lab_opening(lab, 0);
    struct size size = board_size(&game.script.setup);
    struct move highest = {{size.rows - 1, size.cols - 1}}, lowest = {{0}};
    if (lab_game(lab)->field_count == 1)
        highest.field[0] = size.cols - 1;
    add_attempt(&game, is_highest_first ? highest : lowest, 1);
    add_attempt(&game, is_highest_first ? lowest : highest, 2);
    return game;
}

static struct impact *measure_impacts(struct lab *lab, struct plans *plans)
{
    const struct playthrough *longest = &lab->probes->games[SAMPLE_PROBES - 1];
    struct playthrough games[] = {*longest, lab_opening(lab, 1), corners(lab, false),
                                  corners(lab, true)};
    add_attempt(&games[1], games[1].script.moves[0], 2);
    for (size_t i = 0; i < plans->count; i++)
        plans->items[i].asks[plans->items[i].ask_count++] = (struct call){.kind = CALL_FIELDS};
    struct recordings recordings =
        lab_record(lab, plans->items, plans->count, games, COUNT_OF(games));
    struct impact *impacts = must_allocate(plans->count, sizeof *impacts);
    for (size_t i = 0; i < plans->count; i++) {
        struct impact at_corners = {0};
        impacts[i].plan = &plans->items[i];
        watch_game(&impacts[i], recordings_of(&recordings, i));
        watch_repeat(&impacts[i], recordings_of(&recordings, i) + 1);
        for (size_t corner = 2; corner < COUNT_OF(games); corner++)
            watch_game(&at_corners, recordings_of(&recordings, i) + corner);
        impacts[i].corners = at_corners.made + at_corners.changes;
        plans->items[i].ask_count = 0;
    }
    recordings_free(&recordings);
    for (size_t i = 1; i < COUNT_OF(games); i++)
        playthrough_free(&games[i]);
    return impacts;
}

void screen_plans(struct lab *lab, struct plans *plans)
{
    struct impact *impacts = measure_impacts(lab, plans);
    struct plans kept = {0};
    qsort(impacts, plans->count, sizeof *impacts, compare_impacts);
    for (size_t i = 0; i < plans->count; i++)
        if (!impacts[i].fails_at_once)
            plans_add(&kept, impacts[i].plan);
    free(impacts);
    plans_free(plans);
    *plans = kept;
}
