/* Cuts a value or a text into small pieces, each with an address, among which a board is sought. */
#ifndef GRADE_VERIFY_PIECES_H
#define GRADE_VERIFY_PIECES_H

#include "base/json.h"

/* Any set of these is a way to cut. */
enum cut {
    CUT_CHARACTERS = 1, /* and not words; so a line of spaces may be a row of empty cells */
    CUT_FROM_END = 2,   /* lines count from the last */
    CUT_PROSE_TOO = 4,  /* lines with words in them count as well */
    CUT_AT_BARS = 8, /* and at tabs, and nowhere else; so a cell may be empty, or several words */
    CUT_COUNT = 16,
};

enum { LONGEST_ADDRESS = 48, LONGEST_SYMBOL = 24, MOST_LINES_CUT = 100 };

/* Addresses sort in reading order. Letters are in lower case. */
struct piece {
    char address[LONGEST_ADDRESS], symbol[LONGEST_SYMBOL];
};

typedef void piece_visitor(void *context, const struct piece *piece);

/* In a text, the first `skipped` lines that count are passed over. False if there were no more. */
bool visit_pieces(const struct json *value, unsigned cut, size_t skipped, piece_visitor *visit,
                  void *context);

/* The length of the letter at `text`, of any script, or 0. */
size_t letter_length(const char *text);

/* Has the line a word in it, and not just marks? */
bool has_words(const char *line, size_t length);

#endif
