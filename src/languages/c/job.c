#include "languages/c/job.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "languages/c/lacks.h"

enum { MOST_MISSING_HEADERS = 16 };

struct strvec job_command(const struct job *job, const struct unit *unit, struct supply supply)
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
    strvec_take(&command, text_format("-idirafter%s/driver", env->shared));
    const char *supplied[] = {supply.headers, supply.names};
    for (size_t i = 0; i < COUNT_OF(supplied) && supplied[i]; i++) {
        strvec_add(&command, "-include");
        strvec_take(&command, text_format("%s/driver/%s", env->shared, supplied[i]));
    }
    return command;
}

/* A header that is not here is given a stand-in, since the source may well do without it. */
static bool preprocess(struct job *job, struct unit *unit)
{
    struct build_env *env = job->env;
    for (int missing = 0; missing < MOST_MISSING_HEADERS; missing++) {
        struct strvec command = job_command(job, unit, (struct supply){0});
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

static void unit_free(struct unit *unit)
{
    free(unit->glue);
    free(unit->object);
    free(unit->executable);
    free(unit->stand_ins);
    free(unit->lack);
    outline_free(&unit->outline);
}

void job_drop(struct job *job, struct unit *unit)
{
    unit_free(unit);
    memmove(unit, unit + 1, (size_t)(--job->end - unit) * sizeof *unit);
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
            job_drop(job, unit);
    for (struct unit *unit = job->end; unit > job->units;) {
        const char *name = strrchr((--unit)->source, '/') + 1;
        bool is_included = false;
        for (const struct unit *other = job->units; other < job->end; other++)
            is_included |= other != unit && strvec_contains(&other->outline.tokens.files, name);
        if (is_included)
            job_drop(job, unit);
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

enum build_result job_open(struct job *job)
{
    job->end = job->units = must_allocate(job->env->sources.count, sizeof *job->units);
    list_folders(job);
    if (!add_units(job))
        return BUILD_GLUE_FAILED;
    return is_too_large(job) ? BUILD_UNSUPPORTED : BUILD_DONE;
}

void job_free(struct job *job)
{
    for (struct unit *unit = job->units; unit < job->end; unit++)
        unit_free(unit);
    free(job->units);
    strvec_free(&job->folders);
    strvec_free(&job->passed_over);
    strvec_free(&job->project.definitions);
    strvec_free(&job->project.glued);
}
