/* One submission, from its name to its grade. */
#ifndef GRADE_ASSESS_H
#define GRADE_ASSESS_H

#include "grade/grade.h"
#include "grade/intake/build.h"

/* `grade` is fresh from grade_create(). */
void assess(const struct host *host, const struct settings *settings, struct grade *grade);

/* The stages after intake. */
void assess_build(const struct build *build, const struct files *files, struct grade *grade);

#endif
