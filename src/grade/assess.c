#include "grade/assess.h"

#include "grade/entry/parts.h"
#include "grade/report/reason.h"
#include "grade/run/rubric.h"
#include "grade/selftest.h"
#include "grade/submission/gather.h"

static bool is_better_shown(const struct ruling *a, const struct ruling *b)
{
    if (a->needs_other_games != b->needs_other_games)
        return b->needs_other_games;
    return a->script.count < b->script.count;
}

/* With no failure, a group that could not be judged leaves the whole ungraded. */
static void sum_up_unjudged(struct grade *grade)
{
    for (size_t i = 0; i < grade->group_count && !grade->verdict; i++)
        if (grade->groups[i].verdict == VERDICT_NG)
            grade_settle(grade, VERDICT_NG, buffer_text(&grade->groups[i].failure.reason), "");
    if (grade->scored_count == 0)
        grade_settle(grade, VERDICT_NG, "none of the chosen groups can be put to it", "");
}

/* The verdict is the first failing group's, and the failure shown is the shortest of that kind. */
static void sum_up(struct grade *grade)
{
    grade->was_run = true;
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        grade->passed_count += result->verdict == VERDICT_AC;
        grade->scored_count -= result->total == 0;
        if (group_failed(result) &&
            (!grade->shortest || (result->verdict == grade->shortest->verdict &&
                                  is_better_shown(&result->failure, &grade->shortest->failure))))
            grade->shortest = result;
    }
    if (!grade->shortest) {
        sum_up_unjudged(grade);
        return;
    }
    grade->verdict = grade->shortest->verdict;
    put_failing_game(&grade->reason, &grade->shortest->failure.script);
    put_text(&grade->reason, ": ");
    put_failure_reason(&grade->reason, grade, grade->shortest);
}

/* Before blaming the candidate, sees whether the compiler can compile anything at all. */
static void check_compiler(const struct build *build, struct refusal *refusal)
{
    struct buffer problem = {0};
    if (!language_works(build->host, build->settings, build->language, &problem)) {
        refusal_free(refusal);
        refuse_toolchain(refusal, "the compiler does not work: ", buffer_text(&problem));
    }
    buffer_free(&problem);
}

static bool take_in(struct files *files, struct build *build, const struct candidate *candidate,
                    struct refusal *refusal)
{
    if (candidate->command) {
        build_command(build, candidate->command);
        return true;
    }
    if (!files_gather(files, build->host, candidate, refusal))
        return false;
    if (build_files(build, refusal))
        return true;
    if (refusal->verdict && !refusal->blames_toolchain)
        check_compiler(build, refusal);
    return false;
}

static void record_intake(struct grade *grade, const struct files *files,
                          const struct refusal *refusal)
{
    grade->language = files->language ? files->language->name : NULL;
    grade->verdict = refusal->verdict;
    grade->lacks_toolchain = refusal->blames_toolchain;
    put_bytes(&grade->reason, refusal->reason.data, refusal->reason.length);
    put_bytes(&grade->detail, refusal->detail.data, refusal->detail.length);
    for (size_t i = 0; i < files->notes.count; i++)
        strvec_add(&grade->notes, files->notes.items[i]);
}

void assess_build(const struct build *build, struct grade *grade)
{
    struct choice choice = {0};
    if (entry_choose_for_part(&choice, build, grade)) {
        if (!choice.played_itself)
            rubric_run(build, &choice.entry, &choice.examples, grade);
        sum_up(grade);
    } else if (build->account->budget.is_spent) { /* so it proves nothing that no entry was found */
        grade->reason.length = grade->detail.length = 0;
        grade_settle(grade, VERDICT_NG, "while its entry was being sought, it ", "");
        put_budget_overrun(&grade->reason, build->settings);
    }
    choice_free(&choice);
}

void assess(const struct host *host, const struct settings *settings,
            const struct candidate *candidate, struct grade *const *grades, size_t count)
{
    struct files files = {0};
    struct build build = build_of(host, settings, &files);
    struct refusal refusal = {0};
    bool is_built = take_in(&files, &build, candidate, &refusal);
    for (size_t i = 0; i < count; i++)
        record_intake(grades[i], &files, &refusal);
    refusal_free(&refusal);
    for (size_t i = 0; is_built && i < count; i++) {
        build.account->budget = (struct budget){0};
        assess_build(&build, grades[i]);
    }
    build_free(&build);
    files_free(&files);
}
