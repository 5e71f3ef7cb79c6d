/* Talking to a driver. drivers/README.md gives the protocol. */
#ifndef GRADE_DRIVER_H
#define GRADE_DRIVER_H

#include "grade/submission.h"

/* `mode` is "check", "list" or "run". */
void put_driver_job(struct buffer *out, const struct submission *submission, const char *mode);
void put_driver_game(struct buffer *out, const struct script *script);

/* The lines of a driver's output, in turn. Start with `next` 0. */
struct replies {
    struct buffer *output;
    size_t next;
};

struct reply {
    char *text; /* after the tag; ended in place by a NUL, but it may hold others */
    size_t length;
};

/* Takes the next line if it is whole and starts with `tag`. */
bool reply_take(struct replies *replies, const char *tag, struct reply *reply);

#endif
