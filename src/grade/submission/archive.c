#include "grade/submission/archive.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "os/paths.h"

enum { TIME_LIMIT_MS = 120000, MEMORY_LIMIT_KIB = 256 << 10, LISTING_BYTES_AN_ENTRY = 512 };

/* The exit statuses of unzip that are told apart. */
enum {
    WARNED = 1,
    NOT_A_ZIP = 9,
    NO_MEMBERS = 11,
    DISK_FULL = 50,
    UNKNOWN_METHOD = 81,
    NO_PASSWORD = 82
};

struct unzip {
    const struct host *host;
    char *program;
    const char *path; /* a link to the archive, whose own name unzip might take for a pattern */
    struct folder_limits limits;
    struct runner runner;
    struct run_result result;
    struct refusal *refusal;
};

static bool refuse_archive(struct unzip *unzip, const char *reason)
{
    return not_graded(unzip->refusal, "cannot unpack it: %s", reason);
}

static bool check_ending(struct unzip *unzip)
{
    struct usage usage = unzip->result.usage;
    if (usage.ending == ENDED_UNSTARTED)
        return refuse_toolchain(unzip->refusal, "cannot start unzip: ", strerror(usage.code));
    if (usage.ending == OVER_OUTPUT || usage.ending == OVER_FILES)
        return refuse_as_too_large(unzip->refusal, unzip->limits);
    if (usage.ending != ENDED_BY_EXIT)
        return refuse_archive(unzip, "unzip crashed, or ran out of time or memory");
    if (usage.code <= WARNED || usage.code == NO_MEMBERS)
        return true;
    if (usage.code == DISK_FULL)
        return refuse_toolchain(unzip->refusal, "unzip cannot write it: ", "the disk may be full");
    return refuse_archive(unzip, usage.code == NOT_A_ZIP     ? "it is not a zip, or is cut short"
                                 : usage.code == NO_PASSWORD ? "it needs a password"
                                 : usage.code == UNKNOWN_METHOD
                                     ? "unzip lacks its method of compression"
                                     : "unzip finds errors in it");
}

/* `options` ends with NULL. */
static bool run_unzip(struct unzip *unzip, const char *const *options, size_t most_output)
{
    static const char *const left_out[] = {".[!./]*", "node_modules/*", "venv/*", "site-packages/*",
                                           "__MACOSX/*"};
    struct strvec command = {0};
    strvec_add(&command, unzip->program);
    strvec_add_all(&command, options);
    STRVEC_ADD(&command, unzip->path, "-x");
    for (size_t i = 0; i < COUNT_OF(left_out); i++) {
        strvec_add(&command, left_out[i]);
        strvec_take(&command, text_format("*/%s", left_out[i]));
    }
    struct run run = {.argv = command.items,
                      .input = "",
                      .wiring = WIRE_STANDARD,
                      .limits = {.cpu_ms = TIME_LIMIT_MS,
                                 .idle_ms = TIME_LIMIT_MS,
                                 .total_ms = TIME_LIMIT_MS,
                                 .memory_kib = MEMORY_LIMIT_KIB,
                                 .output_bytes = (int64_t)most_output,
                                 .file_bytes = (int64_t)unzip->limits.bytes}};
    bool ran = host_run(unzip->host, &unzip->runner, &run, &unzip->result);
    strvec_free(&command);
    return ran ? check_ending(unzip) : refuse_archive(unzip, "unzip was stopped");
}

/* An archive made on Windows may separate folders with backslashes. */
static bool leads_outside(const char *name)
{
    if (*name == '/' || *name == '\\')
        return true;
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (length == 2 && starts_with(name, ".."))
            return true;
    }
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Of two files with one name, only one would be graded. */
static bool check_names(struct unzip *unzip, struct strvec *names)
{
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (leads_outside(name))
            return refuse_with(unzip->refusal, VERDICT_NG,
                               "cannot unpack it: a name in it leads outside: ", name);
        if (i > 0 && !ends_with(name, "/") && strcmp(name, names->items[i - 1]) == 0)
            return refuse_with(unzip->refusal, VERDICT_NG,
                               "cannot unpack it: two files in it are called ", name);
    }
    return true;
}

/* The listing has a name a line, and then "2 files, 300 bytes uncompressed, ...". */
static bool check_listing(struct unzip *unzip, size_t *declared_bytes)
{
    if (!run_unzip(unzip, (const char *[]){"-Z", "-2", "-t", NULL},
                   unzip->limits.entries * LISTING_BYTES_AN_ENTRY))
        return false;
    struct strvec names = {0};
    size_t entries = 0;
    char *rest;
    for (char *line = strtok_r(buffer_text(&unzip->result.output), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        strvec_add(&names, line);
        if (strstr(line, " bytes uncompressed,")) {
            entries = (size_t)strtoull(line, NULL, 10);
            *declared_bytes = (size_t)strtoull(strchr(line, ',') + 1, NULL, 10);
        }
    }
    bool is_fit = entries <= unzip->limits.entries && *declared_bytes <= unzip->limits.bytes
                      ? check_names(unzip, &names)
                      : refuse_as_too_large(unzip->refusal, unzip->limits);
    strvec_free(&names);
    return is_fit;
}

/*
 * Declared sizes may be false, so a candidate's archive is first unpacked to a pipe. A round's is
 * the user's own, and too large for that.
 */
static bool check_size(struct unzip *unzip, size_t declared_bytes)
{
    if (unzip->limits.bytes > SUBMISSION_LIMITS.bytes)
        return true;
    return run_unzip(unzip, (const char *[]){"-p", "-P", "", NULL}, unzip->limits.bytes) &&
           (unzip->result.output.length == declared_bytes ||
            refuse_archive(unzip, "part of it is damaged, or needs a password"));
}

static bool unpack(struct unzip *unzip, const struct archive *archive, char *real_path)
{
    static const char *const environment[] = {"LC_ALL=C.UTF-8", NULL}; /* or names are mangled */
    const struct strvec shown = {(char *[]){unzip->program, real_path, NULL}, .count = 2};
    struct site site = {
        .sandbox = unzip->host->sandbox,
        .view = {.toolchain = &shown, .folder = archive->folder, .folder_is_writable = true},
        .work_folder = unzip->host->work_folder,
        .path = SYSTEM_PATH,
        .environment = environment};
    const char *const extracting[] = {"-qq", "-o", "-P", "", "-d", archive->contents, NULL};
    unzip->runner.site = &site;
    size_t bytes = 0;
    bool unpacked = check_listing(unzip, &bytes) && check_size(unzip, bytes) &&
                    run_unzip(unzip, extracting, unzip->limits.bytes);
    runner_stop(&unzip->runner);
    unzip->runner.site = NULL;
    run_result_free(&unzip->result);
    return unpacked;
}

bool archive_open(struct archive *archive, const struct host *host, const char *path,
                  struct folder_limits limits, struct refusal *refusal)
{
    char real_path[PATH_MAX];
    if (!realpath(path, real_path) || access(real_path, R_OK) != 0)
        return not_graded(refusal, "cannot read it: %s", strerror(errno));
    archive->folder = folder_make_unique(host->work_folder, "zip-");
    archive->contents = archive->folder ? folder_make_unique(archive->folder, "files-") : NULL;
    if (!archive->contents)
        return refuse_toolchain(refusal, "cannot unpack it: ", strerror(errno));
    char *program = program_find("unzip"), *link = text_format("%s/archive.zip", archive->folder);
    struct unzip unzip = {host, program, link, limits, .refusal = refusal};
    if (!program)
        refuse_toolchain(refusal, "unzip is not on PATH; install the package unzip", "");
    else if (symlink(real_path, link) != 0)
        refuse_toolchain(refusal, "cannot unpack it: ", strerror(errno));
    bool unpacked = !refusal->verdict && unpack(&unzip, archive, real_path);
    free(program);
    free(link);
    return unpacked;
}

void archive_close(struct archive *archive)
{
    if (archive->folder)
        folder_remove(archive->folder);
    free(archive->folder);
    free(archive->contents);
}
