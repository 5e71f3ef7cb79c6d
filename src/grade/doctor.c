/* Tells whether this machine can grade, before there is a candidate to let down. */
#include "base/escape.h"
#include "base/text.h"
#include "grade/review/review.h"
#include "grade/selftest.h"
#include "grade/session.h"
#include "os/interrupt.h"
#include "os/landlock.h"

struct diagnosis {
    bool works;
    struct buffer versions, problem;
};

struct checkup {
    const struct host *host;
    struct diagnosis of_language[MOST_LANGUAGES];
};

/* The first number with a dot in it, or NULL. */
static const char *version_in(const char *text)
{
    for (const char *c = text; *c; c++)
        if (is_digit(*c) && c[strspn(c, "0123456789")] == '.' &&
            is_digit(c[strspn(c, "0123456789") + 1]))
            return c;
    return NULL;
}

static void put_version(struct buffer *out, const struct host *host, char *path,
                        const struct tool *tool)
{
    struct buffer said = {0};
    if (!path)
        return;
    host_run_as_user(host, (char *[]){path, (char *)tool->version_option, NULL}, &said);
    const char *version = version_in(buffer_text(&said));
    put_format(out, "%s%s", out->length > 0 ? ", " : "", tool->name);
    if (version)
        put_format(out, " %.*s", (int)strspn(version, "0123456789._"), version);
    buffer_free(&said);
}

static void examine_language(void *context, size_t index)
{
    struct checkup *checkup = context;
    const struct host *host = checkup->host;
    const struct language *language = languages[index];
    struct diagnosis *diagnosis = &checkup->of_language[index];
    diagnosis->works = language_works(host, language, &diagnosis->problem);
    const struct toolchain *toolchain = toolchain_get(host, language);
    put_version(&diagnosis->versions, host, toolchain->tool, &language->tool);
    if (language->host)
        put_version(&diagnosis->versions, host, toolchain->host_tool, &language->host->tool);
    if (diagnosis->works)
        put_frameworks(&diagnosis->versions, toolchain);
}

/* Frees the diagnosis, and returns whether it was good. */
static bool put_diagnosis(struct buffer *out, const char *subject, struct diagnosis *diagnosis)
{
    if (!interrupted())
        put_format(out, "%-12s%-8s%s%s%s\n", subject, diagnosis->works ? "ok" : "FAILED",
                   buffer_text(&diagnosis->versions),
                   diagnosis->versions.length > 0 && !diagnosis->works ? ": " : "",
                   buffer_text(&diagnosis->problem));
    buffer_free(&diagnosis->versions);
    buffer_free(&diagnosis->problem);
    return diagnosis->works;
}

static void describe_landlock(struct buffer *out, int abi)
{
    put_format(out,
               "Landlock ABI %d; it lacks sockets, /dev/shm%s and chmod, and does not hide "
               "whether a file exists",
               abi, abi < LANDLOCK_ABI_MOVES ? ", moves between folders" : "");
}

static bool examine_sandbox(struct buffer *out, struct host *host)
{
    static const struct tool bubblewrap = {.name = "bwrap", .version_option = "--version"};
    struct fault fault;
    struct diagnosis diagnosis = {.works = host_add_sandbox(host, &fault)};
    put_version(&diagnosis.versions, host, host->sandbox.bubblewrap, &bubblewrap);
    if (host->sandbox.kind == LANDLOCK)
        describe_landlock(&diagnosis.versions, host->sandbox.landlock_abi);
    put_visible(&diagnosis.problem, diagnosis.works ? "" : fault.message);
    return put_diagnosis(out, "sandbox", &diagnosis);
}

enum exit_code doctor_run(struct buffer *out, struct host *host)
{
    host->submission_count = 1;
    if (!host_open(host))
        return host_close(host, CODE_TROUBLE);
    bool all_work = examine_sandbox(out, host);
    struct checkup checkup = {.host = host};
    size_t count = 0;
    while (languages[count])
        count++;
    pool_for_each(host->pool, count, examine_language, &checkup);
    for (size_t i = 0; i < count; i++)
        all_work &= put_diagnosis(out, languages[i]->name, &checkup.of_language[i]);
    return host_close(host, all_work ? CODE_OK : CODE_TROUBLE);
}
