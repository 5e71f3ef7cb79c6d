/* Which of a folder's files are the code to grade. */
#ifndef GRADE_SUBMISSION_SOURCES_H
#define GRADE_SUBMISSION_SOURCES_H

#include "grade/submission/files.h"

/* Sets the language, and marks its sources. False when no file is in a known language. */
bool sources_choose(struct files *files);

#endif
