/* Test cases from files, held to their statement's promises. */
#ifndef JUDGE_LOAD_H
#define JUDGE_LOAD_H

#include "games/script.h"
#include "judge/replay.h"

/*
 * Reads the moves of the replay's current game into `script`, which the caller frees. The first
 * broken promise goes to `unfair`, whose code is otherwise left alone. False on a fault.
 */
bool load_script(struct replay *replay, struct script *script, struct fault *unfair);

/*
 * Is `text` one game in canonical form, legal, fair, and of `wanted` unless that is NULL?
 * Otherwise the fault says why not.
 */
bool validate_case(const char *text, size_t length, const struct selection *wanted,
                   struct fault *fault);

#endif
