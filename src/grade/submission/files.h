/* What a candidate handed in: the files to grade, and their language. */
#ifndef GRADE_SUBMISSION_FILES_H
#define GRADE_SUBMISSION_FILES_H

#include "base/arena.h"
#include "grade/verdict.h"
#include "languages/language.h"

struct file {
    char *name; /* that it gets, within the submission's folder */
    struct buffer text;
    bool is_source; /* and not a header or data */
};

/* All zeros is empty. */
struct files {
    const struct language *language; /* NULL for an executable */
    const char *lone_path;           /* NULL for a folder or standard input */
    struct file *items;
    size_t count, capacity;
    struct strvec notes; /* on what was left out */
    struct arena arena;  /* for names, and for what is worked out while they are gathered */
};

/* Is there a file that would be in the way of one called `name`? */
bool files_hold(const struct files *files, const char *name);

/* Adds an empty file, and returns its text. */
struct buffer *files_add(struct files *files, const char *name);

/* Adds an empty source under the name of a lone file, and returns its text. */
struct buffer *files_add_lone(struct files *files, const char *extension);

/*
 * Sets the language, to `preferred` if that is not NULL and has any file, and marks its sources.
 * False when no file is in a known language.
 */
bool files_choose_sources(struct files *files, const struct language *preferred);

void files_free(struct files *files);

#endif
