/* Which of a folder's files are the code to grade. */
#ifndef GRADE_INTAKE_SOURCES_H
#define GRADE_INTAKE_SOURCES_H

#include "grade/intake/files.h"

/* Sets the language, and marks its sources. False when no file is in a known language. */
bool sources_choose(struct files *files, struct grade *grade);

#endif
