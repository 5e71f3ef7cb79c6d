/* What the groups' results say of one requirement. */
#include "base/text.h"
#include "grade/report/reason.h"
#include "grade/review/checks.h"
#include "grade/verify/adapt.h"
#include "grade/verify/claims.h"
#include "grade/verify/schedule.h"

#define CLAIMS \
    (LINE_BIT(LINE_WIN) | LINE_BIT(LINE_WINNER) | LINE_BIT(LINE_DRAW) | LINE_BIT(LINE_OVER) | \
     LINE_BIT(LINE_BOARD))

struct results {
    size_t count;
    struct group_result items[MAX_GROUPS];
};

struct interface interface_without(const struct interface *interface, unsigned dropped)
{
    struct interface copy = {.game = interface->game};
    const struct directive **link = &copy.lines;
    INTERFACE_FOR_EACH (line, interface) {
        if (dropped & LINE_BIT(line->keyword))
            continue;
        struct directive *kept = arena_allocate(&copy.arena, 1, sizeof *kept);
        *kept = *line;
        *link = kept;
        *(link = &kept->next) = NULL;
    }
    return copy;
}

/* An empty list of groups stands for the one that the requirement is named after. */
static bool rests_on(const struct item *item, const char *group)
{
    const char *groups = item->requirement.groups;
    return !groups   ? strcmp(group, GROUP_CUSTOM) != 0
           : *groups ? is_among(group, groups)
                     : strcmp(group, item->requirement.id) == 0;
}

/* Which of a move's duties a failure is about, by what its last move did. */
static enum check_kind blame(const struct ruling *failure)
{
    if (has_bad_attempt(&failure->script))
        return CHECK_BAD_ATTEMPTS;
    const struct difference *difference = &failure->difference;
    struct playthrough game = playthrough_of(&failure->script);
    size_t move = difference->move_number ? (size_t)difference->move_number : game.count;
    enum status status = move > 0 ? game.events[move - 1].status : STATUS_OPEN;
    playthrough_free(&game);
    struct buffer summary = {0};
    put_bytes(&summary, difference->summary.data, difference->summary.length);
    const char *found = strstr(buffer_text(&summary), ", found");
    bool says_won = found && text_has(found, "won"), says_draw = found && text_has(found, "draw");
    buffer_free(&summary);
    return says_won != (status_winner(status) != 0) ? CHECK_WIN
           : says_draw != (status == STATUS_DRAW)   ? CHECK_DRAW
                                                    : CHECK_BOARD;
}

static bool is_to_blame(const struct item *item, const struct ruling *failure)
{
    enum check_kind check = item->requirement.check;
    return check == CHECK_GROUPS || check > CHECK_TURNS ||
           (failure->is_of_a_claim && check != CHECK_BAD_ATTEMPTS) || blame(failure) == check;
}

static bool settle_failure(struct item *item, const struct subject *subject,
                           const struct group_result *result)
{
    struct buffer text = {0};
    put_brief_reason(&text, subject->grade, result);
    if (is_to_blame(item, &result->failure))
        item_settle(item, NOT_MET, "%s: %s", result->group->name, buffer_text(&text));
    else
        item_settle(item, NOT_CHECKED, "games of %s fail for another reason", result->group->name);
    buffer_free(&text);
    return false;
}

/* What could not be read is left to the check that it belongs to, where there is one. */
static bool weigh(struct item *item, const struct subject *subject, struct results *results)
{
    struct group_result *failed = NULL, *unjudged = NULL;
    enum check_kind check = item->requirement.check;
    size_t games = 0;
    FOR_EACH (struct group_result, each, results) {
        if (group_failed(each) && (!failed || !is_to_blame(item, &failed->failure)))
            failed = each;
        if (each->verdict == VERDICT_SKIP
                ? each->total > 0
                : each->verdict == VERDICT_NG &&
                      (each->passed < each->total || check == CHECK_GROUPS || check > CHECK_TURNS))
            unjudged = each;
        games += each->passed;
    }
    if (failed)
        return settle_failure(item, subject, failed);
    if (unjudged)
        return item_settle(item, NOT_CHECKED, "%s could not be judged", unjudged->group->name);
    return games > 0 ? item_settle(item, MET, "right in %zu game%s", games, plural(games))
                     : item_settle(item, NOT_CHECKED, "none of its games can be put to this form");
}

/* Borrows the results. False, with the item settled, if --group has left out one that it needs. */
static bool select_results(struct results *results, struct item *item, struct grade *grade,
                           const char *excepted)
{
    const struct game *game = grade->exam->selection.setup.game;
    for (const struct group *group = game->groups; group->name; group++) {
        bool was_run = !rests_on(item, group->name);
        for (size_t i = 0; i < grade->group_count; i++)
            was_run |= strcmp(grade->groups[i].group->name, group->name) == 0;
        if (!was_run)
            return item_settle(item, NOT_CHECKED, "the group %s was not run", group->name);
    }
    FOR_EACH_OF (struct group_result, each, grade->groups, grade->group_count)
        if (rests_on(item, each->group->name) && strcmp(each->group->name, excepted) != 0)
            results->items[results->count++] = *each;
    return true;
}

bool check_groups(struct item *item, const struct subject *subject, const char *excepted)
{
    struct results results = {0};
    return select_results(&results, item, subject->grade, excepted) &&
           weigh(item, subject, &results);
}

/* Those that cannot be run are left as they are. */
static void run_groups(struct results *results, const struct subject *subject,
                       const struct interface *interface)
{
    const struct exam *exam = subject->grade->exam;
    struct verifier verifier = {0};
    struct refusal refusal = {0};
    if (results->count > 0 && verifier_open(&verifier, subject->build, interface, exam, &refusal))
        schedule_run(results->items, results->count, subject->build, &verifier, exam, &refusal);
    verifier_close(&verifier);
    refusal_free(&refusal);
}

static void add_unrun(struct results *results, const struct suite_group *group)
{
    results->items[results->count++] =
        (struct group_result){group, VERDICT_SKIP, .total = group->cases.count};
}

/* A game ends at its first fault, which hides the rest; so failed groups are put again. */
bool check_claims(struct item *item, struct subject *subject, unsigned claims)
{
    static const struct expr reason = {EXPR_TEXT, true, .text = ""};
    struct results all = {0}, again = {0};
    if (!select_results(&all, item, subject->grade, ""))
        return false;
    struct interface narrow = interface_without(subject->interface, CLAIMS & ~claims);
    struct directive skip = {LINE_SKIP, .option = ASPECT_BAD_ATTEMPTS, &reason,
                             .next = narrow.lines};
    narrow.lines = item->requirement.check == CHECK_BAD_ATTEMPTS ? narrow.lines : &skip;
    size_t places[MAX_GROUPS];
    for (size_t i = 0; i < all.count && !interface_find(&narrow, LINE_ANSWERS); i++)
        if (group_failed(&all.items[i])) {
            places[again.count] = i;
            add_unrun(&again, all.items[i].group);
        }
    run_groups(&again, subject, &narrow);
    for (size_t i = 0; i < again.count; i++)
        all.items[places[i]] = again.items[i];
    bool is_met = weigh(item, subject, &all);
    subject->sound_lines |= is_met ? claims : 0;
    for (size_t i = 0; i < again.count; i++)
        ruling_free(&again.items[i].failure);
    interface_free(&narrow);
    return is_met;
}

bool group_fails(const struct subject *subject, const struct interface *interface, const char *name)
{
    const struct suite *suite = &subject->grade->exam->suite;
    struct results results = {0};
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->groups[i].name, name) == 0)
            add_unrun(&results, &suite->groups[i]);
    run_groups(&results, subject, interface);
    ruling_free(&results.items->failure);
    return group_failed(results.items);
}
