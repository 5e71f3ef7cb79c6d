/* Reads moves from the calls that a driver saw a submission make to its own move routine. */
#ifndef GRADE_EXECUTE_WATCH_H
#define GRADE_EXECUTE_WATCH_H

#include "grade/execute/recording.h"

/* The array of them, or NULL if nothing was watched. */
const struct json *watched_calls(const struct recording *recording);

/*
 * The cell for which the `move` line would pass this array of arguments. False if there is none, as
 * for an attempt off the board. The game's moves must be a row and a column, and its size fixed.
 */
bool cell_of_arguments(const struct interface *interface, const struct json *arguments,
                       struct move *move);

/* The same for what a player returned: the values that name the cell, however they are wrapped. */
bool cell_of_choice(const struct interface *interface, const struct json *choice,
                    struct move *move);

/* The argument that says whose move it is, or NULL. */
const struct json *player_in_arguments(const struct interface *interface,
                                       const struct json *arguments);

#endif
