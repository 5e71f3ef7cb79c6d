/* Who is graded: what they handed in, and what the reports call them. */
#ifndef GRADE_CANDIDATE_H
#define GRADE_CANDIDATE_H

#include "base/strvec.h"

struct language;

struct candidate {
    char *name;  /* the path as it was given, or their name in a round */
    char *title; /* the same, less the folders that say nothing of who they are */
    char *stem;  /* fit to name a file, and no other candidate's */

    /* The submission is one of these three. */
    char *const *command;
    const struct buffer *input; /* all of standard input */
    struct strvec paths;        /* a file or a folder; in a round, perhaps several */

    struct strvec file_names;        /* for each path, what its author called it; "." if a folder */
    const struct language *language; /* that the user says it is in, or NULL */
    bool is_link_in_archive;         /* and so must not be followed */

    /* The shell words that give it to a command: here, and in its author's own folder. */
    struct buffer words, own_words;
};

#endif
