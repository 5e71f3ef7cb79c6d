#include "grade/submission/roster.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"
#include "grade/submission/extract.h"
#include "grade/submission/round.h"
#include "languages/registry.h"

void candidate_add_path(struct candidate *candidate, const char *path, const char *name)
{
    struct stat found;
    bool is_folder = stat(path, &found) == 0 && S_ISDIR(found.st_mode);
    strvec_add(&candidate->paths, path);
    strvec_add(&candidate->file_names, is_folder ? "." : name);
}

/* A link keeps its own name, which may be its author's. */
static char *absolute_path(const char *path)
{
    char resolved[PATH_MAX];
    const char *base = path_base(path);
    if ((!*base || is_among(base, " . .. ")) && realpath(path, resolved))
        return must_copy(resolved);
    char *folder = text_format("%.*s.", (int)(base - path), path);
    char *absolute = realpath(folder, resolved) ? text_format("%s/%s", resolved, base) : NULL;
    free(folder);
    return absolute;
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
    struct strvec paths = {0};
    for (size_t i = 0; i < roster->count; i++) {
        struct candidate *candidate = &roster->candidates[i];
        candidate->title = candidate->input ? NULL : absolute_path(candidate->name);
        if (candidate->title)
            strvec_add(&paths, candidate->title);
    }
    size_t shared = paths.count > 0 ? shared_length(&paths) : 0;
    for (size_t i = 0; i < roster->count; i++) {
        struct candidate *candidate = &roster->candidates[i];
        char *path = candidate->title;
        candidate->title = must_copy(path ? path + shared : path_base(candidate->name));
        free(path);
    }
    strvec_free(&paths);
}

static void put_path_word(struct buffer *out, const char *path)
{
    put_text(out, *path == '-' ? " ./" : " ");
    put_shell_word(out, path);
}

static void put_language_option(struct buffer *out, const struct language *language)
{
    if (!language)
        return;
    put_text(out, " --language ");
    put_language_key(out, language);
}

static void put_own_words(struct candidate *candidate)
{
    put_language_option(&candidate->own_words, candidate->language);
    if (candidate->input)
        put_text(&candidate->own_words, " -");
    else
        put_path_word(&candidate->own_words,
                      candidate->paths.count == 1 ? candidate->file_names.items[0] : ".");
}

static void add_path(struct roster *roster, const char *path, const struct roster_request *request)
{
    struct candidate *candidate = roster_add(roster, must_copy(path));
    candidate->language = request->language;
    put_language_option(&candidate->words, candidate->language);
    if (strcmp(path, "-") == 0) {
        candidate->input = &request->input;
        put_text(&candidate->words, " -");
    } else {
        candidate_add_path(candidate, path, path_base(path));
        put_path_word(&candidate->words, path);
    }
    put_own_words(candidate);
}

static void add_command(struct roster *roster, char *const *command)
{
    struct buffer name = {0}, words = {0};
    put_text(&words, " --");
    for (char *const *word = command; *word; word++) {
        put_format(&name, "%s%s", word > command ? " " : "", *word);
        put_char(&words, ' ');
        put_shell_word(&words, *word);
    }
    struct candidate *candidate = roster_add(roster, buffer_text(&name));
    candidate->title = must_copy("command");
    candidate->command = command;
    candidate->words = words;
    put_bytes(&candidate->own_words, words.data, words.length);
}

/* A round may mix languages, so --language does not overrule a file's extension. */
static void complete_member(struct candidate *candidate, const struct roster_request *request)
{
    const char *name = candidate->file_names.items[0];
    if (candidate->paths.count > 1 || strcmp(name, ".") == 0 || is_prose(name) || is_archive(name))
        candidate->language = request->language;
    candidate->title = must_copy(candidate->name);
    put_language_option(&candidate->words, candidate->language);
    put_text(&candidate->words, " --round ");
    put_shell_word(&candidate->words, request->round);
    put_text(&candidate->words, " --candidate ");
    put_shell_word(&candidate->words, candidate->name);
    put_own_words(candidate);
}

/* The title, less an extension and the last parts that say nothing: "ann" for ann/src/main.c. */
static char *plain_stem(const struct candidate *candidate)
{
    char *name = must_copy(candidate->input ? "input" : candidate->title);
    char *dot = strrchr(path_base(name), '.');
    if (dot && dot > name && candidate->paths.count == 1 &&
        strcmp(candidate->file_names.items[0], path_base(name)) == 0)
        *dot = '\0';
    for (char *slash; (slash = strrchr(name, '/')) && is_generic(slash + 1);)
        *slash = '\0';
    struct buffer stem = {0};
    put_file_name(&stem, name);
    free(name);
    return buffer_text(&stem);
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
        char *stem = plain_stem(&roster->candidates[i]);
        while (stem_is_taken(roster, i, stem)) {
            char *longer = text_format("%s-%zu", stem, i + 1);
            free(stem);
            stem = longer;
        }
        roster->candidates[i].stem = stem;
    }
}

static void candidate_free(struct candidate *candidate)
{
    free(candidate->name);
    free(candidate->title);
    free(candidate->stem);
    strvec_free(&candidate->paths);
    strvec_free(&candidate->file_names);
    buffer_free(&candidate->words);
    buffer_free(&candidate->own_words);
}

static bool has_candidate(const struct roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (strcmp(roster->candidates[i].name, name) == 0)
            return true;
    return false;
}

static bool keep_chosen(struct roster *roster, const struct strvec *chosen, struct fault *fault)
{
    for (size_t i = 0; i < chosen->count; i++)
        if (!has_candidate(roster, chosen->items[i]))
            return fault_set(fault, CODE_BAD_INPUT, NOWHERE,
                             "no candidate is called '%s'; the first is '%s'", chosen->items[i],
                             roster->candidates[0].name);
    size_t kept = 0;
    for (size_t i = 0; i < roster->count; i++) {
        if (chosen->count == 0 || strvec_contains(chosen, roster->candidates[i].name))
            roster->candidates[kept++] = roster->candidates[i];
        else
            candidate_free(&roster->candidates[i]);
    }
    roster->count = kept;
    return true;
}

struct candidate *roster_add(struct roster *roster, char *name)
{
    roster->candidates = must_have_room(roster->candidates, roster->count, &roster->capacity,
                                        sizeof *roster->candidates);
    roster->candidates[roster->count] = (struct candidate){.name = name};
    return &roster->candidates[roster->count++];
}

bool roster_open(struct roster *roster, const struct host *host,
                 const struct roster_request *request, struct fault *fault)
{
    if (request->round) {
        if (!round_list(roster, host, request->round, fault))
            return false;
        for (size_t i = 0; i < roster->count; i++)
            complete_member(&roster->candidates[i], request);
    } else if (request->command) {
        add_command(roster, request->command);
    } else {
        for (char *const *path = request->paths; *path; path++)
            add_path(roster, *path, request);
        give_titles(roster);
    }
    give_stems(roster);
    return keep_chosen(roster, &request->chosen, fault);
}

void roster_close(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        candidate_free(&roster->candidates[i]);
    free(roster->candidates);
    archive_close(&roster->archive);
}
