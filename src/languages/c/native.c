#include "languages/c/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "languages/c/job.h"
#include "languages/c/lacks.h"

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

static bool compile_with(struct job *job, const struct unit *unit, struct supply supply,
                         bool has_glue)
{
    struct strvec command = job_command(job, unit, supply);
    STRVEC_ADD(&command, "-c", "-o", unit->object);
    if (has_glue)
        STRVEC_ADD(&command, unit->glue, "-include");
    strvec_add(&command, unit->source);
    return build_env_run(job->env, &command);
}

static size_t error_count(struct buffer *said)
{
    size_t count = 0;
    for (const char *found = buffer_text(said); (found = strstr(found, "error: ")); found++)
        count++;
    return count;
}

static struct buffer take_said(struct build_env *env)
{
    struct buffer said = env->said;
    env->said = (struct buffer){0};
    return said;
}

static void settle_said(struct build_env *env, struct buffer *earlier, bool restores)
{
    buffer_free(restores ? &env->said : earlier);
    if (restores)
        env->said = *earlier;
}

/*
 * Of the failures, the one with the fewest errors is nearest to what its author meant. A way that
 * works is the only one tried afterwards.
 */
static bool compile(struct job *job, struct unit *unit, bool has_glue)
{
    struct build_env *env = job->env;
    size_t i = 0;
    bool compiled = compile_with(job, unit, unit->supplies.items[0], has_glue);
    while (!compiled && ++i < unit->supplies.count) {
        struct buffer best = take_said(env);
        compiled = compile_with(job, unit, unit->supplies.items[i], has_glue);
        settle_said(env, &best, error_count(&best) <= error_count(&env->said));
    }
    if (compiled)
        unit->supplies = (struct supplies){1, {unit->supplies.items[i]}};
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

/* What a unit that failed may be failing for want of, or NULL. The caller frees it. */
static char *lack_of(struct job *job, const struct unit *unit)
{
    const struct tokens *tokens = &unit->outline.tokens;
    if (job->uncompiled ? unit != job->uncompiled : !uses_undefined(&job->env->said, unit->object))
        return NULL;
    if (unit->lack)
        return text_format("%s%s", strvec_contains(&tokens->files, unit->lack) ? "./" : "",
                           unit->lack);
    if (job->uncompiled)
        return NULL;
    const char *library = foreign_header(&tokens->headers, &job->folders);
    if (library)
        return text_format("the library behind %s", library);
    return job->passed_over.count > 0 ? must_copy(job->passed_over.items[1]) : NULL;
}

/* After a failure without glue. BUILD_DONE means that a source was passed over, and others remain.
 */
static enum build_result diagnose(struct job *job)
{
    struct build_env *env = job->env;
    if (job->uncompiled && blame_compiler(env, job->dialect, job->uncompiled->lack))
        return BUILD_UNSUPPORTED;
    for (struct unit *unit = job->units; unit < job->end; unit++) {
        char *lack = lack_of(job, unit);
        if (!lack)
            continue;
        strvec_add(&job->passed_over, build_env_name_of(env, unit->source));
        strvec_take(&job->passed_over, lack);
        job_drop(job, unit);
        env->said.length = 0;
        put_text(&env->said, job->passed_over.items[1]);
        return job->end > job->units ? BUILD_DONE : BUILD_LACKS;
    }
    if (env->sources.count == 1 && blame_absent_file(&env->said, &job->units->outline))
        return BUILD_UNSUPPORTED;
    name_what_is_undefined(&env->said);
    return BUILD_REFUSED;
}

/* Those that lack a library are tried first, and one way only, to spare compiling the rest twice.
 */
static enum build_result pass_over_unbuildable(struct job *job)
{
    enum build_result result = BUILD_DONE;
    for (struct unit *unit = job->units;
         result == BUILD_DONE && unit < job->end && job->end > job->units + 1;) {
        bool lacks = unit->lack && strvec_contains(&unit->outline.tokens.headers, unit->lack) &&
                     !stand_in_for(unit->lack);
        if (lacks)
            unit->supplies.count = 1;
        if (lacks && !compile(job, unit, false))
            result = diagnose(job);
        else
            unit++;
    }
    return result;
}

/* Only a build without our glue can show that the fault is the candidate's. */
static enum build_result build_units(struct job *job)
{
    struct build_env *env = job->env;
    size_t passed_over = job->passed_over.count;
    if (make_executables(job, FULL_GLUE))
        return list_commands(job, true);
    while (!make_executables(job, NO_GLUE)) {
        enum build_result result = diagnose(job);
        if (result != BUILD_DONE)
            return result;
    }
    if ((job->passed_over.count > passed_over && make_executables(job, FULL_GLUE)) ||
        make_executables(job, MINIMAL_GLUE))
        return list_commands(job, true);
    struct buffer with_glue = take_said(env);
    bool is_sound = make_executables(job, NO_GLUE);
    settle_said(env, &with_glue, is_sound);
    return is_sound ? list_commands(job, false) : BUILD_GLUE_FAILED;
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
