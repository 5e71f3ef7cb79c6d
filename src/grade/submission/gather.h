/* What a candidate handed in, in whatever form, becomes the files to build. */
#ifndef GRADE_SUBMISSION_GATHER_H
#define GRADE_SUBMISSION_GATHER_H

#include "grade/candidate.h"
#include "grade/submission/files.h"
#include "grade/submission/host.h"

/* For any candidate but a command. False, with a refusal, when there is nothing to build. */
bool files_gather(struct files *files, const struct host *host, const struct candidate *candidate,
                  struct refusal *refusal);

#endif
