#include "grade/submission/roster.h"

#include <limits.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/text.h"
#include "games/registry.h"

/* A link keeps its own name, which may be its author's. NULL if its folder is not there. */
static const char *absolute_path(const char *path, struct arena *arena)
{
    char resolved[PATH_MAX];
    const char *base = path_base(path);
    if ((!*base || is_among(base, " . .. ")) && realpath(path, resolved))
        return arena_format(arena, "%s", resolved);
    const char *folder = arena_format(arena, "%.*s.", (int)(base - path), path);
    return realpath(folder, resolved) ? arena_format(arena, "%s/%s", resolved, base) : NULL;
}

/* Is this part of a path a name that anybody's work might have? */
static bool is_generic(const char *part)
{
    char *stem = text_format("%.*s", (int)strcspn(part, "./"), part);
    bool is_usual =
        is_among(stem, " solution submission answer main index app game program src ") ||
        registry_find(stem);
    free(stem);
    return is_usual;
}

/* How much of their start is a folder that all share. A lone path keeps what tells whose it is. */
static size_t shared_length(const struct strvec *paths)
{
    const char *first = paths->items[0];
    size_t length = (size_t)(path_base(first) - first);
    for (size_t i = 0; i < paths->count; i++)
        while (length > 1 &&
               (first[length - 1] != '/' || strncmp(first, paths->items[i], length) != 0 ||
                (paths->count == 1 && is_generic(first + length))))
            length--;
    return length;
}

static void give_titles(struct roster *roster)
{
    struct candidate *end = roster->candidates + roster->count;
    struct strvec paths = {0};
    for (struct candidate *each = roster->candidates; each < end; each++) {
        each->title = each->input ? NULL : absolute_path(each->name, &roster->arena);
        if (each->title)
            strvec_add(&paths, each->title);
    }
    size_t shared = paths.count > 0 ? shared_length(&paths) : 0;
    for (struct candidate *each = roster->candidates; each < end; each++)
        each->title = each->title ? each->title + shared : path_base(each->name);
    strvec_free(&paths);
}

static void add_paths(struct roster *roster, const struct roster_request *request)
{
    while (request->paths[roster->count])
        roster->count++;
    roster->candidates = arena_allocate(&roster->arena, roster->count, sizeof *roster->candidates);
    struct upload *uploads = arena_allocate(&roster->arena, roster->count, sizeof *uploads);
    for (size_t i = 0; i < roster->count; i++) {
        struct candidate *candidate = &roster->candidates[i];
        *candidate = (struct candidate){request->paths[i], .language = request->language};
        if (strcmp(candidate->name, "-") == 0) {
            candidate->input = &request->input;
            continue;
        }
        uploads[i] = upload_at(candidate->name);
        candidate->uploads = &uploads[i];
        candidate->upload_count = 1;
    }
    give_titles(roster);
}

static void add_command(struct roster *roster, char *const *command)
{
    struct buffer name = {0};
    for (char *const *word = command; *word; word++)
        put_format(&name, "%s%s", word > command ? " " : "", *word);
    roster->count = 1;
    roster->candidates = arena_allocate(&roster->arena, 1, sizeof *roster->candidates);
    *roster->candidates =
        (struct candidate){arena_take(&roster->arena, &name), "command", .command = command};
}

/* The title, less an extension and the last parts that say nothing: "ann" for ann/src/main.c. */
static const char *plain_stem(const struct candidate *candidate, struct arena *arena)
{
    char *name = arena_format(arena, "%s", candidate->input ? "input" : candidate->title);
    char *dot = strrchr(path_base(name), '.');
    if (dot && dot > name && candidate->upload_count == 1 &&
        strcmp(candidate->uploads->own_name, path_base(name)) == 0)
        *dot = '\0';
    for (char *slash; (slash = strrchr(name, '/')) && is_generic(slash + 1);)
        *slash = '\0';
    struct buffer stem = {0};
    put_file_name(&stem, name);
    return arena_take(arena, &stem);
}

/* Letter case does not count, since the files may be copied to where it does not. */
static bool stem_is_taken(const struct roster *roster, size_t count, const char *stem)
{
    for (size_t i = 0; i < count; i++)
        if (same_word(roster->candidates[i].stem, stem))
            return true;
    return false;
}

/* The suffix that tells two apart is the later one's place in the roster. */
static void give_stems(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        const char *stem = plain_stem(&roster->candidates[i], &roster->arena);
        while (stem_is_taken(roster, i, stem))
            stem = arena_format(&roster->arena, "%s-%zu", stem, i + 1);
        roster->candidates[i].stem = stem;
    }
}

static bool has_candidate(const struct roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (strcmp(roster->candidates[i].name, name) == 0)
            return true;
    return false;
}

static bool keep_chosen(struct roster *roster, const struct strvec *chosen, struct refusal *refusal)
{
    for (size_t i = 0; i < chosen->count; i++)
        if (!has_candidate(roster, chosen->items[i]))
            return not_graded(refusal, "no candidate is called '%s'; the first is '%s'",
                              chosen->items[i], roster->candidates[0].name);
    size_t kept = 0;
    for (size_t i = 0; i < roster->count; i++)
        if (chosen->count == 0 || strvec_contains(chosen, roster->candidates[i].name))
            roster->candidates[kept++] = roster->candidates[i];
    roster->count = kept;
    return true;
}

bool roster_open(struct roster *roster, const struct host *host,
                 const struct roster_request *request, struct refusal *refusal)
{
    if (request->command)
        add_command(roster, request->command);
    else if (!request->round)
        add_paths(roster, request);
    else if (!roster_add_round(roster, host, request, refusal))
        return false;
    give_stems(roster);
    return keep_chosen(roster, &request->chosen, refusal);
}

void roster_close(struct roster *roster)
{
    archive_close(&roster->archive);
    arena_free(&roster->arena);
}
