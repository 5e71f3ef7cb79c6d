/* Which of a folder's files are the code to grade. */
#ifndef GRADE_SUBMISSION_SOURCES_H
#define GRADE_SUBMISSION_SOURCES_H

#include "grade/submission/files.h"

/*
 * Sets the language, to `preferred` if that is not NULL and has any file, and marks its sources.
 * False when no file is in a known language.
 */
bool sources_choose(struct files *files, const struct language *preferred);

#endif
