#include "grade/submission/gather.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/submission/archive.h"
#include "grade/submission/downloads.h"
#include "grade/submission/extract.h"
#include "grade/submission/sources.h"
#include "languages/registry.h"

enum { LARGEST_FILE = 256 << 20, DEEPEST_ARCHIVE = 2 };

/* Returns whether it is one, and so has been refused. */
static bool refuse_as_tar(struct refusal *refusal, const char *path)
{
    if (!has_extension(path, " .tar .tgz .gz "))
        return false;
    char *file = text_format("%s%s", *path == '-' ? "./" : "", path);
    refuse_with(refusal, VERDICT_NG, "it is an archive; grade the folder that this makes: tar -xf ",
                "");
    put_shell_word(&refusal->reason, file);
    *strrchr(file, '.') = '\0';
    put_text(&refusal->reason, " --one-top-level=");
    put_shell_word(&refusal->reason, file);
    free(file);
    return true;
}

static bool refuse_unknown_language(struct refusal *refusal, const char *wanted)
{
    refuse_with(refusal, VERDICT_NG, "unknown language: ", wanted);
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&refusal->reason, " .");
        put_language_key(&refusal->reason, *language);
    }
    put_text(
        &refusal->reason,
        "; or give --language, or grade it as a program, with: gridjudge grade GAME -- COMMAND");
    return false;
}

/* What gathering a candidate's files needs at every step. */
struct gathering {
    struct files *files;
    const struct host *host;
    const struct language *language; /* that the user says it is in, or NULL */
    struct refusal *refusal;
    int archive_depth;
};

static bool has_code(const struct files *files)
{
    FOR_EACH_FILE (file, files)
        if (language_of(file->name))
            return true;
    return false;
}

/* False if a source has the name: that will be the same code, exported. */
static bool rename_as_source(struct files *files, struct file *file,
                             const struct language *language)
{
    const char *dot = strrchr(path_base(file->name), '.');
    struct buffer name = {0};
    put_bytes(&name, file->name, dot ? (size_t)(dot - file->name) : strlen(file->name));
    put_char(&name, '.');
    put_language_key(&name, language);
    if (files_hold(files, buffer_text(&name))) {
        buffer_free(&name);
        return false;
    }
    free(file->name);
    file->name = name.data;
    return true;
}

static void extract_in_folder(struct files *files, struct file *file,
                              const struct language *language)
{
    struct refusal refusal = {0};
    struct extraction extraction = {language, .refusal = &refusal};
    bool is_document = is_prose(file->name) || is_notebook(file->name);
    if (extract_code(&file->text, file->name, &extraction)) {
        if ((!is_document || rename_as_source(files, file, extraction.language)) &&
            *extraction.note)
            notes_take(&files->notes, text_format("In %s: %s", file->name, extraction.note));
    } else if (!is_prose(file->name)) {
        notes_take(&files->notes,
                   text_format("In %s: %s.", file->name, buffer_text(&refusal.reason)));
    }
    refusal_free(&refusal);
}

static void extract_sources(struct files *files)
{
    FOR_EACH_FILE (file, files) {
        const struct language *language = language_of(file->name);
        language = language ? language : language_of_header(file->name);
        if (language || is_notebook(file->name))
            extract_in_folder(files, file, language);
    }
}

static bool gather_folder(struct gathering *gathering, const struct strvec *paths,
                          const struct strvec *names);

static bool gather_archive(struct gathering *gathering, const struct strvec *archives)
{
    struct refusal *refusal = gathering->refusal;
    if (archives->count > 1) {
        put_format(&refusal->reason, "it holds %zu archives and no code; ", archives->count);
        return refuse_with(refusal, VERDICT_NG, "if each is a candidate's, use --round", "");
    }
    if (++gathering->archive_depth > DEEPEST_ARCHIVE)
        return refuse_with(refusal, VERDICT_NG, "it holds an archive within an archive", "");
    files_free(gathering->files);
    struct archive archive = {0};
    const struct strvec contents = {&archive.contents, .count = 1};
    bool gathered =
        archive_open(&archive, gathering->host, archives->items[0], SUBMISSION_LIMITS, refusal) &&
        gather_folder(gathering, &contents, &contents);
    archive_close(&archive);
    return gathered;
}

static bool refuse_as_codeless(struct gathering *gathering, const char *path)
{
    const struct files *files = gathering->files;
    struct refusal *refusal = gathering->refusal;
    if (files->count == 0 || has_code(files))
        return refuse_with(refusal, VERDICT_NG, "the folder is empty",
                           ", or holds only what is passed over, such as tests and build output");
    for (size_t i = 0; i < files->count && !refusal->verdict && !gathering->archive_depth; i++) {
        char *inner =
            text_format("%s%s%s", path, ends_with(path, "/") ? "" : "/", files->items[i].name);
        if (access(inner, F_OK) == 0)
            refuse_as_tar(refusal, inner);
        free(inner);
    }
    return !refusal->verdict && refuse_unknown_language(refusal, "nothing in the folder ends in");
}

/* Beside code, Markdown is its documentation. Text with no fence is code only if it is alone. */
static bool choose_sources(struct gathering *gathering, const char *path)
{
    struct files *files = gathering->files;
    bool needs_prose = !has_code(files);
    FOR_EACH_FILE (file, files)
        if (needs_prose && is_prose(file->name))
            extract_in_folder(files, file, files->count == 1 ? gathering->language : NULL);
    return sources_choose(files, gathering->language) || refuse_as_codeless(gathering, path);
}

/* False, with a refusal, if the names are those of a download with several students' work. */
static bool has_one_author(const struct files *files, const char *folder, struct refusal *refusal)
{
    struct upload *uploads = must_allocate(files->count, sizeof *uploads);
    for (size_t i = 0; i < files->count; i++)
        uploads[i].name =
            text_format("%.*s", (int)strcspn(files->items[i].name, "/"), files->items[i].name);
    const struct upload *first = NULL, *other = NULL;
    bool are_identified = uploads_identify(uploads, files->count, folder) == 0;
    for (size_t i = 0; are_identified && !other && i < files->count; i++) {
        if (uploads[i].author_id && !first)
            first = &uploads[i];
        else if (uploads[i].author_id && strcmp(uploads[i].author_id, first->author_id) != 0)
            other = &uploads[i];
    }
    if (other) {
        char *reason =
            text_format("it holds the work of several people (%s, %s); to grade each, use --round",
                        first->name, other->name);
        refuse_with(refusal, VERDICT_NG, reason, "");
        free(reason);
    }
    uploads_free(uploads, files->count);
    return !other;
}

static bool gather_folder(struct gathering *gathering, const struct strvec *paths,
                          const struct strvec *names)
{
    struct files *files = gathering->files;
    struct strvec archives = {0};
    bool gathered = folder_gather(files, paths, names, &archives, gathering->refusal) &&
                    has_one_author(files, paths->items[0], gathering->refusal);
    if (gathered)
        extract_sources(files);
    if (gathered && archives.count > 0 && !has_code(files)) {
        gathered = gather_archive(gathering, &archives);
    } else if (gathered) {
        if (archives.count > 0)
            notes_take(&files->notes, text_format("An archive beside its code, %s, was left aside.",
                                                  path_base(archives.items[0])));
        gathered = choose_sources(gathering, paths->items[0]);
    }
    strvec_free(&archives);
    return gathered;
}

/* Takes over the text. */
static bool gather_text(struct gathering *gathering, struct buffer text, const char *name)
{
    struct files *files = gathering->files;
    struct extraction extraction = {gathering->language ? gathering->language : language_of(name),
                                    .refusal = gathering->refusal};
    if (!extract_code(&text, name, &extraction)) {
        buffer_free(&text);
        return false;
    }
    files->language = extraction.language;
    bool keeps_extension = files->language == language_of(name);
    *files_add_lone(files, keeps_extension ? strrchr(name, '.') : files->language->extensions + 1) =
        text;
    if (*extraction.note)
        notes_take(&files->notes, must_copy(extraction.note));
    return true;
}

static bool gather_file(struct gathering *gathering, const char *path, mode_t mode)
{
    struct refusal *refusal = gathering->refusal;
    struct buffer text = {0};
    gathering->files->lone_path = path;
    int error = file_read(path, &text, LARGEST_FILE);
    const char *start = buffer_text(&text);
    bool runs = (mode & S_IXUSR) && (starts_with(start, "#!") || starts_with(start, "\177ELF"));
    bool is_text = is_notebook(path) || (is_prose(path) && strchr(path_base(path), '.'));
    if (!error && (gathering->language || language_of(path) || (is_text && !runs)))
        return gather_text(gathering, text, path);
    *files_add_lone(gathering->files, "") = text;
    if (error)
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", strerror(error));
    return runs || (!refuse_as_tar(refusal, path) &&
                    refuse_unknown_language(refusal, "give an executable, or a file ending in"));
}

bool files_gather(struct files *files, const struct host *host, const struct candidate *candidate,
                  struct refusal *refusal)
{
    struct gathering gathering = {files, host, candidate->language, refusal, 0};
    if (candidate->input) {
        struct buffer text = {0};
        put_bytes(&text, candidate->input->data, candidate->input->length);
        return gather_text(&gathering, text, "");
    }
    if (candidate->is_link_in_archive)
        return refuse_with(refusal, VERDICT_NG, "it is a link in an archive, and is not followed",
                           "");
    const char *path = candidate->paths.items[0];
    struct stat found;
    if (stat(path, &found) != 0)
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", strerror(errno));
    if (S_ISDIR(found.st_mode) || candidate->paths.count > 1)
        return gather_folder(&gathering, &candidate->paths, &candidate->file_names);
    if (!S_ISREG(found.st_mode)) /* reading a pipe or a device might never end */
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", "not a regular file");
    return is_archive(path) ? gather_archive(&gathering, &candidate->paths)
                            : gather_file(&gathering, path, found.st_mode);
}
