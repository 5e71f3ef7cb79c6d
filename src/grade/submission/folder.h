/* Finds a submission's files in its folder. */
#ifndef GRADE_SUBMISSION_FOLDER_H
#define GRADE_SUBMISSION_FOLDER_H

#include "grade/submission/files.h"

struct folder_limits {
    size_t entries, bytes;
};

#define SUBMISSION_LIMITS ((struct folder_limits){1000, 32 << 20})

/* Adds the names in a folder, in order, but for hidden ones. Returns 0 or an errno value. */
int list_visible(const char *folder, struct strvec *names);

/* Returns false. */
bool refuse_as_too_large(struct refusal *refusal, struct folder_limits limits);

/*
 * Adds the files that a build may need, in the order of their names, and none yet as a source: what
 * each folder in `paths` holds, and each file under its name in `names`. Archives are only listed,
 * by their paths. False, with a refusal, when it cannot.
 */
bool folder_gather(struct files *files, const struct strvec *paths, const struct strvec *names,
                   struct strvec *archives, struct refusal *refusal);

#endif
