/* Does a game keep the promises of its statement? If not, `unfair` says which it breaks. */
#ifndef JUDGE_FAIRNESS_H
#define JUDGE_FAIRNESS_H

#include "games/course.h"

bool header_is_fair(const struct header *header, struct fault *unfair);

/* The step has moves. */
bool move_is_fair(const struct game *game, const struct step *step, size_t index,
                  struct fault *unfair);

#endif
