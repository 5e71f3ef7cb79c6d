#include "languages/c/native.h"

#include "languages/c/job.h"

enum glue_level { NO_GLUE, MINIMAL_GLUE, FULL_GLUE };

static bool write_glue(struct job *job, bool is_minimal)
{
    struct build_env *env = job->env;
    struct project project = {.is_minimal = is_minimal};
    bool written = true;
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        FOR_EACH_ITEM (item, &unit->outline)
            if (item->kind == ITEM_DEFINITION)
                strvec_take(&project.definitions,
                            text_format("%s::%s", item->name_at[-2].text, item->name));
    for (const struct unit *unit = job->units; written && unit < job->end; unit++) {
        struct buffer glue = {0};
        put_glue(&glue, &unit->outline, &project, job->dialect->generate_glue);
        written = build_env_write(env, env->folder, build_env_name_of(env, unit->glue),
                                  buffer_text(&glue));
        buffer_free(&glue);
    }
    strvec_free(&project.definitions);
    strvec_free(&project.glued);
    return written;
}

static bool compile_with(struct job *job, const struct unit *unit, struct mode mode, bool has_glue)
{
    struct strvec command = job_command(job, unit, mode);
    STRVEC_ADD(&command, "-c", "-o", unit->object);
    if (has_glue)
        STRVEC_ADD(&command, unit->glue, "-include");
    strvec_add(&command, unit->source);
    return build_env_run(job->env, &command);
}

static size_t error_count(const char *said)
{
    size_t count = 0;
    for (const char *found = said; (found = strstr(found, "error: ")); found++)
        count++;
    return count;
}

/*
 * Tries each mode. One that works is the only one tried afterwards. If none does, the failure with
 * the fewest errors is reported, as nearest to what the author meant.
 */
static bool compile(struct job *job, struct unit *unit, bool has_glue)
{
    const char *best = NULL;
    for (size_t i = 0; i < unit->modes.count; i++) {
        if (compile_with(job, unit, unit->modes.items[i], has_glue)) {
            unit->modes = (struct modes){1, {unit->modes.items[i]}};
            unit->is_compiled_bare = !has_glue;
            return true;
        }
        const char *said = job_said(job);
        best = !best || error_count(said) < error_count(best) ? said : best;
    }
    unit->is_compiled_bare = false;
    job->uncompiled = unit;
    job_explain(job, BUILD_REFUSED, "%s", best);
    return false;
}

/* Several sources may have a `main`, or a header may define a variable: the first one wins. */
static bool link_from(struct job *job, const struct unit *first)
{
    struct build_env *env = job->env;
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-o", first->executable, first->object);
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        if (unit != first)
            strvec_add(&command, unit->object);
    strvec_take(&command, text_format("%s/runtime.o", env->shared));
    if (job->dialect->support)
        strvec_take(&command, text_format("%s/%s", env->shared, job->dialect->support));
    STRVEC_ADD(&command, "-lm", "-pthread", "-Wl,--allow-multiple-definition",
               "-Wl,--wrap=main,--wrap=exit,--wrap=system,--wrap=__assert_fail");
    strvec_add_all(&command, job->dialect->link_flags);
    return build_env_run(env, &command);
}

/* Each source with a `main` makes a program. The first of them, or else of all, is the driver. */
static const struct unit *driver_unit(const struct job *job)
{
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        if (unit->has_main)
            return unit;
    return job->units;
}

static bool make_executables(struct job *job, enum glue_level level)
{
    bool has_glue = level != NO_GLUE;
    job->uncompiled = NULL;
    if (has_glue && !write_glue(job, level == MINIMAL_GLUE))
        return false;
    for (struct unit *unit = job->units; unit < job->end; unit++)
        if ((has_glue || !unit->is_compiled_bare) && !compile(job, unit, has_glue))
            return false;
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        if ((unit->has_main || unit == driver_unit(job)) && !link_from(job, unit))
            return false;
    return true;
}

static void add_programs(struct job *job)
{
    struct build_env *env = job->env;
    for (const struct unit *unit = job->units; unit < job->end; unit++) {
        const char *name = env->sources.count > 1 ? build_env_name_of(env, unit->source) : NULL;
        if (unit->has_main)
            strvec_add(build_env_add_program(env, name), unit->executable);
    }
}

static enum build_result add_commands(struct job *job)
{
    add_programs(job);
    STRVEC_ADD(&job->env->driver, "/usr/bin/env", "GRIDJUDGE_DRIVER=1",
               driver_unit(job)->executable);
    strvec_add_all(&job->env->driver, (const char *const *)job->passed_over.items);
    return BUILD_DONE;
}

/* Units that lack a library are tried first, in one mode, to spare compiling the rest twice. */
static enum build_result pass_over_unbuildable(struct job *job)
{
    enum build_result result = BUILD_DONE;
    for (struct unit *unit = job->units;
         result == BUILD_DONE && unit < job->end && job->end > job->units + 1;) {
        bool lacks = unit->lack && strvec_contains(&unit->outline.tokens.headers, unit->lack) &&
                     !stand_in_for(unit->lack);
        if (lacks)
            unit->modes.count = 1;
        if (lacks && !compile(job, unit, false))
            result = job_diagnose(job);
        else
            unit++;
    }
    return result;
}

/* Only a build without our glue can show that the fault is the candidate's. */
static enum build_result build_units(struct job *job)
{
    size_t passed_over = job->passed_over.count;
    if (make_executables(job, FULL_GLUE))
        return add_commands(job);
    while (!make_executables(job, NO_GLUE)) {
        enum build_result result = job_diagnose(job);
        if (result != BUILD_DONE)
            return result;
    }
    if ((job->passed_over.count > passed_over && make_executables(job, FULL_GLUE)) ||
        make_executables(job, MINIMAL_GLUE))
        return add_commands(job);
    const char *glue_error = job_said(job);
    if (!make_executables(job, NO_GLUE))
        return BUILD_GLUE_FAILED;
    add_programs(job);
    return job_explain(job, job->env->program_count > 0 ? BUILD_DONE : BUILD_GLUE_FAILED, "%s",
                       glue_error);
}

enum build_result native_build(struct build_env *env, const struct dialect *dialect)
{
    struct job job = {env, .dialect = dialect};
    enum build_result result = job_open(&job);
    result = result == BUILD_DONE ? pass_over_unbuildable(&job) : result;
    result = result == BUILD_DONE ? build_units(&job) : result;
    job_free(&job);
    return result;
}
