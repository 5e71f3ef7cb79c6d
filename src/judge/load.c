#include "judge/load.h"

#include <inttypes.h>

static bool header_is_fair(const struct header *header, struct fault *unfair)
{
    const struct game *game = header->setup.game;
    for (int i = 0; i < game->param_count; i++) {
        const struct param *param = &game->params[i];
        int value = header->setup.params[i];
        if (value < param->fair.min || value > param->fair.max)
            return fault_set(unfair, CODE_AT_FAULT, (struct place){header->line, 1},
                             "%s is %d, but the statement promises %" PRId64 " to %" PRId64,
                             param->name, value, param->fair.min, param->fair.max);
    }
    return true;
}

static bool move_is_fair(const struct game *game, const struct step *step, size_t index,
                         struct fault *unfair)
{
    struct place place = step->places[index];
    uint64_t number = step->number + index;
    if (number > game->fair_move_limit)
        return fault_set(unfair, CODE_AT_FAULT, place,
                         "the statement promises at most %" PRIu64 " moves", game->fair_move_limit);
    if (step->events[index].effect == MOVE_DISPUTED)
        return fault_set(unfair, CODE_AT_FAULT, place,
                         "move %" PRIu64 " %s, which the statement promises never to do", number,
                         step->events[index].reason);
    for (int i = 0; i < game->field_count; i++) {
        const struct field *field = &game->fields[i];
        if (field->fair_max && step->moves[index].field[i] > field->fair_max)
            return fault_set(unfair, CODE_AT_FAULT, place,
                             "the statement promises that no %s is above %" PRId64, field->name,
                             field->fair_max);
    }
    return true;
}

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
