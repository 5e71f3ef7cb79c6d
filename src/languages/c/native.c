#include "languages/c/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "languages/c/lacks.h"

enum { MOST_MISSING_HEADERS = 16 };

enum glue_level { NO_GLUE, CAUTIOUS_GLUE, FULL_GLUE };

struct unit {
    const char *source;
    char *glue, *object, *executable, *stand_ins; /* paths */
    char *lack; /* the first header that it includes and is not here; or NULL */
    struct outline outline;
    struct supplies supplies;
    size_t function_count;
    bool has_main, is_compiled_bare;
};

struct job {
    struct build_env *env;
    const struct dialect *dialect;
    struct unit *units, *end;
    struct strvec folders; /* where its headers may be */
    struct project project;
    const struct unit *uncompiled; /* the one that last failed; NULL if it was the linker */
    struct strvec passed_over;     /* pairs of a file's name and what it lacks */
};

bool project_claim(struct project *project, const char *name)
{
    bool is_new = !strvec_contains(&project->glued, name);
    if (is_new)
        strvec_add(&project->glued, name);
    return is_new;
}

static struct strvec source_command(const struct job *job, const struct unit *unit,
                                    struct supply supply)
{
    const struct build_env *env = job->env;
    struct strvec command = native_command(env, job->dialect);
    strvec_take(&command, text_format("-I%s/include", env->shared));
    strvec_take(&command, text_format("-fmacro-prefix-map=%s/=", env->folder));
    STRVEC_ADD(&command, "-x", job->dialect->name);
    if (supply.standard)
        strvec_add(&command, supply.standard);
    for (size_t i = 0; i < job->folders.count; i++)
        STRVEC_ADD(&command, "-idirafter", job->folders.items[i]);
    STRVEC_ADD(&command, "-idirafter", unit->stand_ins, "-idirafter", env->shared);
    const char *supplied[] = {supply.headers, supply.names};
    for (size_t i = 0; i < COUNT_OF(supplied) && supplied[i]; i++) {
        strvec_add(&command, "-include");
        strvec_take(&command, text_format("%s/%s", env->shared, supplied[i]));
    }
    return command;
}

static void note_definitions(struct project *project, const struct outline *outline)
{
    FOR_EACH_ITEM (item, outline)
        if (item->kind == ITEM_DEFINITION)
            strvec_take(&project->definitions, text_format("%s::%s", item->qualifier, item->name));
}

/* A header that is not here is given a stand-in, since the source may well do without it. */
static bool preprocess(struct job *job, struct unit *unit)
{
    struct build_env *env = job->env;
    for (int missing = 0; missing < MOST_MISSING_HEADERS; missing++) {
        struct strvec command = source_command(job, unit, (struct supply){0});
        STRVEC_ADD(&command, "-E", "-dD", "-dI", "-o", unit->object, unit->source);
        if (build_env_run(env, &command))
            return true;
        char *header = missing_header(&env->said);
        bool is_supplied = header && supply_header(env, unit->stand_ins, header);
        if (unit->lack)
            free(header);
        else
            unit->lack = header;
        if (!is_supplied)
            break;
    }
    return false;
}

/*
 * The preprocessor settles the macros and conditions, and brings in the submission's headers. If it
 * fails, so will the compiler. Returns false for a fault of ours.
 */
static bool skim(struct job *job, struct unit *unit)
{
    struct buffer text = {0};
    bool is_sound = !preprocess(job, unit) || build_env_read(job->env, unit->object, &text);
    unit->outline = outline_read(buffer_text(&text), job->env->folder);
    unit->supplies = job->dialect->choose_supplies(&unit->outline.tokens);
    FOR_EACH_ITEM (item, &unit->outline) {
        unit->has_main |= item_is_main(item) && item->has_body;
        unit->function_count += item->kind >= ITEM_FUNCTION && item->has_body;
    }
    buffer_free(&text);
    return is_sound;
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
    struct strvec command = source_command(job, unit, supply);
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
    job->project.is_cautious = level == CAUTIOUS_GLUE;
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

static void unit_free(struct unit *unit)
{
    free(unit->glue);
    free(unit->object);
    free(unit->executable);
    free(unit->stand_ins);
    free(unit->lack);
    outline_free(&unit->outline);
}

static void drop_unit(struct job *job, struct unit *unit)
{
    unit_free(unit);
    memmove(unit, unit + 1, (size_t)(--job->end - unit) * sizeof *unit);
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
        drop_unit(job, unit);
        env->said.length = 0;
        put_text(&env->said, job->passed_over.items[1]);
        return job->end > job->units ? BUILD_DONE : BUILD_LACKS;
    }
    if (env->sources.count == 1 && blame_absent_file(&env->said, &job->units->outline))
        return BUILD_UNSUPPORTED;
    name_what_is_undefined(&env->said);
    return BUILD_REFUSED;
}

/* Only a build without our glue can show that the fault is the candidate's. */
static enum build_result build_units(struct job *job)
{
    struct build_env *env = job->env;
    if (make_executables(job, FULL_GLUE))
        return list_commands(job, true);
    while (!make_executables(job, NO_GLUE)) {
        enum build_result result = diagnose(job);
        if (result != BUILD_DONE)
            return result;
    }
    if ((job->passed_over.count > 0 && make_executables(job, FULL_GLUE)) ||
        make_executables(job, CAUTIOUS_GLUE))
        return list_commands(job, true);
    struct buffer with_glue = take_said(env);
    bool is_sound = make_executables(job, NO_GLUE);
    settle_said(env, &with_glue, is_sound);
    return is_sound ? list_commands(job, false) : BUILD_GLUE_FAILED;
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

static bool uses_test_framework(const struct tokens *tokens)
{
    static const char *const names[] = {
        "gtest.h",   "gmock.h", "catch.hpp", "catch_amalgamated.hpp",
        "doctest.h", "unity.h", "cmocka.h",  "criterion.h"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool is_used = strvec_contains(&tokens->files, names[i]);
        for (size_t h = 0; h < tokens->headers.count; h++)
            is_used |= ends_with(tokens->headers.items[h], names[i]);
        if (is_used)
            return true;
    }
    return false;
}

/* Tests are not graded, and a source that another includes may make no sense alone. */
static void drop_needless_units(struct job *job)
{
    for (struct unit *unit = job->end; unit > job->units && job->end > job->units + 1;)
        if (uses_test_framework(&(--unit)->outline.tokens))
            drop_unit(job, unit);
    for (struct unit *unit = job->end; unit > job->units;) {
        const char *name = strrchr((--unit)->source, '/') + 1;
        bool is_included = false;
        for (const struct unit *other = job->units; other < job->end; other++)
            is_included |= other != unit && strvec_contains(&other->outline.tokens.files, name);
        if (is_included)
            drop_unit(job, unit);
    }
}

static bool is_header(const char *path)
{
    return ends_with(path, ".hpp");
}

/* Headers are compiled only when there is nothing else. */
static bool add_units(struct job *job)
{
    const struct strvec *sources = &job->env->sources;
    bool takes_headers = true;
    for (size_t i = 0; i < sources->count; i++)
        takes_headers &= is_header(sources->items[i]);
    for (size_t i = 0; i < sources->count; i++) {
        const char *source = sources->items[i];
        if (is_header(source) && !takes_headers)
            continue;
        *job->end = (struct unit){source, text_format("%s.glue", source),
                                  text_format("%s.o", source), text_format("%s.run", source),
                                  .stand_ins = text_format("%s.include", source)};
        if (!skim(job, job->end++))
            return false;
    }
    drop_needless_units(job);
    return true;
}

static bool is_too_large(struct job *job)
{
    size_t most = job->dialect->most_functions;
    for (const struct unit *unit = job->units; unit < job->end; unit++) {
        if (unit->function_count > most || unit->outline.count > MOST_OUTLINED) {
            job->env->said.length = 0;
            put_format(&job->env->said,
                       "a source may have %zu functions and %d declarations at most", most,
                       MOST_OUTLINED);
            return true;
        }
    }
    return false;
}

enum build_result native_build(struct build_env *env, const struct dialect *dialect)
{
    struct unit *units = must_allocate(env->sources.count, sizeof *units);
    struct job job = {env, dialect, units, .end = units};
    list_folders(&job);
    enum build_result result = !add_units(&job)     ? BUILD_GLUE_FAILED
                               : is_too_large(&job) ? BUILD_UNSUPPORTED
                                                    : build_units(&job);
    for (struct unit *unit = units; unit < job.end; unit++)
        unit_free(unit);
    free(units);
    strvec_free(&job.folders);
    strvec_free(&job.passed_over);
    strvec_free(&job.project.definitions);
    strvec_free(&job.project.glued);
    return result;
}
