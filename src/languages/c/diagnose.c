/* Tells what a failed build lacks from the candidate's mistakes. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "languages/c/job.h"

#define UNDEFINED "undefined reference"

static bool is_standard(const char *header)
{
    return !strchr(header, '.') || starts_with(header, "std") || starts_with(header, "sys/") ||
           starts_with(header, "bits/") ||
           is_among(header,
                    " assert.h ctype.h errno.h fcntl.h float.h inttypes.h limits.h locale.h "
                    "malloc.h math.h memory.h pthread.h setjmp.h signal.h string.h "
                    "strings.h termios.h time.h unistd.h wchar.h ");
}

static bool is_in_any(const char *header, const struct strvec *folders)
{
    bool is_found = false;
    for (size_t i = 0; i < folders->count && !is_found; i++) {
        char *path = text_format("%s/%s", folders->items[i], header);
        is_found = access(path, F_OK) == 0;
        free(path);
    }
    return is_found;
}

/* What a unit that failed may be failing for want of, or NULL. */
static const char *lack_of(struct job *job, const struct unit *unit)
{
    const struct tokens *tokens = &unit->outline.tokens;
    const char *said = buffer_text(&job->env->said);
    if (job->uncompiled ? unit != job->uncompiled
                        : !strstr(said, UNDEFINED) || !strstr(said, unit->object))
        return NULL;
    if (unit->lack && strvec_contains(&tokens->files, unit->lack))
        return arena_format(&job->arena, "./%s", unit->lack);
    if (unit->lack || job->uncompiled)
        return unit->lack;
    for (size_t i = 0; i < tokens->headers.count; i++) {
        const char *header = tokens->headers.items[i];
        if (!is_standard(header) && !is_in_any(header, &job->folders))
            return arena_format(&job->arena, "the library behind %s", header);
    }
    return job->passed_over.count > 0 ? job->passed_over.items[1] : NULL;
}

/* Leaves `said` as it was. */
static bool compiler_has(struct job *job, const struct feature *feature)
{
    struct build_env *env = job->env;
    char *said = must_copy(buffer_text(&env->said));
    const char *test = arena_format(
        &job->arena, "#ifdef __cplusplus\n#include <version>\n#endif\n#if !(%s)\n#error\n#endif\n",
        feature->test);
    struct strvec command = native_command(env, job->dialect);
    STRVEC_ADD(&command, "-x", job->dialect->name, "-fsyntax-only");
    strvec_take(&command, text_format("%s/.feature", env->folder));
    bool has = !build_env_write(env, env->folder, ".feature", test) || env->run(env, command.items);
    strvec_free(&command);
    set_said(env, "%s", said);
    free(said);
    return has;
}

/* With the line of source that the compiler quotes below it. */
static char *first_error(struct buffer *said)
{
    const char *error = strstr(buffer_text(said), "error: ");
    size_t length = error ? strcspn(error, "\n") : 0;
    if (error && error[length])
        length += 1 + strcspn(error + length + 1, "\n");
    return text_format("%.*s", (int)length, error ? error : "");
}

/* What the compiler is too old for, by the unit's missing header or its first error; or NULL. */
static const struct feature *missing_feature(struct job *job, const struct unit *unit)
{
    char *evidence = unit->lack ? text_format("<%s>", unit->lack) : first_error(&job->env->said);
    const struct feature *feature = job->dialect->features;
    while (feature->sign && (!strstr(evidence, feature->sign) || compiler_has(job, feature)))
        feature++;
    free(evidence);
    return feature->sign ? feature : NULL;
}

/*
 * The function that the linker misses, if the source declares it and has no body for it; or NULL.
 * The linker says: undefined reference to `Outer::name[abi:tag](int)'.
 */
static const char *only_declared(struct job *job, const struct outline *outline)
{
    const char *at = strstr(buffer_text(&job->env->said), UNDEFINED " to `");
    if (!at)
        return NULL;
    at = strchr(at, '`') + 1;
    const char *whole = arena_copy(&job->arena, at, strcspn(at, "[('\n"));
    const char *colon = strrchr(whole, ':'), *name = colon ? colon + 1 : whole;
    bool is_declared = false, is_defined = false;
    FOR_EACH_ITEM (item, outline) {
        bool is_it = item->kind >= ITEM_FUNCTION && strcmp(item->name, name) == 0;
        is_declared |= is_it;
        is_defined |= is_it && item->has_body;
    }
    return is_declared && !is_defined ? whole : NULL;
}

enum build_result job_diagnose(struct job *job)
{
    struct build_env *env = job->env;
    const struct feature *feature = job->uncompiled ? missing_feature(job, job->uncompiled) : NULL;
    if (feature) {
        set_said(env, "it uses `%s` of %s, which the compiler here is too old for", feature->sign,
                 feature->version);
        return BUILD_UNSUPPORTED;
    }
    for (struct unit *unit = job->units; unit < job->end; unit++) {
        const char *lack = lack_of(job, unit);
        if (!lack)
            continue;
        STRVEC_ADD(&job->passed_over, build_env_name_of(env, unit->source), lack);
        job_drop(job, unit);
        set_said(env, "%s", job->passed_over.items[1]);
        return job->end > job->units ? BUILD_DONE : BUILD_LACKS;
    }
    const char *name = env->sources.count == 1 ? only_declared(job, &job->units->outline) : NULL;
    if (name) {
        set_said(env,
                 "it calls %s, which it only declares; if another file defines that, "
                 "pass the folder",
                 name);
        return BUILD_UNSUPPORTED;
    }
    /* The only line that the linker calls an error is its last, which names nothing. */
    const char *undefined = strstr(buffer_text(&env->said), UNDEFINED);
    if (undefined)
        set_said(env, "error: %.*s\n", (int)strcspn(undefined, "\n"), undefined);
    return BUILD_REFUSED;
}
