#include "grade/grade.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/registry.h"

struct exam exam_by_hand(const struct exam *exam)
{
    const struct game_name *name = registry_find(exam->selection.setup.game->by_hand->name);
    struct exam by_hand = {.selection = {.name = name, .setup = name->setup}};
    const struct strvec wanted = {(char *[]){GROUP_EXAMPLES, NULL}, .count = 1};
    suite_build(&by_hand.suite, &by_hand.selection, DEFAULT_SEED, SWEEP_PROGRAM, &wanted);
    return by_hand;
}

void ruling_free(struct ruling *ruling)
{
    buffer_free(&ruling->reason);
    buffer_free(&ruling->found);
    buffer_free(&ruling->calls);
    buffer_free(&ruling->log);
    difference_free(&ruling->difference);
    script_free(&ruling->script);
    *ruling = (struct ruling){0};
}

void ruling_move(struct ruling *into, struct ruling *from)
{
    ruling_free(into);
    *into = *from;
    *from = (struct ruling){0};
}

struct grade *grade_create(const struct exam *exam)
{
    struct grade *grade = must_allocate(1, sizeof *grade);
    grade->exam = exam;
    for (size_t i = 0; i < exam->suite.count; i++) {
        const struct suite_group *group = &exam->suite.groups[i];
        if (exam->is_chosen[i])
            grade->groups[grade->group_count++] = (struct group_result){
                .group = group, .verdict = VERDICT_SKIP, .total = group->cases.count};
    }
    grade->scored_count = grade->group_count;
    return grade;
}

void grade_destroy(struct grade *grade)
{
    for (size_t i = 0; i < grade->group_count; i++)
        ruling_free(&grade->groups[i].failure);
    for (size_t i = 0; i < grade->scorecard.count; i++)
        buffer_free(&grade->scorecard.items[i].evidence);
    free(grade->entry);
    free(grade->reading);
    buffer_free(&grade->interface);
    buffer_free(&grade->reason);
    buffer_free(&grade->detail);
    strvec_free(&grade->notes);
    strvec_free(&grade->unchecked);
    free(grade);
}
