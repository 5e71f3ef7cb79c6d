/* A game as it is typed at a terminal, and what each move printed. */
#ifndef GRADE_EXECUTE_CONSOLE_H
#define GRADE_EXECUTE_CONSOLE_H

#include "grade/execute/recording.h"
#include "languages/language.h"
#include "os/run.h"

/* Whole lines. */
void put_typed_game(struct buffer *out, const struct plan *plan, const struct playthrough *game);

/*
 * The run's output has a TYPED_MARK wherever a line was typed. Clears `is_broken_off` if the game
 * may have told its result first. `language` may be NULL.
 */
void recording_take_run(struct recording *recording, struct run_result *run,
                        const struct language *language);

#endif
