/* What a solution might call its two players. */
#ifndef GRADE_ENTRY_MARKS_H
#define GRADE_ENTRY_MARKS_H

#include "grade/calls/plan.h"
#include "grade/submission/files.h"

enum { MOST_MARKS = 24 };

struct marks_list {
    int count;
    struct marks items[MOST_MARKS];
};

/* The submission's own enums, X/O, 1/2 and their like, then its own objects; in playing order. */
struct marks_list usual_marks(const struct facts *facts);

struct marks_list reversed_marks(const struct marks_list *list);

/* The short strings that the source quotes most often, such as "R" and "yellow". */
struct strvec quoted_words(const struct files *files);

/* Adds each pair of them, which borrows the words. */
void add_quoted_marks(struct marks_list *list, const struct strvec *quoted);

bool marks_fit(const struct marks *marks, const char *type);

#endif
