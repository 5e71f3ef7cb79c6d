/* Finds a submission's files in its folder. */
#ifndef GRADE_SUBMISSION_FOLDER_H
#define GRADE_SUBMISSION_FOLDER_H

#include "grade/candidate.h"
#include "grade/submission/files.h"

struct folder_limits {
    size_t entries, bytes;
};

#define SUBMISSION_LIMITS ((struct folder_limits){1000, 32 << 20})

bool is_archive(const char *name);

/* It borrows the path. */
struct upload upload_at(const char *path);

char *path_join(struct arena *arena, const char *folder, const char *name);

/* Adds the names in a folder, in order, but for hidden ones. Returns 0 or an errno value. */
int list_visible(const char *folder, struct strvec *names);

/* Returns false. */
bool refuse_as_too_large(struct refusal *refusal, struct folder_limits limits);

/*
 * Adds the files that a build may need, in the order of their names, and none yet as a source: what
 * each folder among the uploads holds, and each file under its own name. Archives are only listed,
 * by their paths. False, with a refusal, when it cannot.
 */
bool folder_gather(struct files *files, const struct upload *uploads, size_t count,
                   struct strvec *archives, struct refusal *refusal);

#endif
