#include "grade/reading/census.h"

#include <stdlib.h>

#include "base/intset.h"
#include "base/memory.h"

struct counter {
    struct census census;
    struct intset known; /* by hash: a record's index, from 1 */
    size_t *last_seen;   /* by record: in which glimpse, from 1 */
    size_t last_seen_capacity;
};

static size_t index_of(struct counter *counter, const struct cue *cue)
{
    struct census *census = &counter->census;
    size_t count = census->record_count;
    if (!intset_reserve(&counter->known, 1))
        memory_exhausted();
    if (!intset_add(&counter->known, cue->hash, (int)count + 1))
        return (size_t)intset_tag(&counter->known, cue->hash) - 1;
    census->records =
        must_have_room(census->records, count, &census->record_capacity, sizeof *census->records);
    counter->last_seen =
        must_have_room(counter->last_seen, count, &counter->last_seen_capacity, sizeof(size_t));
    counter->last_seen[count] = 0;
    census->records[count] = (struct cue_record){cue->hash, cue->path, .kind = cue->kind};
    return census->record_count++;
}

static void count_glimpse(struct counter *counter, const struct cues *cues, game_set game,
                          bool is_early)
{
    struct census *census = &counter->census;
    census->glimpses = must_have_room(census->glimpses, census->glimpse_count,
                                      &census->glimpse_capacity, sizeof *census->glimpses);
    census->glimpses[census->glimpse_count++] =
        (struct glimpse){cues_sum(cues), game, is_early, cues_are_null(cues)};
    census->early_glimpses += is_early;
    for (size_t i = 0; i < cues->count; i++) {
        size_t index = index_of(counter, &cues->items[i]);
        struct cue_record *record = &census->records[index];
        record->comes_and_goes |=
            (record->early & game) && counter->last_seen[index] + 1 < census->glimpse_count;
        *(is_early ? &record->early : &record->at_end) |= game;
        record->early_glimpses += is_early && counter->last_seen[index] != census->glimpse_count;
        counter->last_seen[index] = census->glimpse_count;
    }
}

/* A move may well return whose turn it is, so its reply is allowed two everyday numbers. */
static void mark_counts(struct census *census, const struct evidence *evidence, int place)
{
    struct cue_record *end = census->records + census->record_count;
    for (struct cue_record *record = census->records; record < end; record++) {
        int everyday = 0;
        for (const struct cue_record *other = census->records;
             record->kind == CUE_NUMBER && other < end; other++)
            everyday += other->path == record->path && other->kind == CUE_NUMBER &&
                        exceeds(other->early, MOST_EARLY_PERCENT, evidence->seen_open);
        record->is_count = everyday > (place == PLACE_REPLY ? 2 : 1);
        record->comes_and_goes |= (record->early & ~record->at_end) != 0;
    }
}

struct census census_of(const struct evidence *evidence, int place)
{
    struct counter counter = {0};
    struct cues cues = {0};
    struct viewer viewer;
    if (!intset_clear(&counter.known))
        memory_exhausted();
    for (size_t i = 0; i < evidence->count; i++) {
        viewer_open(&viewer, &evidence->recordings[i], evidence->pace);
        while (viewer_next(&viewer)) {
            struct sight sight = viewer_sight(&viewer, place);
            cues_fill(&cues, &sight);
            count_glimpse(&counter, &cues, only_game(i), viewer.event->status == STATUS_OPEN);
        }
    }
    mark_counts(&counter.census, evidence, place);
    cues_free(&cues);
    intset_free(&counter.known);
    free(counter.last_seen);
    return counter.census;
}

void census_free(struct census *census)
{
    free(census->records);
    free(census->glimpses);
}
