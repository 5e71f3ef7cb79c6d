/* Tells what a failed build lacks from the candidate's mistakes. */
#include <unistd.h>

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

static bool is_handed_in(struct job *job, const char *header)
{
    for (size_t i = 0; i < job->folders.count; i++)
        if (access(arena_format(&job->arena, "%s/%s", job->folders.items[i], header), F_OK) == 0)
            return true;
    return false;
}

/* What a unit that failed may be failing for want of, or NULL. */
static const char *lack_of(struct job *job, const struct unit *unit, const char *said)
{
    const struct tokens *tokens = &unit->outline.tokens;
    if (job->uncompiled ? unit != job->uncompiled
                        : !strstr(said, UNDEFINED) || !strstr(said, unit->object))
        return NULL;
    if (unit->lack && strvec_contains(&tokens->files, unit->lack))
        return arena_format(&job->arena, "./%s", unit->lack);
    if (unit->lack || job->uncompiled)
        return unit->lack;
    for (size_t i = 0; i < tokens->headers.count; i++) {
        const char *header = tokens->headers.items[i];
        if (!is_standard(header) && !is_handed_in(job, header))
            return arena_format(&job->arena, "the library behind %s", header);
    }
    return job->passed_over.count > 0 ? job->passed_over.items[1] : NULL;
}

static bool compiler_has(struct job *job, const struct feature *feature)
{
    struct build_env *env = job->env;
    const char *test = arena_format(
        &job->arena, "#ifdef __cplusplus\n#include <version>\n#endif\n#if !(%s)\n#error\n#endif\n",
        feature->test);
    if (!build_env_write(env, env->folder, ".feature", test))
        return true;
    struct strvec command = native_command(env, job->dialect);
    STRVEC_ADD(&command, "-x", job->dialect->name, "-fsyntax-only");
    strvec_take(&command, text_format("%s/.feature", env->folder));
    return build_env_run(env, &command);
}

/* With the line of source that the compiler quotes below it. */
static const char *first_error(struct job *job, const char *said)
{
    const char *error = strstr(said, "error: ");
    size_t length = error ? strcspn(error, "\n") : 0;
    if (error && error[length])
        length += 1 + strcspn(error + length + 1, "\n");
    return arena_copy(&job->arena, error, length);
}

/* What the compiler is too old for, by the unit's missing header or its first error; or NULL. */
static const struct feature *missing_feature(struct job *job, const char *lack, const char *said)
{
    const char *evidence = lack ? arena_format(&job->arena, "<%s>", lack) : first_error(job, said);
    for (const struct feature *feature = job->dialect->features; feature->sign; feature++)
        if (strstr(evidence, feature->sign) && !compiler_has(job, feature))
            return feature;
    return NULL;
}

/*
 * The function that the linker misses, if the source declares it and has no body for it; or NULL.
 * The linker says: undefined reference to `Outer::name[abi:tag](int)'.
 */
static const char *only_declared(struct job *job, const struct outline *outline, const char *said)
{
    const char *at = strstr(said, UNDEFINED " to `");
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
    const char *said = job_said(job);
    const struct feature *feature =
        job->uncompiled ? missing_feature(job, job->uncompiled->lack, said) : NULL;
    if (feature)
        return job_explain(job, BUILD_UNSUPPORTED,
                           "it uses `%s` of %s, which the compiler here is too old for",
                           feature->sign, feature->version);
    for (struct unit *unit = job->units; unit < job->end; unit++) {
        const char *lack = lack_of(job, unit, said);
        if (!lack)
            continue;
        STRVEC_ADD(&job->passed_over, build_env_name_of(job->env, unit->source), lack);
        job_drop(job, unit);
        return job_explain(job, job->end > job->units ? BUILD_DONE : BUILD_LACKS, "%s",
                           job->passed_over.items[1]);
    }
    const char *name = only_declared(job, &job->units->outline, said);
    if (name && job->env->sources.count == 1)
        return job_explain(job, BUILD_UNSUPPORTED,
                           "it calls %s, which it only declares; if another file defines that, "
                           "pass the folder",
                           name);
    /* The only line that the linker calls an error is its last, which names nothing. */
    const char *undefined = strstr(said, UNDEFINED);
    if (undefined)
        return job_explain(job, BUILD_REFUSED, "error: %.*s\n", (int)strcspn(undefined, "\n"),
                           undefined);
    return job_explain(job, BUILD_REFUSED, "%s", said);
}
