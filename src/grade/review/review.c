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

static bool have_one_entry(const struct grade *a, const struct grade *b)
{
    return strcmp(a->entry ? a->entry : "", b->entry ? b->entry : "") == 0;
}

/* The second version's memory has been judged by now. */
static void check_first_version(struct item *item, const struct subject *subject,
                                struct grade *const *grades, size_t count)
{
    bool is_right = check_groups(item, subject, ""), keeps_no_board = false;
    if (count == 1 || !grades[1]->was_run || !have_one_entry(grades[0], grades[1]))
        return;
    ITEM_FOR_EACH (other, grades[0]->scorecard)
        keeps_no_board |= other->requirement.check == CHECK_MEMORY && other->status == MET;
    item_settle(item, is_right && keeps_no_board ? NOT_MET : item->status,
                "one version was given where two were asked for%s",
                keeps_no_board ? ", and it keeps no board" : "");
}

static void refuse(struct item *item, struct grade *grade)
{
    item_settle(item, grade->verdict == VERDICT_CE ? NOT_MET : NOT_CHECKED, "%s",
                grade->verdict == VERDICT_CE ? "it does not compile" : "it was not graded");
}

static void judge(struct item *item, struct subject *subject, struct grade *const *grades,
                  size_t count)
{
    static void (*const checks[])(struct item *,
                                  struct subject *) = {[CHECK_BOARD] = check_board,
                                                       [CHECK_WIN] = check_result,
                                                       [CHECK_DRAW] = check_result,
                                                       [CHECK_BAD_ATTEMPTS] = check_bad_attempts,
                                                       [CHECK_TURNS] = check_turns,
                                                       [CHECK_TIME] = check_time,
                                                       [CHECK_MEMORY] = check_memory,
                                                       [CHECK_OWN_TESTS] = check_own_tests,
                                                       [CHECK_RANDOM_PLAYER] = check_random_player};
    enum check_kind check = item->requirement.check;
    if (subject->build)
        subject->build->account->budget = (struct budget){0};
    if (!subject->build || (!subject->interface && check < CHECK_OWN_TESTS))
        refuse(item, subject->grade);
    else if (check == CHECK_GROUPS)
        check_groups(item, subject, "");
    else if (check == CHECK_FIRST_VERSION)
        check_first_version(item, subject, grades, count);
    else
        checks[check](item, subject);
}

/* A check may rest on those that come before it in the enum. */
void review(struct grade *const *grades, size_t count, const struct build *build,
            struct facts *facts)
{
    struct scorecard *card = grades[0]->scorecard = scorecard_create(grades[0]->exam, count);
    struct interface interfaces[MOST_PARTS] = {{0}};
    struct subject subjects[MOST_PARTS] = {{0}};
    for (size_t i = 0; i < count; i++) {
        const struct buffer *text = &grades[i]->interface;
        const struct game *game = interfaces[i].game = grades[i]->exam->selection.setup.game;
        struct fault fault;
        subjects[i] = (struct subject){build, facts, .grade = grades[i]};
        if (!grades[i]->was_run ||
            !interface_parse(&interfaces[i], text->data, text->length, &fault))
            continue;
        subjects[i].interface = &interfaces[i];
        if (game->question->unasked.group &&
            group_fails(&subjects[i], &interfaces[i], game->question->unasked.group))
            strvec_add(&grades[i]->notes, game->question->unasked.remark);
    }
    for (enum check_kind check = CHECK_GROUPS; check <= CHECK_RANDOM_PLAYER; check++)
        for (size_t part = 0; part < count; part++)
            for (struct item *item = card->items; item < card->items + card->count; item++)
                if (item->requirement.check == check && item->part == part)
                    judge(item, &subjects[part], grades, count);
    for (size_t i = 0; i < count; i++)
        interface_free(&interfaces[i]);
}
