/* What `review` finds: a status for each requirement of the question. */
#ifndef GRADE_SCORECARD_H
#define GRADE_SCORECARD_H

#include "grade/settings.h"

enum item_status { NOT_CHECKED, NOT_MET, MET };

struct item {
    struct requirement requirement;
    size_t part;
    enum item_status status;
    struct buffer evidence; /* one line, safe for a terminal */
};

struct scorecard {
    size_t count;
    struct item items[MAX_GROUPS];
};

/* With nothing checked. */
struct scorecard scorecard_of(const struct exam *exams, size_t count);

size_t scorecard_count(const struct scorecard *card, enum item_status status);
const char *item_status_name(enum item_status status);

/* Sets the status, and adds any bytes to the evidence. Returns whether it is met. */
PRINTF_LIKE(3)
bool item_settle(struct item *item, enum item_status status, const char *format, ...);

#endif
