/* Which of a folder's files are the code to grade. */
#include <fnmatch.h>

#include "base/text.h"
#include "grade/submission/files.h"
#include "languages/registry.h"

static bool matches_any(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, 0) != 0)
        patterns++;
    return *patterns != NULL;
}

static bool has_any(const char *text, const char *const *parts)
{
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts != NULL;
}

/* Courses call a game's loop its test. That reads the keyboard, tells wins, and asserts nothing. */
static bool is_a_loop(struct file *file)
{
    const struct language *language = language_of(file->name);
    const char *text = buffer_text(&file->text);
    return language && has_any(text, language->input_signs) &&
           has_any(text, (const char *[]){"win", "Win", "WIN", "won", NULL}) &&
           !has_any(text, (const char *[]){"ssert", "expect", "testing", NULL});
}

/* Tests, libraries, and what configures or comes from a tool. They may still be imported. */
static bool is_incidental(struct files *files, struct file *file)
{
    static const char *const tests[] = {"test_*",   "*_test.*",   "*.test.*", "*.spec.*", "*Test.*",
                                        "*Tests.*", "Test[A-Z]*", "test.*",   "tests.*",  NULL};
    static const char *const tools[] = {"conftest.*", "*.config.*",        "*.d.*",
                                        "*.min.*",    "gulpfile.*",        "Gruntfile.*",
                                        "jquery*",    "*-search-index.js", NULL};
    static const char *const libraries[] = {"*/[Tt]hird[Pp]arty/*",
                                            "*/[Tt]hird[-_][Pp]arty/*",
                                            "*/3rdparty/*",
                                            "*/extern/*",
                                            "*/external/*",
                                            "*/googletest*/*",
                                            NULL};
    const char *name = path_base(file->name);
    return matches_any(name, tools) || (matches_any(name, tests) && !is_a_loop(file)) ||
           matches_any(arena_format(&files->arena, "/%s", file->name), libraries);
}

/* A script with no extension names its interpreter on its first line. */
static const struct language *language_of_file(struct file *file)
{
    const char *text = buffer_text(&file->text);
    if (strchr(path_base(file->name), '.') || !starts_with(text, "#!"))
        return language_of(file->name);
    for (const struct language *const *language = languages; *language; language++) {
        const char *name = (*language)->interpreter ? strstr(text, (*language)->interpreter) : NULL;
        if (name && name < text + strcspn(text, "\n"))
            return *language;
    }
    return NULL;
}

/* They are kept for `review`, and are never sources. */
static bool is_in_a_folder_of_tests(struct files *files, const char *name)
{
    static const char *const patterns[] = {"*/[Tt]est/*", "*/[Tt]ests/*", "*/__tests__/*",
                                           "*/spec/*", NULL};
    return matches_any(arena_format(&files->arena, "/%s", name), patterns);
}

/* Incidental files are the sources only if there are no others. */
static void mark_sources(struct files *files)
{
    bool has_essential = false;
    FOR_EACH (struct file, file, files) {
        file->is_source = language_of_file(file) && !is_in_a_folder_of_tests(files, file->name);
        has_essential |= file->is_source && !is_incidental(files, file);
    }
    FOR_EACH (struct file, file, files)
        file->is_source &= !has_essential || !is_incidental(files, file);
}

static size_t weight_of(const struct files *files, const struct language *language)
{
    size_t weight = 0;
    FOR_EACH (struct file, file, files)
        weight += file->is_source && language_of_file(file) == language ? 1 + file->text.length : 0;
    return weight;
}

/* The one with the most code; but that may be what another was translated to. */
static const struct language *main_language(const struct files *files)
{
    const struct language *best = languages[0];
    for (const struct language *const *language = languages; *language; language++)
        best = weight_of(files, *language) > weight_of(files, best) ? *language : best;
    for (const struct language *const *language = languages; *language; language++)
        if ((*language)->host == best && 3 * weight_of(files, *language) > weight_of(files, best))
            return *language;
    return weight_of(files, best) > 0 ? best : NULL;
}

static void note_other_languages(struct files *files)
{
    struct buffer others = {0};
    for (const struct language *const *language = languages; *language; language++)
        if (*language != files->language && weight_of(files, *language) > 0)
            put_format(&others, "%s%s", others.length > 0 ? " and " : "", (*language)->name);
    if (others.length > 0)
        notes_take(&files->notes,
                   text_format("It was graded as %s; its files in %s were left aside.",
                               files->language->name, buffer_text(&others)));
    buffer_free(&others);
}

bool files_choose_sources(struct files *files, const struct language *preferred)
{
    mark_sources(files);
    files->language =
        preferred && weight_of(files, preferred) > 0 ? preferred : main_language(files);
    if (!files->language)
        return false;
    note_other_languages(files);
    FOR_EACH (struct file, file, files) {
        file->is_source &= language_of_file(file) == files->language;
        char *extension = file->is_source ? strrchr(path_base(file->name), '.') : NULL;
        for (char *c = extension; c && *c; c++)
            *c = to_lower(*c);
    }
    return true;
}
