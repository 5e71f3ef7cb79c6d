/*
 * Reads somebody's answers one at a time, setting aside how they are laid out: a line each, several
 * on a line, or a list in brackets for each game or for all. It takes any bytes in constant memory.
 */
#ifndef INPUT_ANSWER_READER_H
#define INPUT_ANSWER_READER_H

#include "input/syntax/source.h"

enum { MAX_ANSWER_KEPT = 96 };

struct answer {
    uint64_t line;
    const char *flaw; /* what is wrong with the layout, for ANSWER_GARBLED */
    bool is_cut;      /* there was more than `text` holds */
    size_t length;
    char text[MAX_ANSWER_KEPT + 1];
};

enum answer_result { ANSWER_FOUND, ANSWER_MISSING, ANSWER_GARBLED };

/* What the reader must know of the answer that is due. */
struct answer_due {
    bool has_spaces;  /* so a space does not end it */
    bool starts_game; /* so a list may end before it, and another begin */
};

struct answer_reader {
    uint64_t line;
    char closer;        /* of the open list, or 0 */
    bool follows_value; /* so a comma may come */
    bool at_line_start;
    bool exact;
    struct source source;
};

/* `exact` forgives nothing: an answer is then all the bytes of a line, its newline included. */
void answer_reader_open(struct answer_reader *reader, struct stream *stream, bool exact);

enum answer_result answer_reader_next(struct answer_reader *reader, struct answer_due due,
                                      struct answer *answer);

/* The fast path: consumes these `count` lines if they come next, just as they are. */
bool answer_reader_skip(struct answer_reader *reader, const char *lines, size_t length,
                        size_t count);

#endif
