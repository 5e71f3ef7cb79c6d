/* Works out the values that the judge knows: numbers, texts, and the names for a move. */
#ifndef GRADE_EXECUTE_DATA_H
#define GRADE_EXECUTE_DATA_H

#include "grade/execute/playthrough.h"
#include "grade/interface/interface.h"

/* The move that the names are about. */
struct occasion {
    const struct interface *interface;
    const struct playthrough *game;
    size_t move;
};

/* The expression must be data. As text, a string is written bare. */
void put_data_as_json(struct buffer *out, const struct expr *expr, const struct occasion *at);
void put_data_as_text(struct buffer *out, const struct expr *expr, const struct occasion *at);

/* Any expression as it was written, with its data worked out: "play(1, 3)". */
void put_filled_in(struct buffer *out, const struct expr *expr, const struct occasion *at);

/* False if it picks from a list by an index that is outside it. */
bool can_be_filled_in(const struct expr *expr, const struct occasion *at);

#endif
