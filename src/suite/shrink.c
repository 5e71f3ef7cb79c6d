#include "suite/shrink.h"

#include "games/draft.h"
#include "games/grid.h"

enum {
    MOST_PAIRED = 32,      /* only so few moves or turns are also cut two at a time */
    MOST_MOVES = 3000000,  /* replayed here, in all */
    MOST_EFFORT = 3000000, /* asked of the submission, in all: see effort_of() */
    EFFORT_A_PROBE = 300000,
};

struct cut {
    size_t start, end;
};

struct search {
    struct shrinker *shrinker;
    struct script *script; /* the shortest so far */
    struct script candidate;
    struct script_list waiting;
    size_t waiting_effort, effort, moves_replayed;
    struct draft draft;
    bool began_unasked; /* the first game ended by a rule that the open question leaves out */
    enum { SEARCHING, IMPROVED, EXHAUSTED } state;
};

static bool ends_unasked(const struct draft *draft)
{
    const struct question *question = draft->match.setup.game->question;
    return question->unasked.decides && draft->match.status != STATUS_OPEN &&
           question->unasked.decides(&draft->last);
}

/* A fault in the game itself must not shrink to a miss of that rule. */
static bool is_fair(struct search *search)
{
    struct draft *draft = &search->draft;
    draft_start(draft, &search->candidate.setup);
    for (size_t i = 0; i < search->candidate.count; i++)
        if (!draft_play(draft, search->candidate.moves[i]) ||
            (search->shrinker->played_moves_only && event_is_futile(&draft->last)))
            return false;
    return search->began_unasked || !ends_unasked(draft);
}

static void probe_waiting(struct search *search)
{
    struct shrinker *shrinker = search->shrinker;
    if (search->waiting.count == 0)
        return;
    int failing =
        shrinker->probes_left-- > 0
            ? shrinker->probe(shrinker->context, search->waiting.items, search->waiting.count)
            : SHRINK_GIVE_UP;
    if (failing >= 0) {
        script_free(search->script);
        *search->script = script_copy(&search->waiting.items[failing]);
    }
    if (failing != SHRINK_NONE)
        search->state = failing >= 0 ? IMPROVED : EXHAUSTED;
    script_list_free(&search->waiting);
    search->waiting_effort = 0;
}

/* Assumes a scan of the board after every move. Measured time would not be reproducible. */
static size_t effort_of(const struct script *script)
{
    struct size size = board_size(&script->setup);
    return script->count * (size_t)LESSER((int64_t)size.rows * size.cols, 10000);
}

static bool covers(struct cut cut, size_t index)
{
    return index >= cut.start && index < cut.end;
}

static void try_without(struct search *search, struct cut first, struct cut second)
{
    const struct script *script = search->script;
    if (search->state != SEARCHING || search->effort > MOST_EFFORT ||
        search->moves_replayed > MOST_MOVES)
        return;
    search->moves_replayed += script->count;
    search->candidate.setup = script->setup;
    search->candidate.count = 0;
    for (size_t i = 0; i < script->count; i++)
        if (!covers(first, i) && !covers(second, i))
            script_append(&search->candidate, script->moves[i]);
    if (!is_fair(search))
        return;
    script_list_add(&search->waiting, &search->candidate);
    search->effort += effort_of(&search->candidate);
    search->waiting_effort += effort_of(&search->candidate);
    if (search->waiting.count == search->shrinker->games_a_probe ||
        search->waiting_effort > EFFORT_A_PROBE)
        probe_waiting(search);
}

/* Stretches of halving length, even so that turns keep their order, and then single moves. */
static void try_stretches(struct search *search)
{
    size_t count = search->script->count;
    for (size_t length = count; length > 0; length = length > 3 ? length / 4 * 2 : length - 1) {
        size_t stride = length <= 4 && count <= MOST_PAIRED ? 1 : length;
        for (size_t start = 0; start + length <= count && search->state == SEARCHING;
             start += stride)
            try_without(search, (struct cut){start, start + length}, (struct cut){0, 0});
    }
}

static void try_pairs(struct search *search, const struct cut *cuts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (size_t j = i; j < count; j++)
            if (cuts[j].start > cuts[i].end || cuts[j].end - cuts[i].start > 2)
                try_without(search, cuts[i], cuts[j]);
}

/* A turn is a run of moves by one player. Returns how many, or 0 when there are too many. */
static size_t find_turns(struct search *search, struct cut turns[MOST_PAIRED])
{
    size_t count = 0;
    draft_start(&search->draft, &search->script->setup);
    for (size_t i = 0; i < search->script->count; i++) {
        int before = search->draft.last.player;
        draft_play(&search->draft, search->script->moves[i]);
        if (count == 0 || search->draft.last.player != before) {
            if (count == MOST_PAIRED)
                return 0;
            turns[count++].start = i;
        }
        turns[count - 1].end = i + 1;
    }
    return count;
}

static void try_every_cut(struct search *search)
{
    size_t move_count = search->script->count;
    struct cut turns[MOST_PAIRED], moves[MOST_PAIRED];
    size_t turn_count = find_turns(search, turns);
    try_stretches(search);
    try_pairs(search, turns, turn_count);
    if (move_count <= MOST_PAIRED && move_count != turn_count) {
        for (size_t i = 0; i < move_count; i++)
            moves[i] = (struct cut){i, i + 1};
        try_pairs(search, moves, move_count);
    }
    probe_waiting(search);
}

bool shrink(struct shrinker *shrinker, struct script *script)
{
    struct search search = {.shrinker = shrinker, .script = script, .draft.move_limit = NO_LIMIT};
    size_t length = script->count;
    draft_start(&search.draft, &script->setup);
    for (size_t i = 0; script->setup.game->question->unasked.decides && i < length; i++)
        draft_play(&search.draft, script->moves[i]);
    search.began_unasked = ends_unasked(&search.draft);
    if (shrinker->first_wrong_move > 0 && shrinker->first_wrong_move < length)
        try_without(&search, (struct cut){shrinker->first_wrong_move, length}, (struct cut){0, 0});
    do {
        search.state = SEARCHING;
        try_every_cut(&search);
    } while (search.state == IMPROVED);
    script_free(&search.candidate);
    draft_free(&search.draft);
    return script->count < length;
}
