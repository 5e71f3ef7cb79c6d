/* A folder or a zip in which each child is a candidate, or a part of one's work. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "grade/submission/downloads.h"
#include "grade/submission/extract.h"
#include "grade/submission/roster.h"

enum { MOST_CHILDREN = 10000 };

#define ROUND_LIMITS ((struct folder_limits){200000, 1 << 30})
#define NOBODYS_WORK " __MACOSX __pycache__ Thumbs.db desktop.ini " GRADESCOPE_INDEX " "

struct listing {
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

static bool have_one_name(const struct upload *a, const struct upload *b)
{
    return strcmp(shown_name(a), shown_name(b)) == 0;
}

static int compare_uploads(const void *a, const void *b)
{
    const struct upload *first = a, *second = b;
    int order = strcmp(shown_name(first), shown_name(second));
    order = order ? order : strcmp(identity(first), identity(second));
    return order ? order : strcmp(first->name, second->name);
}

/* S_IFDIR, S_IFLNK and so on, or 0 if it is not there. */
static mode_t type_of(const char *path)
{
    struct stat found;
    return lstat(path, &found) == 0 ? found.st_mode & S_IFMT : 0;
}

static bool list_children(struct listing *listing, const char *folder, struct arena *arena,
                          struct refusal *refusal)
{
    struct strvec names = {0};
    int error = list_visible(folder, &names);
    if (error)
        return not_graded(refusal, "cannot read it: %s", strerror(error));
    *listing = (struct listing){arena_allocate(arena, names.count, sizeof *listing->uploads), 0};
    for (size_t i = 0; i < names.count; i++)
        if (!is_among(names.items[i], NOBODYS_WORK))
            listing->uploads[listing->count++] =
                upload_at(path_join(arena, folder, names.items[i]));
    strvec_free(&names);
    if (listing->count == 0 || listing->count > MOST_CHILDREN)
        return not_graded(refusal, "a round holds from 1 to %d files and folders, and this has %zu",
                          MOST_CHILDREN, listing->count);
    error = uploads_identify(listing->uploads, listing->count, folder, arena);
    qsort(listing->uploads, listing->count, sizeof *listing->uploads, compare_uploads);
    return !error || not_graded(refusal, "cannot read " GRADESCOPE_INDEX ": %s", strerror(error));
}

/* A zip of a folder holds that folder alone, and so does Gradescope's once it is unpacked. */
static bool list_uploads(struct listing *listing, const char *folder, bool is_unpacked,
                         struct arena *arena, struct refusal *refusal)
{
    if (!list_children(listing, folder, arena, refusal))
        return false;
    const struct upload *inner = listing->uploads;
    bool is_wrapper =
        listing->count == 1 && !inner->author && type_of(inner->path) == S_IFDIR &&
        (is_unpacked || access(path_join(arena, inner->path, GRADESCOPE_INDEX), F_OK) == 0);
    return !is_wrapper || list_uploads(listing, inner->path, false, arena, refusal);
}

/* A round may mix languages, so --language does not overrule a file's extension. */
static void add_candidate(struct roster *roster, const char *name, const struct upload *uploads,
                          size_t count, const struct roster_request *request)
{
    struct candidate *candidate = &roster->candidates[roster->count++];
    *candidate = (struct candidate){name, name, .round = request->round, .uploads = uploads, count};
    const char *file = uploads->own_name;
    if (count > 1 || strcmp(file, ".") == 0 || is_prose(file) || is_archive(file))
        candidate->language = request->language;
    for (size_t i = 0; roster->archive.folder && i < count; i++)
        candidate->is_link_in_archive |= type_of(uploads[i].path) == S_IFLNK;
}

/* The sorting has brought together each author's uploads, and the authors who share a name. */
static void add_candidates(struct roster *roster, struct listing listing,
                           const struct roster_request *request)
{
    const struct upload *start = listing.uploads, *end = start + listing.count;
    roster->candidates = arena_allocate(&roster->arena, listing.count, sizeof *roster->candidates);
    for (const struct upload *first = start, *next = start; first < end; first = next) {
        while (next < end && have_one_name(first, next) &&
               strcmp(identity(first), identity(next)) == 0)
            next++;
        const char *name = shown_name(first);
        if ((first > start && have_one_name(first - 1, first)) ||
            (next < end && have_one_name(first, next)))
            name = arena_format(&roster->arena, "%s (%s)", name, identity(first));
        add_candidate(roster, name, first, (size_t)(next - first), request);
    }
}

bool roster_add_round(struct roster *roster, const struct host *host,
                      const struct roster_request *request, struct refusal *refusal)
{
    struct stat found;
    bool is_zip = stat(request->round, &found) == 0 && S_ISREG(found.st_mode);
    if (is_zip && !archive_open(&roster->archive, host, request->round, ROUND_LIMITS, refusal))
        return false;
    struct listing listing = {0};
    const char *folder = is_zip ? roster->archive.contents : request->round;
    if (!list_uploads(&listing, folder, is_zip, &roster->arena, refusal))
        return false;
    add_candidates(roster, listing, request);
    return true;
}
