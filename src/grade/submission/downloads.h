/* How Canvas, Moodle and Gradescope name what they let a teacher download. */
#ifndef GRADE_SUBMISSION_DOWNLOADS_H
#define GRADE_SUBMISSION_DOWNLOADS_H

#include "base/arena.h"
#include "grade/candidate.h"

#define GRADESCOPE_INDEX "submission_metadata.yml"

/* Fills in what the layout tells of each of a folder's children. Returns 0 or an errno value. */
int uploads_identify(struct upload *uploads, size_t count, const char *folder, struct arena *arena);

#endif
