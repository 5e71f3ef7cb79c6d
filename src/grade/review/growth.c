/* How time and memory grow, measured on long games that nobody wins. */
#include "grade/review/checks.h"

enum { SMALL_SIDE = 500, MIDDLE_SIDE = 2000, TIMED_MOVES = 100000, WEIGHED_MOVES = 199000 };
enum { TRIES = 3, TIME_FACTOR = 3, TIME_NOISE_MS = 50 };
enum { NOISE_BYTES_A_MOVE = 8, KEPT_BYTES_A_MOVE = 24, LISTED_BYTES_A_MOVE = 80 };

struct cost {
    int64_t cpu_ms, memory_kib;
    enum verdict verdict; /* how it ended; its answers are not looked at */
};

/* The players fill rows from opposite ends, so that a scan from either end is slow. */
static struct playthrough long_game(const struct game *game, int side, size_t count)
{
    struct script script = {.setup = {game, {side}}};
    for (int64_t i = 0; i < (int64_t)count; i++) {
        int64_t turn = i % 2, step = i / 2 % (side - 1), pair = i / 2 / (side - 1);
        script_append(&script,
                      (struct move){{2 * pair + turn, turn ? side - 1 - step : step, 1 + turn}});
    }
    struct playthrough played = playthrough_of(&script);
    script_free(&script);
    return played;
}

static bool keep_cost(void *context, size_t index, struct recording *recording,
                      struct run_result *run)
{
    struct cost *cost = context;
    const struct observation *failed = recording_failed_start(recording);
    for (size_t move = 0; !failed && move < recording->game->count; move++)
        failed = recording_reply(recording, move)->raised ? recording_reply(recording, move) : NULL;
    *cost = (struct cost){run->usage.cpu_ms, run->usage.memory_kib,
                          run->usage.ending == OVER_CPU_TIME   ? VERDICT_TLE
                          : failed || recording->is_broken_off ? VERDICT_RE
                                                               : VERDICT_AC};
    return index == 0;
}

static struct cost measure(const struct subject *subject, const struct interface *interface,
                           int side, size_t count)
{
    struct cost cost = {.verdict = VERDICT_NG};
    struct plan plan = plan_of(interface, &subject->build->bench.env);
    struct playthrough game = long_game(interface->game, side, count);
    struct executor executor = executor_of(subject->build);
    execute(&executor, &(struct request){&plan, &game}, 1, keep_cost, &cost);
    executor_stop(&executor);
    playthrough_free(&game);
    plan_free(&plan);
    return cost;
}

/* Puts what the largest boards showed in place of the evidence. Returns that group's verdict. */
static enum verdict settle_large_group(struct item *item, const struct subject *subject)
{
    const struct group_result *result = subject->grade->groups;
    while (strcmp(result->group->name, GROUP_LARGE) != 0)
        result++;
    bool is_beside_the_point =
        result->verdict == VERDICT_TLE && item->requirement.check == CHECK_MEMORY;
    item->evidence.length = 0;
    if (group_failed(result))
        item_settle(item, is_beside_the_point ? NOT_CHECKED : NOT_MET, "%s on the largest boards",
                    verdict_name(result->verdict));
    else if (result->verdict != VERDICT_AC)
        item_settle(item, NOT_CHECKED, GROUP_LARGE " could not be judged");
    return result->verdict;
}

/* The largest board is measured only if a game on it can be started. */
static int larger_side(const struct subject *subject, enum verdict on_largest)
{
    return on_largest == VERDICT_AC || on_largest == VERDICT_TLE
               ? (int)subject->interface->game->params[0].fair.max
               : MIDDLE_SIDE;
}

/* Other work on the machine only adds time, so the least of a few tries is the true one. */
void check_time(struct item *item, struct subject *subject)
{
    if (!check_groups(item, subject, GROUP_LARGE))
        return;
    enum verdict verdict = settle_large_group(item, subject);
    int side = larger_side(subject, verdict);
    struct cost costs[2] = {{.cpu_ms = INT64_MAX}, {.cpu_ms = INT64_MAX}};
    bool grows = true;
    for (int try = 0; grows && try < (verdict ? 1 : TRIES); try++) {
        for (int i = 0; i < 2; i++) {
            struct cost cost =
                measure(subject, subject->interface, i ? side : SMALL_SIDE, TIMED_MOVES);
            costs[i] = cost.cpu_ms < costs[i].cpu_ms ? cost : costs[i];
        }
        grows = costs[1].cpu_ms > TIME_FACTOR * costs[0].cpu_ms + TIME_NOISE_MS;
    }
    bool is_timed = costs[0].verdict == VERDICT_AC && (costs[1].verdict == VERDICT_AC || grows);
    enum item_status status = verdict     ? item->status
                              : !is_timed ? NOT_CHECKED
                              : grows     ? NOT_MET
                                          : MET;
    if (costs[0].verdict > VERDICT_AC && costs[0].verdict != VERDICT_TLE)
        item_settle(item, status, "a game of %d moves could not be timed", TIMED_MOVES);
    else
        item_settle(item, status,
                    "a move and its call take %s%.1f us at n = %d, and %s%.1f us at n = %d",
                    costs[0].verdict ? "over " : "", 1000.0 * (double)costs[0].cpu_ms / TIMED_MOVES,
                    SMALL_SIDE, costs[1].verdict ? "over " : "",
                    1000.0 * (double)costs[1].cpu_ms / TIMED_MOVES, side);
}

/*
 * The driver holds the whole game, so a run is set against one that is sent the same moves and
 * calls nothing. Neither keeps replies. A program is set against a game of one move.
 */
static struct cost memory_of_moves(const struct subject *subject)
{
    const struct directive *move = interface_find(subject->interface, LINE_MOVE);
    struct interface quiet = interface_without(
        subject->interface, move ? ~((LINE_BIT(LINE_VALID) - 1) | LINE_BIT(LINE_MOVES)) : 0);
    const struct expr *call = move ? move_call(move) : NULL;
    struct expr arguments = {EXPR_LIST, .items = call ? call->items : NULL};
    struct expr set = {EXPR_SET, .text = move && call != move->value ? move->value->text : "reply_",
                       .subject = call};
    struct expr reply = {.kind = EXPR_REPLY};
    /* In the form of the statement, prints are not kept. */
    struct directive stated = {LINE_ANSWERS, .value = &reply, .next = quiet.lines};
    struct directive muted = {LINE_MOVE, .value = &set, .next = &stated};
    quiet.lines = move ? &muted : quiet.lines;
    struct cost cost = measure(subject, &quiet, SMALL_SIDE, WEIGHED_MOVES);
    set = (struct expr){EXPR_SET, .text = "reply_", .subject = &arguments};
    struct cost control = measure(subject, &quiet, SMALL_SIDE, move ? WEIGHED_MOVES : 1);
    interface_free(&quiet);
    cost.memory_kib = GREATER(cost.memory_kib - control.memory_kib, 0);
    cost.verdict = cost.verdict ? cost.verdict : control.verdict;
    return cost;
}

/* Some collectors let garbage grow as large as all that the driver holds. */
static struct cost memory_without_garbage(const struct subject *subject)
{
    struct build build = *subject->build;
    struct account account = {.runners = EMPTY_RUNNER_POOL};
    const char *environment[] = {build.language ? build.language->prompt_collection : NULL, NULL};
    build.account = &account;
    build.bench.site.environment = *environment ? environment : build.bench.site.environment;
    struct cost cost = memory_of_moves(&(struct subject){&build, .interface = subject->interface});
    runner_pool_close(&account.runners);
    return cost;
}

static double in_mib(int64_t kib)
{
    return (double)kib / 1024;
}

static enum item_status weigh_moves(struct item *item, const struct subject *subject)
{
    struct cost cost = memory_without_garbage(subject);
    for (int try = 1; try < TRIES && !cost.verdict &&
                      cost.memory_kib * 1024 > (int64_t)NOISE_BYTES_A_MOVE * WEIGHED_MOVES;
         try++) {
        struct cost again = memory_without_garbage(subject);
        cost = !again.verdict && again.memory_kib < cost.memory_kib ? again : cost;
    }
    int64_t bytes = cost.memory_kib * 1024 / WEIGHED_MOVES;
    bool has_list = interface_shape(subject->interface) == SHAPE_FUNCTION;
    if (cost.verdict)
        item_settle(item, NOT_CHECKED, "a game of %d moves did not finish", WEIGHED_MOVES);
    else
        item_settle(item,
                    bytes <= NOISE_BYTES_A_MOVE                                    ? MET
                    : bytes < (has_list ? LISTED_BYTES_A_MOVE : KEPT_BYTES_A_MOVE) ? NOT_CHECKED
                                                                                   : NOT_MET,
                    "%d moves add %.1f MiB", WEIGHED_MOVES, in_mib(cost.memory_kib));
    if (!cost.verdict && item->status == NOT_CHECKED)
        item_settle(item, NOT_CHECKED, "that may be %s",
                    has_list ? "the list that it is given" : "garbage");
    return item->status;
}

static enum item_status worse(enum item_status a, enum item_status b)
{
    return a == NOT_MET || b == NOT_MET ? NOT_MET : a == MET ? b : a;
}

/* A KiB for each row is far more than counters take, and far less than a bit for each cell. */
void check_memory(struct item *item, struct subject *subject)
{
    if (!check_groups(item, subject, GROUP_LARGE)) {
        item->evidence.length = 0;
        item_settle(item, NOT_CHECKED, "no version was found right");
        return;
    }
    int side = larger_side(subject, settle_large_group(item, subject));
    enum item_status status = item->status;
    struct cost small = measure(subject, subject->interface, SMALL_SIDE, SMALL_SIDE),
                large = measure(subject, subject->interface, side, SMALL_SIDE);
    status = worse(status, large.memory_kib - small.memory_kib > side ? NOT_MET
                           : small.verdict || large.verdict           ? NOT_CHECKED
                                                                      : MET);
    item_settle(item, status, "%.0f MiB at n = %d, and %.0f MiB at n = %d",
                in_mib(small.memory_kib), SMALL_SIDE, in_mib(large.memory_kib), side);
    if (status != NOT_MET)
        item->status = worse(status, weigh_moves(item, subject));
}
