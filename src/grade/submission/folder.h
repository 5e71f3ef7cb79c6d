/* Finds a submission's files in its folder. */
#ifndef GRADE_SUBMISSION_FOLDER_H
#define GRADE_SUBMISSION_FOLDER_H

#include "grade/submission/files.h"

/*
 * Adds the files under `path` that a build may need, in the order of their names, and none
 * yet as a source. False, with a refusal, when it cannot.
 */
bool folder_gather(struct files *files, const char *path, struct refusal *refusal);

#endif
