#include "grade/grade.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"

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

struct grade *grade_create(const char *name, char *const *command, const struct exam *exam)
{
    struct grade *grade = must_allocate(1, sizeof *grade);
    *grade = (struct grade){.name = name, .command = command, .exam = exam};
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
    scorecard_destroy(grade->scorecard);
    free(grade->entry);
    free(grade->reading);
    buffer_free(&grade->interface);
    buffer_free(&grade->reason);
    buffer_free(&grade->detail);
    strvec_free(&grade->notes);
    strvec_free(&grade->unchecked);
    free(grade);
}
