#include "grade/selftest.h"

#include "grade/execute/facts.h"
#include "grade/verify/ending.h"

/* It may have to be a method, in a language that has nothing else. */
static void put_doubling(struct buffer *out, const struct facts *facts)
{
    const char *maker = NULL;
    bool is_method = false;
    ROUTINE_FOR_EACH (routine, facts) {
        maker = routine->kind == ROUTINE_CONSTRUCTOR ? routine->key : maker;
        is_method |= routine->kind == ROUTINE_METHOD && routine->count == 1;
    }
    put_text(out, "{\"plan\":[[\"call\",");
    put_format(out, maker && is_method ? "[\"call\",null,\"%s\"]" : "null", maker);
    put_text(out, ",\"twice\",21]],\"listen\":false,\"tuples\":true,\"reload\":false,\"patience\":"
                  "1}\n[[0]]\n");
}

static bool doubles(const struct build *build, struct refusal *refusal)
{
    struct executor executor = executor_of(build);
    struct facts facts = {0};
    struct buffer request = {0};
    facts_gather(&facts, &executor, &(struct setup){&(struct game){.fixed_side = 1}, {0}});
    put_doubling(&request, &facts);
    bool is_right = facts.routine_count > 0 && execute_in_driver(&executor, &request, &facts.run) &&
                    strstr(buffer_text(&facts.run.output), "\n[42]\n");
    if (!is_right) {
        not_graded(refusal, "its self-test could not be called: it ");
        explain_ending(&refusal->reason, build, &facts.run);
    }
    buffer_free(&request);
    facts_free(&facts);
    executor_stop(&executor);
    return is_right;
}

bool language_works(const struct host *host, const struct language *language,
                    struct buffer *problem)
{
    struct files files = {.language = language};
    struct build build = build_of(host, &files);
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
