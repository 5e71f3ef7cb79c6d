#include "languages/c/job.h"

#include "base/text.h"

enum { MOST_MISSING_HEADERS = 16 };

const char *job_said(struct job *job)
{
    return arena_copy(&job->arena, job->env->said.data, job->env->said.length);
}

enum build_result job_explain(struct job *job, enum build_result result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    job->env->said.length = 0;
    put_vformat(&job->env->said, format, arguments);
    va_end(arguments);
    return result;
}

struct strvec job_command(const struct job *job, const struct unit *unit, struct mode mode)
{
    const struct build_env *env = job->env;
    struct strvec command = native_command(env, job->dialect);
    strvec_take(&command, text_format("-I%s/include", env->shared));
    strvec_take(&command, text_format("-fmacro-prefix-map=%s/=", env->folder));
    STRVEC_ADD(&command, "-x", job->dialect->name);
    if (mode.standard)
        strvec_add(&command, mode.standard);
    for (size_t i = 0; i < job->folders.count; i++)
        STRVEC_ADD(&command, "-idirafter", job->folders.items[i]);
    STRVEC_ADD(&command, "-idirafter", unit->stand_ins, "-idirafter", env->shared);
    strvec_take(&command, text_format("-idirafter%s/driver", env->shared));
    const char *preludes[] = {mode.headers, mode.names};
    for (size_t i = 0; i < COUNT_OF(preludes) && preludes[i]; i++) {
        strvec_add(&command, "-include");
        strvec_take(&command, text_format("%s/driver/%s", env->shared, preludes[i]));
    }
    return command;
}

/* GCC says "fatal error: NAME: No such file", and Clang "fatal error: 'NAME' file not found". */
static const char *missing_header(struct job *job)
{
    const char *name = strstr(buffer_text(&job->env->said), "fatal error: ");
    if (!name || !(strstr(name, ": No such file") || strstr(name, "' file not found")))
        return NULL;
    name += strlen("fatal error: ");
    name += *name == '\'';
    return arena_copy(&job->arena, name, strcspn(name, ":'\n"));
}

const char *stand_in_for(const char *header)
{
    for (const struct embedded *file = c_language.files; file->name; file++)
        if (starts_with(file->name, "stand_ins/") && same_word(path_base(file->name), header))
            return file->name;
    return NULL;
}

static bool write_stand_in(struct job *job, const struct unit *unit, const char *header)
{
    const char *known = stand_in_for(header);
    return *header != '/' && !strstr(header, "..") &&
           build_env_write(job->env, unit->stand_ins, header,
                           known ? arena_format(&job->arena, "#include <%s>\n", known) : "");
}

/* A missing header is given a stand-in, if only an empty one: the source may do without it. */
static bool preprocess(struct job *job, struct unit *unit)
{
    for (int missing = 0; missing < MOST_MISSING_HEADERS; missing++) {
        struct strvec command = job_command(job, unit, (struct mode){0});
        STRVEC_ADD(&command, "-E", "-dD", "-dI", "-o", unit->object, unit->source);
        if (build_env_run(job->env, &command))
            return true;
        const char *header = missing_header(job);
        unit->lack = unit->lack ? unit->lack : header;
        if (!header || !write_stand_in(job, unit, header))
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
    bool succeeded = !preprocess(job, unit) || build_env_read(job->env, unit->object, &text);
    unit->outline = outline_read(buffer_text(&text), job->env->folder);
    unit->modes = job->dialect->choose_modes(&unit->outline.tokens);
    FOR_EACH_ITEM (item, &unit->outline)
        unit->has_main |= item_is_main(item) && item->has_body;
    buffer_free(&text);
    return succeeded;
}

void job_drop(struct job *job, struct unit *unit)
{
    tokens_free(&unit->outline.tokens);
    memmove(unit, unit + 1, (size_t)(--job->end - unit) * sizeof *unit);
}

/* With those above them, since "game/board.h" may be in a folder that holds nothing else. */
static void list_folders(struct job *job)
{
    const struct build_env *env = job->env;
    for (size_t i = 0; i < env->folders.count; i++) {
        char *folder = arena_format(&job->arena, "%s", env->folders.items[i]);
        for (; strlen(folder) >= strlen(env->folder); *strrchr(folder, '/') = '\0')
            if (!strvec_contains(&job->folders, folder))
                strvec_add(&job->folders, folder);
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
        const char *name = path_base((--unit)->source);
        bool is_included = false;
        for (const struct unit *other = job->units; other < job->end; other++)
            is_included |= other != unit && strvec_contains(&other->outline.tokens.files, name);
        if (is_included)
            job_drop(job, unit);
    }
}

/* Headers are compiled only when there is nothing else. */
static bool add_units(struct job *job)
{
    const struct strvec *sources = &job->env->sources;
    bool takes_headers = true;
    for (size_t i = 0; i < sources->count; i++)
        takes_headers &= ends_with(sources->items[i], ".hpp");
    for (size_t i = 0; i < sources->count; i++) {
        const char *source = sources->items[i];
        if (ends_with(source, ".hpp") && !takes_headers)
            continue;
        *job->end = (struct unit){source, .glue = arena_format(&job->arena, "%s.glue", source),
                                  .object = arena_format(&job->arena, "%s.o", source),
                                  .executable = arena_format(&job->arena, "%s.run", source),
                                  .stand_ins = arena_format(&job->arena, "%s.include", source)};
        if (!skim(job, job->end++))
            return false;
    }
    drop_needless_units(job);
    return true;
}

enum build_result job_open(struct job *job)
{
    job->units = arena_allocate(&job->arena, job->env->sources.count, sizeof *job->units);
    job->end = job->units;
    list_folders(job);
    if (!add_units(job))
        return BUILD_GLUE_FAILED;
    size_t most = job->dialect->most_functions;
    for (const struct unit *unit = job->units; unit < job->end; unit++) {
        size_t functions = 0;
        FOR_EACH_ITEM (item, &unit->outline)
            functions += item->kind >= ITEM_FUNCTION && item->has_body;
        if (functions > most || unit->outline.count > MOST_OUTLINED)
            return job_explain(job, BUILD_UNSUPPORTED,
                               "a source may have %zu functions and %d declarations at most", most,
                               MOST_OUTLINED);
    }
    return BUILD_DONE;
}

void job_free(struct job *job)
{
    for (struct unit *unit = job->units; unit < job->end; unit++)
        tokens_free(&unit->outline.tokens);
    arena_free(&job->arena);
    strvec_free(&job->folders);
    strvec_free(&job->passed_over);
}
