#include "judge/load.h"

#include "judge/fairness.h"

bool load_script(struct replay *replay, struct script *script, struct fault *unfair)
{
    *script = (struct script){.setup = replay_header(replay)->setup};
    bool fair = header_is_fair(replay_header(replay), unfair);
    struct step step;
    enum read_result result;
    while ((result = replay_next_step(replay, &step)) == READ_OK) {
        for (size_t i = 0; step.moves && i < step.count; i++) {
            fair = fair && move_is_fair(script->setup.game, &step, i, unfair);
            script_append(script, step.moves[i]);
        }
    }
    return result == READ_END;
}
