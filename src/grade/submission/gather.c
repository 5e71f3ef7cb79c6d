#include "grade/submission/gather.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/text.h"
#include "grade/submission/archive.h"
#include "grade/submission/downloads.h"
#include "grade/submission/extract.h"
#include "languages/registry.h"

enum { LARGEST_FILE = 256 << 20, DEEPEST_ARCHIVE = 2 };

/* Returns whether it is one, and so has been refused. */
static bool refuse_as_tar(struct refusal *refusal, const char *path)
{
    if (!has_extension(path, " .tar .tgz .gz "))
        return false;
    char *file = text_format("%s%s", *path == '-' ? "./" : "", path);
    not_graded(refusal, "it is an archive; grade the folder that this makes: tar -xf ");
    put_shell_word(&refusal->reason, file);
    *strrchr(file, '.') = '\0';
    put_text(&refusal->reason, " --one-top-level=");
    put_shell_word(&refusal->reason, file);
    free(file);
    return true;
}

static bool refuse_unknown_language(struct refusal *refusal, const char *wanted)
{
    not_graded(refusal, "unknown language: %s", wanted);
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&refusal->reason, " .");
        put_language_key(&refusal->reason, *language);
    }
    return not_graded(
        refusal,
        "; or give --language, or grade it as a program, with: gridjudge grade GAME -- COMMAND");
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
    FOR_EACH (struct file, file, files)
        if (language_of(file->name))
            return true;
    return false;
}

/* False if a source has the name: that will be the same code, exported. */
static bool rename_as_source(struct files *files, struct file *file,
                             const struct language *language)
{
    const char *dot = strrchr(path_base(file->name), '.');
    struct buffer text = {0};
    put_bytes(&text, file->name, dot ? (size_t)(dot - file->name) : strlen(file->name));
    put_char(&text, '.');
    put_language_key(&text, language);
    char *name = arena_take(&files->arena, &text);
    if (files_hold(files, name))
        return false;
    file->name = name;
    return true;
}

static void extract_in_folder(struct files *files, struct file *file,
                              const struct language *language)
{
    struct extraction extraction = {language, ""};
    bool is_document = is_prose(file->name) || is_notebook(file->name);
    if (extract_code(&file->text, file->name, &extraction)) {
        if ((!is_document || rename_as_source(files, file, extraction.language)) &&
            *extraction.remark)
            notes_take(&files->notes, text_format("In %s: %s", file->name, extraction.remark));
    } else if (!is_prose(file->name)) {
        notes_take(&files->notes, text_format("In %s: %s.", file->name, extraction.remark));
    }
}

static void extract_sources(struct files *files)
{
    FOR_EACH (struct file, file, files) {
        const struct language *language = language_of(file->name);
        language = language ? language : language_of_header(file->name);
        if (language || is_notebook(file->name))
            extract_in_folder(files, file, language);
    }
}

static bool gather_folder(struct gathering *gathering, const struct upload *uploads, size_t count);

static bool gather_archive(struct gathering *gathering, const char *path)
{
    if (++gathering->archive_depth > DEEPEST_ARCHIVE)
        return not_graded(gathering->refusal, "it holds an archive within an archive");
    files_free(gathering->files);
    struct archive archive = {0};
    bool gathered =
        archive_open(&archive, gathering->host, path, SUBMISSION_LIMITS, gathering->refusal) &&
        gather_folder(gathering, &(struct upload){archive.contents, .own_name = "."}, 1);
    archive_close(&archive);
    return gathered;
}

static bool refuse_as_codeless(struct gathering *gathering, const char *folder)
{
    struct files *files = gathering->files;
    struct refusal *refusal = gathering->refusal;
    if (files->count == 0 || has_code(files))
        return not_graded(refusal, "the folder is empty, or holds only what is passed over, such "
                                   "as tests and build output");
    FOR_EACH (struct file, file, files) {
        const char *path = path_join(&files->arena, folder, file->name);
        if (!gathering->archive_depth && access(path, F_OK) == 0 && refuse_as_tar(refusal, path))
            return false;
    }
    return refuse_unknown_language(refusal, "nothing in the folder ends in");
}

/* False, with a refusal, if the names are those of a download with several students' work. */
static bool has_one_author(struct files *files, const char *folder, struct refusal *refusal)
{
    struct upload *uploads = arena_allocate(&files->arena, files->count, sizeof *uploads);
    for (size_t i = 0; i < files->count; i++) {
        const char *name = files->items[i].name;
        uploads[i].name = uploads[i].own_name = arena_copy(&files->arena, name, strcspn(name, "/"));
    }
    if (uploads_identify(uploads, files->count, folder, &files->arena) != 0)
        return true;
    const struct upload *first = NULL;
    FOR_EACH_OF (const struct upload, each, uploads, files->count) {
        if (each->author_id && !first)
            first = each;
        else if (each->author_id && strcmp(each->author_id, first->author_id) != 0)
            return not_graded(
                refusal, "it holds the work of several people (%s, %s); to grade each, use --round",
                first->name, each->name);
    }
    return true;
}

/* Beside code, Markdown is its documentation. Text with no fence is code only if it is alone. */
static bool find_code(struct gathering *gathering, const char *folder,
                      const struct strvec *archives)
{
    struct files *files = gathering->files;
    extract_sources(files);
    bool needs_code = !has_code(files);
    if (needs_code && archives->count > 1)
        return not_graded(
            gathering->refusal,
            "it holds %zu archives and no code; if each is a candidate's, use --round",
            archives->count);
    if (needs_code && archives->count == 1)
        return gather_archive(gathering, archives->items[0]);
    if (archives->count > 0)
        notes_take(&files->notes, text_format("An archive beside its code, %s, was left aside.",
                                              path_base(archives->items[0])));
    FOR_EACH (struct file, file, files)
        if (needs_code && is_prose(file->name))
            extract_in_folder(files, file, files->count == 1 ? gathering->language : NULL);
    return files_choose_sources(files, gathering->language) ||
           refuse_as_codeless(gathering, folder);
}

static bool gather_folder(struct gathering *gathering, const struct upload *uploads, size_t count)
{
    struct strvec archives = {0};
    bool gathered =
        folder_gather(gathering->files, uploads, count, &archives, gathering->refusal) &&
        has_one_author(gathering->files, uploads->path, gathering->refusal) &&
        find_code(gathering, uploads->path, &archives);
    strvec_free(&archives);
    return gathered;
}

/* Takes over the text. */
static bool gather_text(struct gathering *gathering, struct buffer text, const char *name)
{
    struct files *files = gathering->files;
    struct extraction extraction = {gathering->language ? gathering->language : language_of(name),
                                    ""};
    if (!extract_code(&text, name, &extraction)) {
        buffer_free(&text);
        return not_graded(gathering->refusal, "%s", extraction.remark);
    }
    files->language = extraction.language;
    const char *extension =
        files->language == language_of(name) ? strrchr(name, '.') : files->language->extensions + 1;
    *files_add_lone(files, extension) = text;
    if (*extraction.remark)
        strvec_add(&files->notes, extraction.remark);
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
        return not_graded(refusal, "cannot read it: %s", strerror(error));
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
        return not_graded(refusal, "it is a link in an archive, and is not followed");
    const char *path = candidate->uploads->path;
    struct stat found;
    if (stat(path, &found) != 0)
        return not_graded(refusal, "cannot read it: %s", strerror(errno));
    if (S_ISDIR(found.st_mode) || candidate->upload_count > 1)
        return gather_folder(&gathering, candidate->uploads, candidate->upload_count);
    if (!S_ISREG(found.st_mode)) /* reading a pipe or a device might never end */
        return not_graded(refusal, "cannot read it: not a regular file");
    return is_archive(path) ? gather_archive(&gathering, path)
                            : gather_file(&gathering, path, found.st_mode);
}
