/* A game that is being replayed, as a test case in memory. */
#ifndef JUDGE_LOAD_H
#define JUDGE_LOAD_H

#include "games/script.h"
#include "judge/replay.h"

/*
 * Reads the moves of the replay's current game into `script`, which the caller frees. The first
 * broken promise goes to `unfair`, whose code is otherwise left alone. False on a fault.
 */
bool load_script(struct replay *replay, struct script *script, struct fault *unfair);

#endif
