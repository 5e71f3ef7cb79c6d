/* Unpacks a zip with the system's unzip, which runs as a submission would. */
#ifndef GRADE_SUBMISSION_ARCHIVE_H
#define GRADE_SUBMISSION_ARCHIVE_H

#include "grade/submission/folder.h"
#include "grade/submission/host.h"

/* All zeros is none. */
struct archive {
    char *folder;   /* in the host's work folder */
    char *contents; /* within that */
};

/*
 * Leaves out hidden files and installed packages. False, with a refusal, if it is damaged, is past
 * the limits, or has a name that leads outside. Close it either way.
 */
bool archive_open(struct archive *archive, const struct host *host, const char *path,
                  struct folder_limits limits, struct refusal *refusal);
void archive_close(struct archive *archive);

#endif
