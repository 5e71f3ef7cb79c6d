/* Looks for a console loop that no run reached, in which moves may be checked and wins told. */
#ifndef GRADE_INFER_HIDDEN_LOOP_H
#define GRADE_INFER_HIDDEN_LOOP_H

#include "grade/infer/reading.h"
#include "grade/infer/statement.h"

/* What was seen of one, or NULL. The reading is of calls, and the entries have been tried. */
const char *find_hidden_loop(struct prober *prober, const struct reading *reading,
                             const struct entries *entries);

/* The files have a language. */
bool has_code_for_input(const struct files *files);

#endif
