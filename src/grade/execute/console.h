/* A game as it is typed at a terminal, and what each move printed. */
#ifndef GRADE_EXECUTE_CONSOLE_H
#define GRADE_EXECUTE_CONSOLE_H

#include "grade/execute/recording.h"

/* Whole lines. */
void put_typed_game(struct buffer *out, const struct plan *plan, const struct playthrough *game);

/* `transcript` has a TYPED_MARK wherever a line was typed. */
void recording_take_transcript(struct recording *recording, const char *transcript, size_t length);

#endif
