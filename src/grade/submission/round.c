#include "grade/submission/round.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/submission/downloads.h"

enum { MOST_CHILDREN = 10000 };

#define ROUND_LIMITS ((struct folder_limits){200000, 1 << 30})
#define NOBODYS_WORK " __MACOSX __pycache__ Thumbs.db desktop.ini " GRADESCOPE_INDEX " "

struct listing {
    const char *folder;
    struct upload *uploads;
    size_t count;
};

static const char *shown_name(const struct upload *upload)
{
    return upload->author && *upload->author ? upload->author : upload->name;
}

/* What tells its author from another of the same name. */
static const char *identity(const struct upload *upload)
{
    return upload->author_id ? upload->author_id : upload->name;
}

static int compare_uploads(const void *a, const void *b)
{
    const struct upload *first = a, *second = b;
    int order = strcmp(shown_name(first), shown_name(second));
    order = order ? order : strcmp(identity(first), identity(second));
    return order ? order : strcmp(first->name, second->name);
}

static bool list_children(struct listing *listing, struct fault *fault)
{
    struct strvec names = {0};
    int error = list_visible(listing->folder, &names);
    if (error)
        return fault_set(fault, CODE_BAD_INPUT, NOWHERE, "cannot read it: %s", strerror(error));
    listing->uploads = must_allocate(names.count, sizeof *listing->uploads);
    for (size_t i = 0; i < names.count; i++)
        if (!is_among(names.items[i], NOBODYS_WORK))
            listing->uploads[listing->count++].name = must_copy(names.items[i]);
    strvec_free(&names);
    if (listing->count == 0 || listing->count > MOST_CHILDREN)
        return fault_set(fault, CODE_BAD_INPUT, NOWHERE,
                         "a round holds from 1 to %d files and folders, and this has %zu",
                         MOST_CHILDREN, listing->count);
    error = uploads_identify(listing->uploads, listing->count, listing->folder);
    qsort(listing->uploads, listing->count, sizeof *listing->uploads, compare_uploads);
    return !error || fault_set(fault, CODE_BAD_INPUT, NOWHERE,
                               "cannot read " GRADESCOPE_INDEX ": %s", strerror(error));
}

static void add_upload(struct roster *roster, const struct upload *upload, const char *folder)
{
    struct candidate *candidate = &roster->candidates[roster->count - 1];
    char *path = text_format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", upload->name);
    struct stat found;
    if (roster->archive.folder && lstat(path, &found) == 0 && S_ISLNK(found.st_mode))
        candidate->is_link_in_archive = true;
    candidate_add_path(candidate, path, upload->original ? upload->original : upload->name);
    free(path);
}

static bool have_one_name(const struct upload *a, const struct upload *b)
{
    return strcmp(shown_name(a), shown_name(b)) == 0;
}

/* The sorting has brought together each author's uploads, and the authors who share a name. */
static void add_candidates(struct roster *roster, const struct listing *listing)
{
    const struct upload *start = listing->uploads, *end = start + listing->count;
    for (const struct upload *first = start, *next = start; first < end; first = next) {
        while (next < end && have_one_name(first, next) &&
               strcmp(identity(first), identity(next)) == 0)
            next++;
        bool has_namesake = (first > start && have_one_name(first - 1, first)) ||
                            (next < end && have_one_name(first, next));
        roster_add(roster, has_namesake ? text_format("%s (%s)", shown_name(first), identity(first))
                                        : must_copy(shown_name(first)));
        for (const struct upload *upload = first; upload < next; upload++)
            add_upload(roster, upload, listing->folder);
    }
}

/* A zip of a folder holds that folder alone, and so does Gradescope's once it is unpacked. */
static char *inner_folder(const struct listing *listing, bool is_unpacked)
{
    if (listing->count != 1 || listing->uploads->author)
        return NULL;
    char *path = text_format("%s/%s", listing->folder, listing->uploads->name),
         *index = text_format("%s/" GRADESCOPE_INDEX, path);
    struct stat found;
    bool is_wrapper = lstat(path, &found) == 0 && S_ISDIR(found.st_mode) &&
                      (is_unpacked || access(index, F_OK) == 0);
    free(index);
    if (is_wrapper)
        return path;
    free(path);
    return NULL;
}

static bool list_folder(struct roster *roster, const char *folder, bool is_unpacked,
                        struct fault *fault)
{
    struct listing listing = {.folder = folder};
    bool listed = list_children(&listing, fault);
    char *inner = listed ? inner_folder(&listing, is_unpacked) : NULL;
    if (inner)
        listed = list_folder(roster, inner, false, fault);
    else if (listed)
        add_candidates(roster, &listing);
    free(inner);
    uploads_free(listing.uploads, listing.count);
    return listed;
}

bool round_list(struct roster *roster, const struct host *host, const char *path,
                struct fault *fault)
{
    struct stat found;
    if (stat(path, &found) != 0 || !S_ISREG(found.st_mode))
        return list_folder(roster, path, false, fault);
    struct refusal refusal = {0};
    bool listed = archive_open(&roster->archive, host, path, ROUND_LIMITS, &refusal)
                      ? list_folder(roster, roster->archive.contents, true, fault)
                      : fault_set(fault, refusal.blames_toolchain ? CODE_TROUBLE : CODE_BAD_INPUT,
                                  NOWHERE, "%s", buffer_text(&refusal.reason));
    refusal_free(&refusal);
    return listed;
}
