#include "grade/assess.h"

#include <stdlib.h>

#include "grade/entry.h"
#include "grade/reason.h"
#include "grade/rubric.h"

static void list_groups(const struct grader *grader, struct grade *grade)
{
    for (size_t i = 0; i < grader->suite.count; i++) {
        const struct suite_group *group = &grader->suite.groups[i];
        if (grader->is_chosen[i])
            grade->groups[grade->group_count++] = (struct group_result){
                .group = group, .verdict = VERDICT_SKIP, .total = group->cases.count};
    }
}

static bool is_better_shown(const struct group_result *a, const struct group_result *b)
{
    if (a->failure.needs_other_games != b->failure.needs_other_games)
        return b->failure.needs_other_games;
    return a->failure.script.count < b->failure.script.count;
}

/* The verdict is the first failing group's, and the failure shown is the shortest of that kind. */
static void sum_up(struct grade *grade)
{
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        grade->passed_count += result->verdict == VERDICT_AC;
        if (group_failed(result) &&
            (!grade->shortest || (result->verdict == grade->shortest->verdict &&
                                  is_better_shown(result, grade->shortest))))
            grade->shortest = result;
    }
    if (!grade->shortest)
        return;
    grade->verdict = grade->shortest->verdict;
    put_failing_game(&grade->reason, &grade->shortest->failure.script);
    put_text(&grade->reason, ": ");
    put_failure_reason(&grade->reason, grade, grade->shortest);
}

void assess(const struct grader *grader, struct grade *grade)
{
    struct submission submission;
    struct trial examples = {0};
    list_groups(grader, grade);
    if (submission_prepare(&submission, grader, grade) &&
        entry_choose(&submission, grade, &examples)) {
        rubric_run(&submission, grade, &examples);
        sum_up(grade);
    }
    outcome_free(&examples.failure);
    submission_free(&submission);
}

void grade_free(struct grade *grade)
{
    for (size_t i = 0; i < grade->group_count; i++) {
        outcome_free(&grade->groups[i].failure.outcome);
        script_free(&grade->groups[i].failure.script);
    }
    free(grade->entry);
    buffer_free(&grade->reason);
    buffer_free(&grade->detail);
}
