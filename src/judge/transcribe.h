/* Plays a game, and writes it in a form as it goes. */
#ifndef JUDGE_TRANSCRIBE_H
#define JUDGE_TRANSCRIBE_H

#include "judge/replay.h"
#include "output/forms.h"

/*
 * For the game at which replay_next_game() returned `opening`. Returns the fault that cut it short,
 * or NULL.
 */
const struct fault *transcribe_game(const struct form *form, struct writer *writer,
                                    struct replay *replay, enum read_result opening);

/* For a file that could not be opened. */
void transcribe_failure(const struct form *form, struct writer *writer, const struct fault *fault);

#endif
