#include "grade/selftest.h"

#include "grade/calls/perform.h"
#include "grade/run/ending.h"

/* Not a game, but it lets a plan pass one number. */
static const struct game doubling = {.param_count = 1, .field_count = 1};
static const struct script twenty_one = {.setup = {&doubling, {21}}};

static bool check_answer(void *is_right, const struct performance *performance)
{
    const struct json *steps = performance->steps;
    *(bool *)is_right = steps && steps->count > 0 && strcmp(steps[steps->span - 1].text, "42") == 0;
    return false;
}

/* It may have to be a method, in a language that has nothing else. */
static struct plan plan_for(const struct facts *facts)
{
    struct plan plan = {SHAPE_FUNCTION, .move = call_of(NULL)};
    call_add(&plan.move, ARGUMENT_NUMBER_1);
    for (size_t i = 0; i < facts->routine_count; i++) {
        const struct routine *routine = &facts->routines[i];
        if (routine->kind == ROUTINE_CONSTRUCTOR)
            plan.build = call_of(routine);
        else if (routine->count == 1)
            plan.move.routine = routine;
    }
    if (plan.move.routine && plan.move.routine->kind == ROUTINE_FUNCTION)
        plan.build = (struct call){0};
    return plan;
}

static bool doubles(const struct build *build, struct refusal *refusal)
{
    struct performer performer = performer_of(build);
    struct description description = {0};
    bool is_right = false;
    describe(&performer, &twenty_one.setup, &description);
    struct plan plan = plan_for(&description.facts);
    if (plan.move.routine)
        perform(&performer, &(struct take){&plan, &twenty_one, NULL}, 1, check_answer, &is_right);
    struct ruling ruling = {0};
    rule_on_ending(&ruling, build, &description.run);
    if (!is_right)
        refuse_with(refusal, VERDICT_NG, "its self-test could not be called: it ",
                    buffer_text(&ruling.reason));
    ruling_free(&ruling);
    description_free(&description);
    performer_stop(&performer);
    return is_right;
}

bool language_works(const struct host *host, const struct settings *settings,
                    const struct language *language, struct buffer *problem)
{
    struct files files = {.language = language};
    struct build build = build_of(host, settings, &files);
    struct refusal refusal = {0};
    put_text(files_add_lone(&files, language->extensions + 1), language->self_test);
    bool works =
        build_files(&build, &refusal) && (!build_has_driver(&build) || doubles(&build, &refusal));
    const char *reason = buffer_text(&refusal.reason), *colon = strstr(reason, ": ");
    put_text(problem, refusal.verdict == VERDICT_CE ? colon + 2 : reason);
    refusal_free(&refusal);
    build_free(&build);
    files_free(&files);
    return works;
}
