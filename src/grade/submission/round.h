/* A folder or a zip in which each child is a candidate, or a part of one's work. */
#ifndef GRADE_SUBMISSION_ROUND_H
#define GRADE_SUBMISSION_ROUND_H

#include "grade/submission/roster.h"

/* Adds at least one candidate, each with a name of their own and their paths, in order of name. */
bool round_list(struct roster *roster, const struct host *host, const char *path,
                struct fault *fault);

#endif
