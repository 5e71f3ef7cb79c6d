#include "languages/c/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "languages/c/job.h"

enum glue_level { NO_GLUE, MINIMAL_GLUE, FULL_GLUE };

static void note_definitions(struct project *project, const struct outline *outline)
{
    FOR_EACH_ITEM (item, outline)
        if (item->kind == ITEM_DEFINITION)
            strvec_take(&project->definitions, text_format("%s::%s", item->qualifier, item->name));
}

static bool write_glue(struct job *job, const struct unit *unit)
{
    struct build_env *env = job->env;
    struct buffer glue = {0};
    put_glue(&glue, &unit->outline, &job->project, job->dialect->generate_glue);
    bool written =
        build_env_write(env, env->folder, build_env_name_of(env, unit->glue), buffer_text(&glue));
    buffer_free(&glue);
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
    struct buffer *said = &job->env->said;
    char *best = NULL;
    size_t i = 0;
    for (; i < unit->modes.count && !compile_with(job, unit, unit->modes.items[i], has_glue); i++) {
        if (!best || error_count(buffer_text(said)) < error_count(best)) {
            free(best);
            best = must_copy(buffer_text(said));
        }
    }
    bool compiled = i < unit->modes.count;
    if (compiled)
        unit->modes = (struct modes){1, {unit->modes.items[i]}};
    else
        set_said(job->env, "%s", best);
    free(best);
    unit->is_compiled_bare = compiled && !has_glue;
    job->uncompiled = compiled ? NULL : unit;
    return compiled;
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

/* Each source with a `main` makes a program. If there is none, the first makes the driver. */
static bool is_linked(const struct job *job, const struct unit *unit)
{
    bool has_program = false;
    for (const struct unit *each = job->units; each < job->end; each++)
        has_program |= each->has_main;
    return has_program ? unit->has_main : unit == job->units;
}

static bool make_executables(struct job *job, enum glue_level level)
{
    strvec_free(&job->project.definitions);
    strvec_free(&job->project.glued);
    job->project.is_minimal = level == MINIMAL_GLUE;
    job->uncompiled = NULL;
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        note_definitions(&job->project, &unit->outline);
    for (struct unit *unit = job->units; unit < job->end; unit++)
        if (level == NO_GLUE ? !unit->is_compiled_bare && !compile(job, unit, false)
                             : !write_glue(job, unit) || !compile(job, unit, true))
            return false;
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        if (is_linked(job, unit) && !link_from(job, unit))
            return false;
    return true;
}

static enum build_result list_commands(struct job *job, bool has_driver)
{
    struct build_env *env = job->env;
    for (const struct unit *unit = job->units; unit < job->end; unit++) {
        const char *name = env->sources.count > 1 ? build_env_name_of(env, unit->source) : NULL;
        if (unit->has_main)
            strvec_add(build_env_add_program(env, name), unit->executable);
        if (has_driver && is_linked(job, unit) && env->driver.count == 0)
            STRVEC_ADD(&env->driver, "/usr/bin/env", "GRIDJUDGE_DRIVER=1", unit->executable);
    }
    for (size_t i = 0; has_driver && i < job->passed_over.count; i++)
        strvec_add(&env->driver, job->passed_over.items[i]);
    return has_driver || env->program_count > 0 ? BUILD_DONE : BUILD_GLUE_FAILED;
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
        return list_commands(job, true);
    while (!make_executables(job, NO_GLUE)) {
        enum build_result result = job_diagnose(job);
        if (result != BUILD_DONE)
            return result;
    }
    if ((job->passed_over.count > passed_over && make_executables(job, FULL_GLUE)) ||
        make_executables(job, MINIMAL_GLUE))
        return list_commands(job, true);
    const char *glue_error = arena_format(&job->arena, "%s", buffer_text(&job->env->said));
    if (!make_executables(job, NO_GLUE))
        return BUILD_GLUE_FAILED;
    set_said(job->env, "%s", glue_error);
    return list_commands(job, false);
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
