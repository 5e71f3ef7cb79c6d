#include "output/canonical.h"
#include "suite/shrink.h"
#include "support.h"

struct culprit {
    bool (*fails)(const struct event *event);
    int probes;
};

/* A game "fails" when some move of it does. Every game offered must be fair. */
static int probe(void *context, const struct script *games, size_t count)
{
    struct culprit *culprit = context;
    struct draft draft = {.move_limit = NO_LIMIT};
    int failing = SHRINK_NONE;
    culprit->probes++;
    for (size_t g = 0; g < count && failing == SHRINK_NONE; g++) {
        draft_start(&draft, &games[g].setup);
        for (size_t i = 0; i < games[g].count; i++) {
            cr_assert(draft_play(&draft, games[g].moves[i]));
            failing = culprit->fails(&draft.last) ? (int)g : failing;
        }
    }
    draft_free(&draft);
    return failing;
}

static bool wins(const struct event *event)
{
    return status_winner(event->status) != 0;
}

static bool topples(const struct event *event)
{
    return event->reason && strstr(event->reason, "topples");
}

/* The mean length, in tenths of a move, to which random failing games shrink. */
static size_t mean_shrunk_length(const char *game, struct culprit culprit, int probes)
{
    struct rng rng = {1};
    size_t total = 0;
    for (int games = 0; games < 10;) {
        struct script script = random_script(registry_find(game), &rng, PLAY_VARIED);
        if (probe(&culprit, &script, 1) == 0) {
            culprit.probes = 0;
            shrink(&(struct shrinker){probe, &culprit, 100, probes, 0, false}, &script);
            cr_assert_leq(culprit.probes, probes);
            cr_assert_eq(probe(&culprit, &script, 1), 0);
            total += script.count;
            games++;
        }
        script_free(&script);
    }
    return total;
}

Test(shrink, reaches_the_shortest_games)
{
    /* A win takes five moves or six; a topple comes fourth for player 1, and fifth for player 2. */
    cr_expect_leq(mean_shrunk_length("tictactoe", (struct culprit){wins, 0}, 100), 60);
    cr_expect_leq(mean_shrunk_length("topple", (struct culprit){topples, 0}, 100), 50);
}

Test(shrink, keeps_to_its_budget)
{
    cr_expect_gt(mean_shrunk_length("topple", (struct culprit){topples, 0}, 1), 50);
}
