#include "grade/assess.h"

#include "base/escape.h"
#include "grade/infer/infer.h"
#include "grade/outline.h"
#include "grade/report/reason.h"
#include "grade/selftest.h"
#include "grade/submission/gather.h"
#include "grade/verify/adapt.h"
#include "grade/verify/ending.h"
#include "grade/verify/player.h"
#include "grade/verify/schedule.h"

static void record_refusal(struct grade *grade, const struct refusal *refusal)
{
    grade->verdict = refusal->verdict;
    grade->lacks_toolchain = refusal->blames_toolchain;
    put_bytes(&grade->reason, refusal->reason.data, refusal->reason.length);
    put_bytes(&grade->detail, refusal->detail.data, refusal->detail.length);
}

/* With no failure, whatever it has that could not be judged leaves the whole ungraded. */
static void check_all_judged(struct grade *grade, const struct interface *interface,
                             struct refusal *refusal)
{
    for (size_t i = 0; i < grade->group_count && !refusal->verdict; i++)
        if (grade->groups[i].verdict == VERDICT_NG)
            refuse_with(refusal, VERDICT_NG, buffer_text(&grade->groups[i].failure.reason), "");
    if (grade->scored_count == 0 && !refusal->verdict)
        not_graded(refusal, "none of the chosen groups can be put to it");
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword == LINE_UNREAD && !refusal->verdict &&
            (line->option == ASPECT_BOARD || line->option >= ASPECT_LOOP))
            refuse_with(refusal, VERDICT_NG, RIGHT_SO_FAR, line->value->text);
}

static void sum_up(struct grade *grade, const struct interface *interface, struct refusal *refusal)
{
    grade->was_run = true;
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        grade->passed_count += result->verdict == VERDICT_AC;
        grade->scored_count -= result->total == 0;
    }
    grade->shortest = failure_to_show(grade->groups, grade->group_count);
    if (!grade->shortest) {
        check_all_judged(grade, interface, refusal);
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
    if (!language_works(build->host, build->language, &problem)) {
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

struct loading {
    const struct setup *setup;
    struct facts *facts;
    struct executor executors[2];
    bool ran;
};

static void load_in(void *context, size_t index)
{
    struct loading *loading = context;
    struct run_result ignored = {0};
    if (index == 0)
        loading->ran = facts_gather(loading->facts, loading->executors, loading->setup);
    else
        execute_in_driver(&loading->executors[index], &(struct buffer){0}, &ignored);
    run_result_free(&ignored);
}

/* A lone submission leaves a core idle until its suite runs, so a second zygote starts now. */
static bool load(struct facts *facts, const struct build *build, const struct exam *exam,
                 struct refusal *refusal)
{
    if (!build_has_driver(build))
        return true;
    struct loading loading = {
        &exam_examples(exam)->items->setup, facts, {executor_of(build), executor_of(build)}, false};
    bool has_idle_core = build->host->submission_count == 1 && build->settings->jobs > 1;
    pool_for_each(build->host->pool, has_idle_core && build->bench.env.zygote.count > 0 ? 2 : 1,
                  load_in, &loading);
    executor_stop(&loading.executors[1]);
    executor_stop(&loading.executors[0]);
    return loading.ran && check_loading(facts, build, refusal);
}

/* Its own games are the group `sweep`, and the other groups cannot be put to it. */
static bool verify_own_games(struct grade *grade, const struct interface *interface,
                             const struct build *build, struct refusal *refusal)
{
    struct exam by_hand = exam_by_hand(grade->exam);
    const struct directive *unread = interface_find(interface, LINE_UNREAD);
    bool ran = true;
    FOR_EACH_OF (struct group_result, each, grade->groups, grade->group_count) {
        bool is_sweep = strcmp(each->group->name, GROUP_SWEEP) == 0;
        *each =
            (struct group_result){each->group, is_sweep ? VERDICT_AC : VERDICT_SKIP, .total = 0};
        ran &= !is_sweep || verify_player(each, build, interface, &by_hand, refusal);
        if (!each->verdict && unread) {
            each->verdict = each->failure.verdict = VERDICT_NG;
            put_text(&each->failure.reason, RIGHT_SO_FAR);
            put_visible(&each->failure.reason, unread->value->text);
        }
    }
    suite_free(&by_hand.suite);
    return ran;
}

static bool verify(struct grade *grade, const struct interface *interface,
                   const struct build *build, struct refusal *refusal)
{
    if (interface_player(interface))
        return verify_own_games(grade, interface, build, refusal);
    struct verifier verifier;
    bool was_run =
        verifier_open(&verifier, build, interface, grade->exam, refusal) &&
        schedule_run(grade->groups, grade->group_count, build, &verifier, grade->exam, refusal);
    verifier_close(&verifier);
    return was_run;
}

/* The stages after building and loading. */
static void assess_part(struct grade *grade, const struct build *build, struct facts *facts)
{
    struct interface inferred = {0};
    const struct interface *interface = grade->exam->interface ? grade->exam->interface : &inferred;
    struct refusal refusal = {0};
    build->account->budget = (struct budget){0};
    if (grade->exam->interface ||
        infer(&inferred, build, facts, grade->exam, &refusal, &grade->interface)) {
        outline_interface(grade, interface, facts, build);
        if (!build->settings->prints_interface && verify(grade, interface, build, &refusal))
            sum_up(grade, interface, &refusal);
    }
    if (refusal.verdict)
        record_refusal(grade, &refusal);
    refusal_free(&refusal);
    interface_free(&inferred);
}

void assess(const struct host *host, const struct candidate *candidate, struct grade *const *grades,
            size_t count, follow_up *then)
{
    struct files files = {0};
    struct facts facts = {0};
    struct refusal refusal = {0};
    struct build build = build_of(host, &files);
    bool is_ready = take_in(&files, &build, candidate, &refusal) &&
                    load(&facts, &build, grades[0]->exam, &refusal);
    for (size_t i = 0; i < count; i++) {
        grades[i]->language = files.language ? files.language->name : NULL;
        for (size_t note = 0; note < files.notes.count; note++)
            strvec_add(&grades[i]->notes, files.notes.items[note]);
        if (is_ready)
            assess_part(grades[i], &build, &facts);
        else
            record_refusal(grades[i], &refusal);
    }
    if (then)
        then(grades, count, is_ready ? &build : NULL, &facts);
    refusal_free(&refusal);
    facts_free(&facts);
    build_free(&build);
    files_free(&files);
}
