#include "grade/settings.h"

#include "games/registry.h"

struct exam exam_by_hand(const struct exam *exam)
{
    const struct game_name *name = registry_find(exam->selection.setup.game->by_hand->name);
    struct exam by_hand = {.selection = {.name = name, .setup = name->setup}};
    struct strvec wanted = {0};
    strvec_add(&wanted, GROUP_EXAMPLES);
    suite_build(&by_hand.suite, &by_hand.selection, DEFAULT_SEED, SWEEP_PROGRAM, &wanted);
    strvec_free(&wanted);
    return by_hand;
}
