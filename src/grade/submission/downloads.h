/* How Canvas, Moodle and Gradescope name what they let a teacher download. */
#ifndef GRADE_SUBMISSION_DOWNLOADS_H
#define GRADE_SUBMISSION_DOWNLOADS_H

#include "base/strvec.h"

#define GRADESCOPE_INDEX "submission_metadata.yml"

/* A file or a folder in a round. It owns its strings. */
struct upload {
    char *name;
    char *author, *author_id; /* NULL unless a download's layout tells them */
    char *original;           /* what its author called the file, or NULL */
};

/* Fills in what the layout tells of each of a folder's children. Returns 0 or an errno value. */
int uploads_identify(struct upload *uploads, size_t count, const char *folder);

/* Frees the array too. */
void uploads_free(struct upload *uploads, size_t count);

#endif
