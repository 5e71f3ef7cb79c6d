/* Stands in for a driver and its submission, so that the grader is tested without a process. */
#ifndef TESTS_GRADE_PUPPET_H
#define TESTS_GRADE_PUPPET_H

#include "base/json.h"
#include "grade/grade.h"

/* One step of a game. `key` is "" for a look at the fields, and a field's name for a look at it. */
struct errand {
    const char *kind, *key;
    const struct json *arguments[6];
    int count;
};

/* What the step did: it writes a value, or else sets `raised` to a kind. */
struct reaction {
    struct buffer value, printed;
    const char *raised;
};

struct puppet {
    const char *facts; /* lines, with ' for " */
    void (*react)(void *self, const struct errand *errand, struct reaction *reaction);
    void *self;
};

/* The cases that a program gets, less the large ones. */
void exam_open(struct exam *exam, const char *game);

/* As a program the puppet is a demo, which reads nothing. */
struct grade *grade_puppet(const struct puppet *puppet, const struct exam *exam,
                           struct settings settings);

int argument_number(const struct json *argument);
bool has_note(const struct grade *grade, const char *words);

#endif
