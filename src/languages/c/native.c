#include "languages/c/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "languages/c/lacks.h"

struct unit {
    const char *source;
    char *glue, *object; /* paths */
    struct outline outline;
    struct supplies supplies;
    bool has_main;
};

struct job {
    struct build_env *env;
    const struct dialect *dialect;
    struct unit *units, *end;
    struct strvec folders; /* where its headers may be */
    struct project project;
};

bool project_claim(struct project *project, const char *name)
{
    bool is_new = !strvec_contains(&project->glued, name);
    if (is_new)
        strvec_add(&project->glued, name);
    return is_new;
}

/* An index beyond an array of known size traps, so that it fails the same way on every run. */
struct strvec native_command(const struct build_env *env, const struct dialect *dialect)
{
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-O2", "-w", "-pipe", "-DONLINE_JUDGE",
               "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error");
    strvec_add_all(&command, dialect->flags);
    return command;
}

static struct strvec source_command(const struct job *job, struct supply supply)
{
    const struct build_env *env = job->env;
    struct strvec command = native_command(env, job->dialect);
    strvec_take(&command, text_format("-I%s/include", env->shared));
    STRVEC_ADD(&command, "-x", job->dialect->name);
    if (supply.standard)
        strvec_add(&command, supply.standard);
    for (size_t i = 0; i < job->folders.count; i++)
        STRVEC_ADD(&command, "-idirafter", job->folders.items[i]);
    const char *supplied[] = {supply.headers, supply.names};
    for (size_t i = 0; i < COUNT_OF(supplied) && supplied[i]; i++) {
        strvec_add(&command, "-include");
        strvec_take(&command, text_format("%s/%s", env->shared, supplied[i]));
    }
    return command;
}

static void note_functions(struct job *job, struct unit *unit)
{
    FOR_EACH_ITEM (item, &unit->outline) {
        unit->has_main |= item_is_main(item) && item->has_body;
        if (item->kind == ITEM_DEFINITION)
            strvec_take(&job->project.definitions,
                        text_format("%s::%s", item->qualifier, item->name));
    }
}

/* The preprocessor settles the macros and conditions, and brings in the submission's headers. */
static enum build_result skim(struct job *job, struct unit *unit)
{
    struct build_env *env = job->env;
    struct strvec command = source_command(job, (struct supply){0});
    struct buffer text = {0};
    STRVEC_ADD(&command, "-E", "-dD", "-dI", "-o", unit->object, unit->source);
    if (!build_env_run(env, &command))
        return refusal_or_missing_header(&env->said);
    bool was_read = build_env_read(env, unit->object, &text);
    unit->outline = outline_read(buffer_text(&text), env->folder);
    buffer_free(&text);
    unit->supplies = job->dialect->choose_supplies(&unit->outline.tokens);
    note_functions(job, unit);
    return was_read ? BUILD_DONE : BUILD_GLUE_FAILED;
}

/* Macros that begin with an underscore configure the library, and must stay as they are. */
static bool write_glue(struct job *job, const struct unit *unit)
{
    struct build_env *env = job->env;
    const struct strvec *macros = &unit->outline.tokens.macros;
    struct buffer glue = {0};
    for (size_t i = 0; i < macros->count; i++)
        if (*macros->items[i] != '_')
            put_format(&glue, "#undef %s\n", macros->items[i]);
    job->dialect->put_glue(&glue, &unit->outline, &job->project);
    put_text(&glue, "__attribute__((constructor)) static void gj_announce(void)\n"
                    "{\n    gj_enlist(gj_bind);\n}\n");
    bool written =
        build_env_write(env, env->folder, build_env_name_of(env, unit->glue), buffer_text(&glue));
    buffer_free(&glue);
    return written;
}

static bool compile_with(struct job *job, const struct unit *unit, struct supply supply,
                         bool has_glue)
{
    struct strvec command = source_command(job, supply);
    STRVEC_ADD(&command, "-c", "-o", unit->object);
    if (has_glue)
        STRVEC_ADD(&command, "-idirafter", job->env->shared, unit->glue, "-include");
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

/* Of the failures, the one with the fewest errors is nearest to what its author meant. */
static bool compile(struct job *job, const struct unit *unit, bool has_glue)
{
    struct build_env *env = job->env;
    bool compiled = compile_with(job, unit, unit->supplies.items[0], has_glue);
    for (size_t i = 1; !compiled && i < unit->supplies.count; i++) {
        struct buffer best = take_said(env);
        compiled = compile_with(job, unit, unit->supplies.items[i], has_glue);
        settle_said(env, &best, error_count(&best) <= error_count(&env->said));
    }
    return compiled;
}

/* Several sources may have a `main`, or a header may define a variable: the first one wins. */
static bool link_from(struct job *job, const struct unit *first, const char *executable)
{
    struct build_env *env = job->env;
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-o", executable, first->object);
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

static bool link_unit(struct job *job, const struct unit *unit, bool is_driver)
{
    struct build_env *env = job->env;
    char *executable = text_format("%s.run", unit->source);
    const char *name = env->sources.count > 1 ? build_env_name_of(env, unit->source) : NULL;
    bool linked = link_from(job, unit, executable);
    if (linked && unit->has_main)
        strvec_add(build_env_add_program(env, name), executable);
    if (linked && is_driver)
        STRVEC_ADD(&env->driver, "/usr/bin/env", "GRIDJUDGE_DRIVER=1", executable);
    free(executable);
    return linked;
}

static bool make_executables(struct job *job, bool has_glue)
{
    const struct unit *first = job->units;
    for (const struct unit *unit = job->units; unit < job->end; unit++) {
        if ((has_glue && !write_glue(job, unit)) || !compile(job, unit, has_glue))
            return false;
        first = unit->has_main && !first->has_main ? unit : first;
    }
    for (const struct unit *unit = first; unit < job->end; unit++)
        if ((unit == first || unit->has_main) && !link_unit(job, unit, has_glue && unit == first))
            return false;
    return true;
}

/* Only a build without our glue can show that the fault is the candidate's. */
static enum build_result build_units(struct job *job)
{
    struct build_env *env = job->env;
    if (make_executables(job, true))
        return BUILD_DONE;
    struct buffer with_glue = take_said(env);
    bool is_sound = make_executables(job, false);
    settle_said(env, &with_glue, is_sound);
    if (is_sound)
        return env->program_count ? BUILD_DONE : BUILD_GLUE_FAILED;
    for (const struct unit *unit = job->units; unit < job->end; unit++)
        if (blame_library(&env->said, &unit->outline.tokens.headers, &job->folders))
            return BUILD_LACKS;
    name_what_is_undefined(&env->said);
    return BUILD_REFUSED;
}

/* With those above them, since "game/board.h" may be in a folder that holds nothing else. */
static void list_folders(struct job *job)
{
    const struct build_env *env = job->env;
    for (size_t i = 0; i < env->folders.count; i++) {
        char *folder = must_copy(env->folders.items[i]);
        for (; strlen(folder) >= strlen(env->folder); *strrchr(folder, '/') = '\0')
            if (!strvec_contains(&job->folders, folder))
                strvec_add(&job->folders, folder);
        free(folder);
    }
}

static void unit_free(struct unit *unit)
{
    free(unit->glue);
    free(unit->object);
    outline_free(&unit->outline);
}

/* A source that another includes may make no sense alone. */
static void drop_included_units(struct job *job)
{
    for (size_t i = (size_t)(job->end - job->units); i-- > 0;) {
        struct unit *unit = &job->units[i];
        const char *name = strrchr(unit->source, '/') + 1;
        bool is_included = false;
        for (const struct unit *other = job->units; other < job->end; other++)
            is_included |= other != unit && strvec_contains(&other->outline.tokens.files, name);
        if (is_included) {
            unit_free(unit);
            memmove(unit, unit + 1, (size_t)(--job->end - unit) * sizeof *unit);
        }
    }
}

static bool is_header(const char *path)
{
    return ends_with(path, ".hpp");
}

/* Headers are compiled only when there is nothing else. */
static enum build_result add_units(struct job *job)
{
    const struct strvec *sources = &job->env->sources;
    enum build_result result = BUILD_DONE;
    bool takes_headers = true;
    for (size_t i = 0; i < sources->count; i++)
        takes_headers &= is_header(sources->items[i]);
    for (size_t i = 0; i < sources->count && result == BUILD_DONE; i++) {
        const char *source = sources->items[i];
        if (is_header(source) && !takes_headers)
            continue;
        *job->end = (struct unit){source, text_format("%s.glue", source),
                                  .object = text_format("%s.o", source)};
        result = skim(job, job->end++);
    }
    drop_included_units(job);
    return result;
}

enum build_result native_build(struct build_env *env, const struct dialect *dialect)
{
    struct unit *units = must_allocate(env->sources.count, sizeof *units);
    struct job job = {env, dialect, units, .end = units};
    list_folders(&job);
    enum build_result result = add_units(&job);
    result = result == BUILD_DONE ? build_units(&job) : result;
    for (struct unit *unit = units; unit < job.end; unit++)
        unit_free(unit);
    free(units);
    strvec_free(&job.folders);
    strvec_free(&job.project.definitions);
    strvec_free(&job.project.glued);
    return result;
}
