/* Who is graded: what they handed in, and what the reports call them. */
#ifndef GRADE_CANDIDATE_H
#define GRADE_CANDIDATE_H

#include "base/buffer.h"

/* A file or a folder that was handed in. */
struct upload {
    const char *path, *name;        /* `name` is the last part of it */
    const char *own_name;           /* what its author called it; "." if it is a folder */
    const char *author, *author_id; /* NULL unless a download's layout tells them */
};

struct candidate {
    const char *name;  /* the path as it was given, or their name in a round */
    const char *title; /* the same, less the folders that say nothing of who they are */
    const char *stem;  /* fit to name a file, and no other candidate's */
    const char *round; /* its path, or NULL */

    /* The submission is one of these three. */
    char *const *command;
    const struct buffer *input;   /* all of standard input */
    const struct upload *uploads; /* one; in a round, perhaps several */
    size_t upload_count;

    const struct language *language; /* that the user says it is in, or NULL */
    bool is_link_in_archive;         /* and so must not be followed */
};

#endif
