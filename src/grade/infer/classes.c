#include "grade/infer/classes.h"

#include "grade/execute/shown.h"
#include "grade/infer/refusals.h"
#include "grade/verify/ending.h"

enum { MOST_ENTRIES = 40, MOST_DRAFTS = 32, MOST_MAKERS = 3, SCREENING_GAMES = 2 };
enum { MOST_ENTRIES_READ = 6, MOST_DRAFTS_READ = 8, MOST_FOLLOW_UPS = 3 };

/* A routine that may be the move, on what a maker builds. */
struct entry {
    const struct routine *maker, *routine;
    struct drafts drafts;
    int *ratings, rating; /* for each draft, and the best */
    struct reading reading;
    int capability;
};

struct search {
    struct prober *prober;
    const char *obstacle;
    size_t count;
    struct entry entries[MOST_ENTRIES];
};

/* Has it a draft at all? */
static void add_entry(struct search *search, const struct routine *maker,
                      const struct routine *routine)
{
    struct drafts drafts = search->count < MOST_ENTRIES
                               ? draft_moves(search->prober, maker, routine, false, MOST_DRAFTS)
                               : (struct drafts){0};
    if (drafts.count > 0)
        search->entries[search->count++] = (struct entry){maker, routine, drafts, .rating = 0};
}

/* A method has its class's constructors. A function has the top level, or a state that it is given.
 */
static void add_entries(struct search *search, const struct routine *routine)
{
    int makers = 0;
    if (routine->kind == ROUTINE_FUNCTION)
        add_entry(search, NULL, routine);
    ROUTINE_FOR_EACH (maker, search->prober->facts) {
        bool makes_state =
            routine->kind == ROUTINE_FUNCTION && routine->count > 1 && maker != routine &&
            routine_is_offered(maker) && maker->kind != ROUTINE_METHOD && maker->required <= 1 &&
            !maker->returns_nothing &&
            (mentions(maker->key, TOPIC_START) ||
             (maker->kind == ROUTINE_CONSTRUCTOR && mentions(maker->key, TOPIC_STATE)));
        bool makes_owner = routine->kind == ROUTINE_METHOD && maker->kind == ROUTINE_CONSTRUCTOR &&
                           !strcmp(maker->owner, routine->owner);
        if ((makes_state || makes_owner) && !maker->is_test && makers++ < MOST_MAKERS)
            add_entry(search, maker, routine);
    }
}

/* Methods before functions, and in each those that are named for moving first. */
static void list_entries(struct search *search)
{
    for (int pass = 0; pass < 4; pass++)
        ROUTINE_FOR_EACH (routine, search->prober->facts)
            if (routine->kind == (pass % 2 ? ROUTINE_FUNCTION : ROUTINE_METHOD) &&
                mentions(routine->key, TOPIC_MOVE) == (pass < 2) &&
                (routine->count > 0 || routine->is_variadic) && search->count < MOST_ENTRIES &&
                routine_is_offered(routine) && routine_is_wanted(search->prober, routine))
                add_entries(search, routine);
}

static void note_obstacle(struct search *search, const struct recording *recording, size_t slot,
                          const struct observation *seen)
{
    struct ruling ruling = {0};
    struct buffer call = {0};
    if (search->obstacle || !recording->plan->slots[slot].expr)
        return;
    put_filled_in(&call, recording->plan->slots[slot].expr,
                  &(struct occasion){recording->plan->interface, recording->game, 0});
    rule_on_raise(&ruling, search->prober->executor->build, seen->raised);
    search->obstacle = FORMAT(search->prober, "%s%s %s", buffer_text(&call),
                              ruling.verdict == VERDICT_NG ? ":" : "", buffer_text(&ruling.reason));
    ruling_free(&ruling);
    buffer_free(&call);
}

/* Three for each move that changed its fields, and one for each that it at least accepted. */
static int rate_recording(struct search *search, const struct recording *recording)
{
    const struct observation *failed = recording->plan ? recording_failed_start(recording) : NULL;
    const struct json *before = NULL;
    int rating = 0;
    if (failed)
        note_obstacle(search, recording, (size_t)(failed - recording->start), failed);
    for (size_t move = 0; recording->plan && !failed && move + 1 < recording->game->count; move++) {
        const struct observation *reply = recording_reply(recording, move);
        const struct json *fields =
            recording_slot(recording, move, recording->plan->count - 1)->value;
        if (reply->raised && move == 0)
            note_obstacle(search, recording, recording->plan->move_slot, reply);
        if (reply->value && !reply->raised)
            rating += before && fields && !values_equal(before, fields) ? 3 : 1;
        before = fields;
    }
    return rating;
}

/* Plays every draft of the entries that have no rating yet, in one process. */
static void screen(struct search *search)
{
    struct prober *prober = search->prober;
    struct trial **trials =
        arena_allocate(&prober->arena, search->count * MOST_DRAFTS, sizeof(struct trial *));
    for (size_t e = 0; e < search->count; e++)
        for (size_t d = 0; !search->entries[e].ratings && d < search->entries[e].drafts.count;
             d++) {
            struct trial *trial = trial_of(
                prober, FORMAT(prober, "%slog game\n", search->entries[e].drafts.items[d].text));
            if ((trials[e * MOST_DRAFTS + d] = trial))
                trial->routine = search->entries[e].routine;
        }
    trials_run(prober, trials, search->count * MOST_DRAFTS,
               (struct games){prober->checks.items, LESSER(prober->checks.count, SCREENING_GAMES)});
    for (struct entry *entry = search->entries; entry < search->entries + search->count;
         entry++, trials += MOST_DRAFTS) {
        if (entry->ratings)
            continue;
        entry->ratings = arena_allocate(&prober->arena, MOST_DRAFTS, sizeof *entry->ratings);
        for (size_t d = 0; d < entry->drafts.count; d++) {
            for (size_t game = 0; trials[d] && game < trials[d]->count; game++)
                entry->ratings[d] += rate_recording(search, &trials[d]->recordings[game]);
            entry->rating = GREATER(entry->rating, entry->ratings[d]);
        }
    }
}

/* What screening gives a routine that accepts every move and changes nothing that can be seen. */
static int rating_of_no_change(const struct search *search)
{
    const struct check_games *checks = &search->prober->checks;
    size_t moves = 0;
    for (size_t i = 0; i < LESSER(checks->count, SCREENING_GAMES); i++)
        moves += checks->items[i].count - 1;
    return (int)moves;
}

/* Set-up calls are tried only where the moves got nowhere without them. */
static void add_set_ups(struct search *search)
{
    size_t count = search->count;
    for (const struct entry *entry = search->entries;
         entry < search->entries + count && search->count < MOST_ENTRIES; entry++) {
        struct drafts drafts =
            entry->rating <= 2 * rating_of_no_change(search) && !entry->reading.is_understood
                ? draft_moves(search->prober, entry->maker, entry->routine, true, MOST_DRAFTS)
                : (struct drafts){0};
        if (drafts.count > 0)
            search->entries[search->count++] =
                (struct entry){entry->maker, entry->routine, drafts, .rating = 0};
    }
}

static bool is_plain_call(const struct teller *teller, const struct reading *reading)
{
    const struct trace *trace = teller->features.trace;
    return trace->channel == CHANNEL_QUERY && !trace->parent && !trace->routine->is_getter &&
           !trace->has_crashed && trace != reading->evidence.board &&
           !mentions(trace->routine->key, TOPIC_START);
}

/* Tries calls after each move: one that passes the turn, or else one that works out the result. */
static void add_follow_up(struct prober *prober, struct reading *reading, bool passes_turn)
{
    const struct reading first = *reading;
    int tries = 0;
    for (int is_named = 1; is_named >= 0; is_named--)
        for (const struct teller *each = first.results.tellers;
             each < first.results.tellers + first.results.count; each++) {
            const struct trace *trace = each->features.trace;
            bool is_lacking =
                passes_turn ? reading->evidence.board_finding != BOARD_FOUND &&
                                  !reading_is_faultless(reading)
                : each->is_bound ? !reading->names_winner && first.evidence.board_field
                                 : !reading->results.tells_wins || (!reading->results.tells_draws &&
                                                                    prober->game->announces_draws);
            bool is_mute = !each->win.claim && !each->draw.claim && !each->end.claim &&
                           (passes_turn || json_is(each->features.usual, JSON_NULL));
            if (!is_lacking || !is_plain_call(each, &first) ||
                !(is_mute || (each->is_bound && !passes_turn)) ||
                (passes_turn && trace->routine->count > 0) ||
                (mentions(trace->place, passes_turn ? TOPIC_TURN : TOPIC_WIN) ||
                 (!passes_turn && mentions(trace->place, TOPIC_DRAW))) != is_named ||
                tries++ >= MOST_FOLLOW_UPS)
                continue;
            const char *line =
                FORMAT(prober, "%sthen %s\n", passes_turn ? "" : reading->before, trace->place);
            struct reading next = read_draft(prober, first.draft, passes_turn ? first.before : line,
                                             passes_turn ? line : first.after);
            if (reading_fits_better(&next, reading))
                *reading = next;
        }
}

static struct reading read_with_follow_ups(struct prober *prober, struct draft_lines draft)
{
    struct reading reading = read_draft(prober, draft, "", "");
    bool move_tells_wins = reading.results.move_tells_wins;
    if (reading.results.tellers && !interface_passes_player(&reading.evidence.trial->interface) &&
        !prober->game->has_stacks)
        add_follow_up(prober, &reading, true);
    if (*reading.after && (move_tells_wins || reading.results.move_tells_wins))
        results_leave_unread(
            &reading.results, prober, "win",
            "the move tells the result, but the turn passes only if another call is made");
    else
        add_follow_up(prober, &reading, false);
    return reading;
}

/* Of two entries, the one that does more of the work is the game, and the other its helper. */
static int capability_of(struct prober *prober, struct reading *reading)
{
    bool keeps_turns =
        !interface_passes_player(&reading->evidence.trial->interface) && !*reading->after;
    bool checks_moves = read_refusals(prober, reading);
    return 16 + 8 * (reading->results.move_tells_wins && !*reading->before) +
           4 * (keeps_turns && prober->game->mover) + checks_moves + reading->results.tells_draws +
           reading->names_winner;
}

static void read_entry(struct prober *prober, struct entry *entry)
{
    for (size_t d = 0, read = 0; d < entry->drafts.count && read < MOST_DRAFTS_READ &&
                                 !reading_is_faultless(&entry->reading);
         d++) {
        if (entry->ratings[d] < entry->rating - entry->rating / 8 || prober->starts_left <= 0)
            continue;
        struct reading reading = read_with_follow_ups(prober, entry->drafts.items[d]);
        if (reading_fits_better(&reading, &entry->reading))
            entry->reading = reading;
        read++;
    }
    entry->capability = entry->reading.is_understood ? capability_of(prober, &entry->reading) : 0;
}

static void read_entries(struct search *search, int least_rating)
{
    int read = 0;
    for (struct entry *entry = search->entries; entry < search->entries + search->count; entry++)
        if (!entry->reading.draft.text && entry->rating >= least_rating &&
            read++ < MOST_ENTRIES_READ)
            read_entry(search->prober, entry);
}

static bool holds_an_object_of(const struct entry *outer, const struct entry *inner)
{
    if (!outer->reading.draft.text || !inner->maker || outer->maker == inner->maker ||
        !*inner->maker->owner)
        return false;
    TRACE_FOR_EACH (trace, &outer->reading.evidence)
        if (trace->channel == CHANNEL_FIELD && trace->parent &&
            !strcmp(json_text(trace->seen->value, "class"), inner->maker->owner))
            return true;
    return false;
}

static struct entry *best_entry(struct search *search)
{
    struct entry *best = NULL;
    for (struct entry *entry = search->entries; entry < search->entries + search->count; entry++)
        if (entry->reading.draft.text &&
            (!best || (entry->capability && holds_an_object_of(entry, best)) ||
             (!(best->capability && holds_an_object_of(best, entry)) &&
              (entry->capability > best->capability ||
               (!best->capability && reading_fits_better(&entry->reading, &best->reading))))))
            best = entry;
    return best;
}

/* A helper that is right says nothing of the game that is built round it. */
static void doubt_helper(struct search *search, struct entry *best)
{
    for (const struct entry *entry = search->entries; entry < search->entries + search->count;
         entry++)
        if (!entry->capability && entry->reading.evidence.board_finding >= BOARD_ONE_MARK &&
            holds_an_object_of(entry, best)) {
            results_leave_unread(
                &best->reading.results, search->prober, "win",
                FORMAT(search->prober, "%s is only part of %s, whose %s() could not be read",
                       best->maker->owner, entry->routine->owner, entry->routine->key));
            return;
        }
}

struct reading read_classes(struct prober *prober, const char **obstacle)
{
    struct search *search = arena_allocate(&prober->arena, 1, sizeof *search);
    search->prober = prober;
    int unchanged = rating_of_no_change(search);
    list_entries(search);
    screen(search);
    read_entries(search, unchanged + unchanged / 2);
    struct entry *best = best_entry(search);
    if (!best || !best->capability ||
        interface_passes_player(&best->reading.evidence.trial->interface)) {
        add_set_ups(search);
        screen(search);
        read_entries(search, unchanged + unchanged / 2);
    }
    if (!(best = best_entry(search)) || !best->capability)
        read_entries(search, unchanged); /* its fields may be hidden */
    *obstacle = search->obstacle;
    if (!(best = best_entry(search)))
        return (struct reading){.draft = search->count > 0 ? *search->entries->drafts.items
                                                           : (struct draft_lines){0},
                                "",
                                "",
                                "",
                                .names_winner = false};
    if (best->capability)
        doubt_helper(search, best);
    return best->reading;
}
