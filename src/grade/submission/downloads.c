#include "grade/submission/downloads.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/json.h"
#include "base/text.h"

/* Past the "_123" at `text`, or NULL. An id has no leading zero, as a date may. */
static const char *past_id(const char *text)
{
    bool is_id = text[0] == '_' && is_digit(text[1]) && text[1] != '0';
    return is_id ? text + 1 + strspn(text + 1, "0123456789") : NULL;
}

/* `id` is at "_123". The author's name is the first `length` bytes, or with none, the id. */
static void set_author(struct upload *upload, size_t length, const char *id, struct arena *arena)
{
    upload->author_id = arena_copy(arena, id + 1, (size_t)(past_id(id) - id - 1));
    upload->author = length > 0 ? arena_copy(arena, upload->name, length) : upload->author_id;
}

static bool is_file(const struct upload *upload)
{
    return strcmp(upload->own_name, ".") != 0;
}

/* NAME_ID_assignsubmission_KIND, which is a folder or goes on with _ORIGINAL. */
static void read_moodle_name(struct upload *upload, struct arena *arena)
{
    static const char marker[] = "_assignsubmission_";
    for (const char *id = upload->name; *id && !upload->author; id++) {
        if (!past_id(id) || !starts_with(past_id(id), marker))
            continue;
        set_author(upload, (size_t)(id - upload->name), id, arena);
        const char *rest = strchr(past_id(id) + strlen(marker), '_');
        if (rest && rest[1] && is_file(upload))
            upload->own_name = rest + 1;
    }
}

/* Where _USERID starts in NAME[_LATE]_USERID_FILEID_ORIGINAL or NAME_USERID_text.html, or NULL. */
static const char *canvas_user_id(const char *name)
{
    for (const char *id = name; *id && !is_digit(*name); id++) {
        const char *file = past_id(id), *rest = file ? past_id(file) : NULL;
        if ((rest && rest[0] == '_' && rest[1]) ||
            (file && is_among(file, " _text.html _link.html ")))
            return id;
    }
    return NULL;
}

static int compare_ids(const void *a, const void *b)
{
    const unsigned long long *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

/* Other names may have the same form, as hw_1_2_ann.c; but no two of Canvas's share a FILEID. */
static bool is_from_canvas(const struct upload *uploads, size_t count, struct arena *arena)
{
    unsigned long long *ids = arena_allocate(arena, count, sizeof *ids);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const char *user = canvas_user_id(uploads[i].name);
        if (user)
            ids[found++] = strtoull(past_id(user) + 1, NULL, 10);
    }
    qsort(ids, found, sizeof *ids, compare_ids);
    for (size_t i = 1; i < found; i++)
        if (ids[i] != 0 && ids[i] == ids[i - 1])
            return false;
    return 2 * found >= count;
}

static void read_canvas_name(struct upload *upload, struct arena *arena)
{
    const char *user = canvas_user_id(upload->name);
    if (!user)
        return;
    size_t length = (size_t)(user - upload->name), suffix = strlen("_LATE");
    bool is_late = length >= suffix &&
                   (starts_with(user - suffix, "_LATE") || starts_with(user - suffix, "_late"));
    set_author(upload, is_late ? length - suffix : length, user, arena);
    const char *file = past_id(user);
    if (is_file(upload))
        upload->own_name = (past_id(file) ? past_id(file) : file) + 1;
}

/* Canvas turns board.c into board-1.c when it is uploaded again. */
static const char *without_version(const char *name, struct arena *arena)
{
    const char *dot = strrchr(name, '.'), *digits = dot;
    while (digits && digits > name && is_digit(digits[-1]))
        digits--;
    if (digits == dot || digits - name < 2 || digits[-1] != '-')
        return name;
    return arena_format(arena, "%.*s%s", (int)(digits - 1 - name), name, dot);
}

/* Not where two of an author's files would then be one, as part-1.c and part-2.c. */
static void drop_versions(struct upload *uploads, size_t count, struct arena *arena)
{
    const char **plain = arena_allocate(arena, count, sizeof *plain);
    for (size_t i = 0; i < count; i++)
        plain[i] =
            uploads[i].author ? without_version(uploads[i].own_name, arena) : uploads[i].own_name;
    for (size_t i = 0; i < count; i++) {
        bool is_free = plain[i] != uploads[i].own_name;
        for (size_t j = 0; is_free && j < count; j++)
            is_free = j == i || !uploads[j].author || strcmp(plain[i], plain[j]) != 0 ||
                      strcmp(uploads[i].author_id, uploads[j].author_id) != 0;
        if (is_free)
            uploads[i].own_name = plain[i];
    }
}

static void put_yaml_scalar(struct buffer *out, const char *text)
{
    struct json_document document = {0};
    const struct json *quoted = *text == '"' ? json_parse(&document, text, strlen(text)) : NULL;
    if (*text == '\'') {
        for (text++; *text && (*text != '\'' || *++text == '\''); text++)
            put_char(out, *text);
    } else {
        put_text(out, quoted ? quoted->text : text);
    }
    json_document_free(&document);
}

static void add_submitter(struct upload *upload, const char *name, struct arena *arena)
{
    struct buffer names = {0};
    if (upload->author)
        put_format(&names, "%s, ", upload->author);
    put_yaml_scalar(&names, name);
    upload->author = arena_take(arena, &names);
    upload->author_id = upload->name;
}

/* Under each "FOLDER:" is "  :submitters:", a list of maps that each have a ":name:". */
static int read_gradescope_index(struct upload *uploads, size_t count, const char *path,
                                 struct arena *arena)
{
    FILE *index = fopen(path, "re");
    if (!index)
        return errno;
    struct upload *upload = NULL;
    bool is_in_submitters = false;
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, index) >= 0;) {
        line[strcspn(line, "\r\n")] = '\0';
        if (*line && *line != ' ') {
            line[strcspn(line, ":")] = '\0';
            upload = NULL;
            for (size_t i = 0; i < count && !upload; i++)
                upload = strcmp(uploads[i].name, line) == 0 ? &uploads[i] : NULL;
        } else if (starts_with(line, "  :")) {
            is_in_submitters = starts_with(line, "  :submitters:");
        } else if (upload && is_in_submitters &&
                   starts_with(line + strspn(line, " -"), ":name: ")) {
            add_submitter(upload, strchr(line, ':') + strlen(":name: "), arena);
        }
    }
    int error = ferror(index) ? errno : 0;
    free(line);
    (void)fclose(index); /* it was only read */
    return error;
}

int uploads_identify(struct upload *uploads, size_t count, const char *folder, struct arena *arena)
{
    const char *index = arena_format(arena, "%s/" GRADESCOPE_INDEX, folder);
    struct stat found;
    if (lstat(index, &found) == 0 && S_ISREG(found.st_mode))
        return read_gradescope_index(uploads, count, index, arena);
    bool is_canvas = is_from_canvas(uploads, count, arena);
    for (size_t i = 0; i < count; i++)
        (is_canvas ? read_canvas_name : read_moodle_name)(&uploads[i], arena);
    if (is_canvas)
        drop_versions(uploads, count, arena);
    return 0;
}
