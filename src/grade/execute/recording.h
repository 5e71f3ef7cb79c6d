/* What a solution showed in one game, move by move, whatever its shape. */
#ifndef GRADE_EXECUTE_RECORDING_H
#define GRADE_EXECUTE_RECORDING_H

#include "base/json.h"
#include "grade/execute/plan.h"

/* What one step showed. All zeros when it was not taken. */
struct observation {
    const struct json *value; /* after a raise, its text */
    const struct json *raised;
    const char *printed; /* or NULL; without terminal escapes */
    bool is_declined;    /* by a `valid` line */
};

/* All zeros is empty. */
struct recording {
    const struct plan *plan;
    const struct playthrough *game;
    bool is_broken_off;  /* its process ended badly before the game did */
    bool crashes_at_end; /* a console does, at the last move; its trace is left out */

    struct observation *start; /* for each slot before the move's */
    struct observation *rows;  /* for each move: `printed`, then the move's slot and those after */

    /* At a terminal: what it printed before the first line was typed, and after each. */
    const char **outputs;
    size_t output_count;
    size_t opening_index; /* of the one that came before the first move */
    const char *opening;  /* that one, or "" */

    struct json_document document;
    struct arena arena;
};

/* Empties it for another game, but keeps the document's memory. */
void recording_reset(struct recording *recording, const struct plan *plan,
                     const struct playthrough *game);
void recording_free(struct recording *recording);

/* These fill it: from a driver's line, and from what a move printed at a terminal or a program. */
bool recording_take_reply(struct recording *recording, const char *line, size_t length);
void recording_take_output(struct recording *recording, size_t move, const char *text,
                           size_t length);

/* `value` is borrowed. */
void recording_take_value(struct recording *recording, size_t move, const struct json *value);

/* Where the interface has an `each` line, gives each move its share of the one call or run. */
void recording_share_out(struct recording *recording);

const struct observation *recording_slot(const struct recording *recording, size_t move,
                                         size_t slot);
const struct observation *recording_reply(const struct recording *recording, size_t move);
const struct observation *recording_printed(const struct recording *recording, size_t move);

/* At a terminal; "" if there is none. */
const char *recording_last_output(const struct recording *recording);

/* `place` is one of the interface's own. */
struct observation recording_place(const struct recording *recording, size_t move,
                                   const struct expr *place);

/* The first set-up slot that raised, or NULL. */
const struct observation *recording_failed_start(const struct recording *recording);

bool observation_raised(const struct observation *observation, const char *kinds);

#endif
