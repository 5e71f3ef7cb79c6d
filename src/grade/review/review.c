#include "grade/review/review.h"

#include "grade/review/checks.h"

void review_narrow_exam(struct exam *exam)
{
    const struct question *question = exam->selection.setup.game->question;
    for (size_t i = 0; question->unasked.decides && i < exam->suite.count; i++) {
        struct suite_group *group = &exam->suite.groups[i];
        bool is_unasked = strcmp(group->name, question->unasked.group) == 0;
        exam->is_chosen[i] &= !is_unasked;
        for (size_t j = 0; !is_unasked && j < group->cases.count; j++) {
            struct script *script = &group->cases.items[j];
            struct playthrough game = playthrough_of(script);
            for (size_t move = 0; move < script->count; move++)
                if (question->unasked.decides(&game.events[move]))
                    script->count = move;
            playthrough_free(&game);
        }
    }
}

static void check_all_groups(struct item *item, struct subject *subject)
{
    check_groups(item, subject, "");
}

/* The second version's memory has been judged by now. */
static void check_first_version(struct item *item, struct subject *subject)
{
    const struct grade *first = subject->grade, *second = subject->next_part;
    bool is_right = check_groups(item, subject, ""), keeps_no_board = false;
    if (!second || !second->was_run ||
        strcmp(first->entry ? first->entry : "", second->entry ? second->entry : "") != 0)
        return;
    FOR_EACH (const struct item, other, &first->scorecard)
        keeps_no_board |= other->requirement.check == CHECK_MEMORY && other->status == MET;
    item_settle(item, is_right && keeps_no_board ? NOT_MET : item->status,
                "one version was given where two were asked for%s",
                keeps_no_board ? ", and it keeps no board" : "");
}

static void (*const checks[])(struct item *item, struct subject *subject) = {
    [CHECK_GROUPS] = check_all_groups,
    [CHECK_BOARD] = check_board,
    [CHECK_WIN] = check_result,
    [CHECK_DRAW] = check_result,
    [CHECK_BAD_ATTEMPTS] = check_bad_attempts,
    [CHECK_TURNS] = check_turns,
    [CHECK_TIME] = check_time,
    [CHECK_MEMORY] = check_memory,
    [CHECK_FIRST_VERSION] = check_first_version,
    [CHECK_OWN_TESTS] = check_own_tests,
    [CHECK_RANDOM_PLAYER] = check_random_player,
};

static void judge(struct item *item, struct subject *subject)
{
    enum check_kind check = item->requirement.check;
    if (subject->build && (subject->interface || check >= CHECK_OWN_TESTS)) {
        subject->build->account->budget = (struct budget){0};
        checks[check](item, subject);
    } else if (subject->grade->verdict == VERDICT_CE) {
        item_settle(item, NOT_MET, "it does not compile");
    } else {
        item_settle(item, NOT_CHECKED, "it was not graded");
    }
}

/* A check may rest on those that come before it in the enum. */
void review(struct grade *const *grades, size_t count, const struct build *build,
            struct facts *facts)
{
    struct scorecard *card = &grades[0]->scorecard;
    *card = scorecard_of(grades[0]->exam, count);
    struct interface interfaces[MOST_PARTS] = {{0}};
    struct subject subjects[MOST_PARTS] = {{0}};
    for (size_t i = 0; i < count; i++) {
        const struct buffer *text = &grades[i]->interface;
        const struct game *game = interfaces[i].game = grades[i]->exam->selection.setup.game;
        struct fault fault;
        subjects[i] = (struct subject){build, facts, grades[i],
                                       .next_part = i + 1 < count ? grades[i + 1] : NULL};
        if (!grades[i]->was_run ||
            !interface_parse(&interfaces[i], text->data, text->length, &fault))
            continue;
        subjects[i].interface = &interfaces[i];
        if (game->question->unasked.group &&
            group_fails(&subjects[i], &interfaces[i], game->question->unasked.group))
            strvec_add(&grades[i]->notes, game->question->unasked.remark);
    }
    for (size_t check = 0; check < COUNT_OF(checks); check++)
        for (size_t part = 0; part < count; part++)
            FOR_EACH (struct item, item, card)
                if (item->requirement.check == check && item->part == part)
                    judge(item, &subjects[part]);
    for (size_t i = 0; i < count; i++)
        interface_free(&interfaces[i]);
}
