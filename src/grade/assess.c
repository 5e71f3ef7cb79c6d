#include "grade/assess.h"

#include <stdlib.h>

#include "grade/entry.h"
#include "grade/rubric.h"
#include "output/canonical.h"

enum { MOST_MOVES_ON_A_LINE = 40 };

bool fits_on_a_line(const struct script *script)
{
    return script->count <= MOST_MOVES_ON_A_LINE;
}

void put_failing_game(struct buffer *out, const struct script *script)
{
    if (fits_on_a_line(script)) {
        put_script_line(out, script);
        return;
    }
    put_header(out, &script->setup);
    put_format(out, " with %zu moves", script->count);
}

static bool fails_only_when_large(const struct grade *grade, const struct group_result *result)
{
    return strcmp(result->group->name, GROUP_LARGE) == 0 && grade->passed_count > 0 &&
           grade->passed_count + 1 == grade->group_count;
}

void put_failure_reason(struct buffer *out, const struct grade *grade,
                        const struct group_result *result)
{
    const struct outcome *outcome = &result->failure.outcome;
    if (result->failure.needs_other_games)
        put_text(out, "state kept between games: this one passes alone, but after others, ");
    put_bytes(out, outcome->reason.data, outcome->reason.length);
    if (fails_only_when_large(grade, result))
        put_text(out, "; its answers were right on small boards and short games");
}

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
