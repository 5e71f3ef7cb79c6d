#include "grade/submission/downloads.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/json.h"
#include "base/memory.h"
#include "base/text.h"

/* Past the "_123" at `text`, or NULL. An id has no leading zero, as a date may. */
static const char *past_id(const char *text)
{
    bool is_id = text[0] == '_' && is_digit(text[1]) && text[1] != '0';
    return is_id ? text + 1 + strspn(text + 1, "0123456789") : NULL;
}

/* `id` is at "_123". The name is the first `length` bytes, or with none, the id. */
static void set_author(struct upload *upload, size_t length, const char *id)
{
    upload->author_id = text_format("%.*s", (int)(past_id(id) - id - 1), id + 1);
    upload->author =
        length > 0 ? text_format("%.*s", (int)length, upload->name) : must_copy(upload->author_id);
}

/* NAME_ID_assignsubmission_KIND, which is a folder or goes on with _ORIGINAL. */
static void read_moodle_name(struct upload *upload)
{
    static const char marker[] = "_assignsubmission_";
    for (const char *id = upload->name; *id && !upload->author; id++) {
        if (!past_id(id) || !starts_with(past_id(id), marker))
            continue;
        set_author(upload, (size_t)(id - upload->name), id);
        const char *rest = strchr(past_id(id) + strlen(marker), '_');
        upload->original = rest && rest[1] ? must_copy(rest + 1) : NULL;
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
static bool is_from_canvas(const struct upload *uploads, size_t count)
{
    unsigned long long *ids = must_allocate(count, sizeof *ids);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const char *user = canvas_user_id(uploads[i].name);
        if (user)
            ids[found++] = strtoull(past_id(user) + 1, NULL, 10);
    }
    qsort(ids, found, sizeof *ids, compare_ids);
    bool are_distinct = true;
    for (size_t i = 1; i < found; i++)
        are_distinct &= ids[i] == 0 || ids[i] != ids[i - 1];
    free(ids);
    return are_distinct && 2 * found >= count;
}

static void read_canvas_name(struct upload *upload)
{
    const char *user = canvas_user_id(upload->name);
    if (!user)
        return;
    size_t length = (size_t)(user - upload->name), suffix = strlen("_LATE");
    bool is_late = length >= suffix &&
                   (starts_with(user - suffix, "_LATE") || starts_with(user - suffix, "_late"));
    set_author(upload, is_late ? length - suffix : length, user);
    const char *file = past_id(user);
    upload->original = must_copy((past_id(file) ? past_id(file) : file) + 1);
}

/* Canvas turns board.c into board-1.c when it is uploaded again. */
static char *without_version(const char *name)
{
    const char *dot = strrchr(name, '.'), *digits = dot;
    while (digits && digits > name && is_digit(digits[-1]))
        digits--;
    if (digits == dot || digits - name < 2 || digits[-1] != '-')
        return must_copy(name);
    return text_format("%.*s%s", (int)(digits - 1 - name), name, dot);
}

/* Not where two of an author's files would then be one, as part-1.c and part-2.c. */
static void drop_version(struct upload *upload, const struct upload *uploads, size_t count)
{
    char *plain = without_version(upload->original);
    bool is_free = strcmp(plain, upload->original) != 0;
    for (const struct upload *other = uploads; is_free && other < uploads + count; other++) {
        if (other == upload || !other->author || strcmp(other->author_id, upload->author_id) != 0)
            continue;
        char *others = without_version(other->original);
        is_free = strcmp(others, plain) != 0;
        free(others);
    }
    free(is_free ? upload->original : plain);
    upload->original = is_free ? plain : upload->original;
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

static void add_submitter(struct upload *upload, const char *name)
{
    struct buffer names = {0};
    if (upload->author)
        put_format(&names, "%s, ", upload->author);
    else
        upload->author_id = must_copy(upload->name);
    put_yaml_scalar(&names, name);
    free(upload->author);
    upload->author = buffer_text(&names);
}

/* Under each "FOLDER:" is "  :submitters:", a list of maps that each have a ":name:". */
static int read_gradescope_index(struct upload *uploads, size_t count, const char *path)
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
            add_submitter(upload, strchr(line, ':') + strlen(":name: "));
        }
    }
    int error = ferror(index) ? errno : 0;
    free(line);
    (void)fclose(index); /* it was only read */
    return error;
}

static void read_names(struct upload *uploads, size_t count)
{
    bool is_canvas = is_from_canvas(uploads, count);
    for (size_t i = 0; i < count; i++)
        (is_canvas ? read_canvas_name : read_moodle_name)(&uploads[i]);
    for (size_t i = 0; is_canvas && i < count; i++)
        if (uploads[i].author)
            drop_version(&uploads[i], uploads, count);
}

int uploads_identify(struct upload *uploads, size_t count, const char *folder)
{
    char *path = text_format("%s/" GRADESCOPE_INDEX, folder);
    struct stat found;
    int error = 0;
    if (lstat(path, &found) == 0 && S_ISREG(found.st_mode))
        error = read_gradescope_index(uploads, count, path);
    else
        read_names(uploads, count);
    free(path);
    return error;
}

void uploads_free(struct upload *uploads, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(uploads[i].name);
        free(uploads[i].author);
        free(uploads[i].author_id);
        free(uploads[i].original);
    }
    free(uploads);
}
