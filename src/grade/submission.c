#include "grade/submission.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "judge/wording.h"
#include "os/paths.h"

enum { LARGEST_FILE = 256 << 20, LONGEST_REASON = 200 };

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

bool grade_settle(struct grade *grade, enum verdict verdict, const char *reason, const char *more)
{
    grade->verdict = verdict;
    put_visible(&grade->reason, reason);
    put_visible_bytes(&grade->reason, more, LESSER(strcspn(more, "\n"), LONGEST_REASON));
    return false;
}

bool grade_blame_toolchain(struct grade *grade, const char *problem, const char *more)
{
    grade->lacks_toolchain = true;
    return grade_settle(grade, VERDICT_NG, problem, more);
}

void put_without_folder(struct buffer *out, const struct submission *submission,
                        const struct buffer *printed)
{
    size_t length = submission->folder ? strlen(submission->folder) : 0;
    for (size_t i = 0; i < printed->length; i++) {
        if (length > 0 && printed->length - i > length &&
            memcmp(printed->data + i, submission->folder, length) == 0)
            i += length; /* and the slash after it */
        else
            put_char(out, printed->data[i]);
    }
}

static bool give_up(const struct submission *submission, int error)
{
    const struct grader *grader = submission->grader;
    struct fault fault;
    fault_set(&fault, CODE_TROUBLE, NOWHERE, "cannot write in %s: %s", grader->work_folder,
              strerror(error));
    grader->give_up(grader->context, &fault);
    return false;
}

static bool write_file(const struct submission *submission, const char *path, const char *bytes,
                       size_t length)
{
    int error = file_write(path, bytes, length);
    if (!error && chmod(path, S_IRWXU) != 0)
        error = errno;
    return !error || give_up(submission, error);
}

static bool read_source(const struct submission *submission, struct grade *grade,
                        struct buffer *text)
{
    struct stat found;
    int error = stat(grade->name, &found) == 0 ? 0 : errno;
    if (!error && !S_ISREG(found.st_mode)) /* reading a pipe or a device might never end */
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", "not a regular file");
    if (error || (error = file_read(grade->name, text, LARGEST_FILE)))
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", strerror(error));
    const char *start = buffer_text(text);
    bool runs =
        (found.st_mode & S_IXUSR) && (starts_with(start, "#!") || starts_with(start, "\177ELF"));
    return submission->language->tool || runs ||
           grade_settle(grade, VERDICT_NG, "unknown language: ",
                        "give a .py, .js, .c, .cpp or .java file, an executable, or -- COMMAND");
}

/* The compiler may write to the submission's folder; the submission itself may not. */
static bool run_compiler(const struct submission *submission, const struct blanks *blanks,
                         struct run_result *result)
{
    struct site site = submission->site;
    site.view.folder_is_writable = true;
    struct runner runner = {.site = &site};
    struct words argv = command_fill(submission->language->compile, blanks);
    bool ran = grader_run(submission->grader, &runner,
                          &(struct run){argv.items, "", 0, WIRE_MERGED, generous_limits()}, result);
    words_free(&argv);
    runner_stop(&runner);
    return ran;
}

static const char *first_error_line(const char *message)
{
    const char *line = strstr(message, "error");
    while (line && line > message && line[-1] != '\n')
        line--;
    return line ? line : message;
}

/* Before blaming the candidate, sees whether the compiler can compile anything at all. */
static void settle_compile_failure(const struct submission *submission, struct grade *grade,
                                   const struct blanks *blanks, struct run_result *result)
{
    const struct language *language = submission->language;
    put_without_folder(&grade->detail, submission, &result->output);
    const char *message = buffer_text(&grade->detail);
    bool hit_limit = result->usage.ending >= OVER_CPU_TIME && result->usage.ending != OVER_OUTPUT;
    if (!write_file(submission, blanks->source, language->trivial_source,
                    strlen(language->trivial_source)) ||
        !run_compiler(submission, blanks, result))
        return;
    if (!run_succeeded(result))
        grade_blame_toolchain(grade, "the compiler does not work: ", buffer_text(&result->output));
    else if (language->no_main_sign && strstr(message, language->no_main_sign))
        grade_settle(grade, VERDICT_NG, "no entry: ", "it must be a whole program, with a main()");
    else
        grade_settle(grade, VERDICT_CE, "does not compile: ",
                     hit_limit ? "the compiler ran out of time or memory"
                               : first_error_line(message));
}

static bool compile(const struct submission *submission, struct grade *grade,
                    const struct blanks *blanks)
{
    struct run_result result = {0};
    bool ran = run_compiler(submission, blanks, &result), compiled = ran && run_succeeded(&result);
    if (ran && !compiled)
        settle_compile_failure(submission, grade, blanks, &result);
    run_result_free(&result);
    return compiled;
}

static bool install_driver(struct submission *submission, struct blanks blanks)
{
    const struct language *language = submission->language;
    char *path = text_format("%s/%s", submission->folder, language->driver_file);
    blanks.source = path;
    submission->driver = command_fill(language->run, &blanks);
    bool written =
        write_file(submission, path, language->driver_source, strlen(language->driver_source));
    free(path);
    return written;
}

static bool never_reads_input(const struct language *language, const char *source)
{
    for (const char *const *sign = language->input_signs; *sign; sign++)
        if (strstr(source, *sign))
            return false;
    return language->input_signs[0] != NULL;
}

/* Under a name of ours: the candidate's might shadow a module, or read as an option. */
static bool install(struct submission *submission, struct grade *grade, struct buffer *text)
{
    const struct language *language = submission->language;
    char *stem = NULL, *main = NULL;
    bool has_main = !language->find_names || language->find_names(buffer_text(text), &stem, &main);
    submission->source = text_format("%s/%s%s", submission->folder, stem ? stem : "submission",
                                     language->tool ? strrchr(grade->name, '.') : "");
    struct blanks blanks = {toolchain_of(submission->grader, language)->tool, submission->source,
                            submission->folder, main,
                            submission->grader->memory_mib * language->heap_percent / 100};
    bool ready =
        write_file(submission, submission->source, text->data, text->length) &&
        (!language->compile[0] || compile(submission, grade, &blanks)) &&
        (has_main || grade_settle(grade, VERDICT_NG, "no entry: ", "no class has a main()")) &&
        (!language->driver_file || install_driver(submission, blanks));
    if (ready)
        submission->program = command_fill(language->run, &blanks);
    submission->never_reads_input = never_reads_input(language, buffer_text(text));
    free(stem);
    free(main);
    return ready;
}

static bool make_site(struct submission *submission, struct grade *grade)
{
    const struct toolchain *toolchain = toolchain_of(submission->grader, submission->language);
    if (toolchain->problem)
        return grade_blame_toolchain(grade, toolchain->problem, "");
    submission->folder = folder_make_unique(submission->grader->work_folder, "code-");
    if (!submission->folder)
        return give_up(submission, errno);
    char *bin = path_parent(toolchain->tool ? toolchain->tool : "/usr/bin/");
    submission->site.path = submission->path_variable = text_format("%s:" SYSTEM_PATH, bin);
    free(bin);
    submission->site.view = (struct view){&toolchain->prefixes, submission->folder, false, false};
    return true;
}

/* A command's words may name files from where the user stands, so it starts there. */
static bool prepare_command(struct submission *submission, char *const *command)
{
    const char *path = getenv("PATH");
    submission->site.path = path ? path : SYSTEM_PATH;
    submission->site.start_folder = ".";
    submission->site.view.whole_system = true;
    char *program = program_find(command[0]);
    words_take(&submission->program, program ? program : must_copy(command[0]));
    words_add_all(&submission->program, (const char *const *)command + 1);
    return true;
}

bool submission_prepare(struct submission *submission, const struct grader *grader,
                        struct grade *grade)
{
    *submission = (struct submission){
        .grader = grader,
        .language = language_of(grade->command ? "" : grade->name),
        .site = {.bubblewrap = grader->bubblewrap, .work_folder = grader->work_folder},
        .conventions = CONVENTION_ANY};
    if (grade->command)
        return prepare_command(submission, grade->command);
    struct buffer text = {0};
    bool ready = read_source(submission, grade, &text) && make_site(submission, grade) &&
                 install(submission, grade, &text);
    buffer_free(&text);
    return ready;
}

void submission_free(struct submission *submission)
{
    if (submission->folder)
        folder_remove(submission->folder);
    free(submission->folder);
    free(submission->source);
    free(submission->path_variable);
    words_free(&submission->program);
    words_free(&submission->driver);
    buffer_free(&submission->entry_texts);
}
