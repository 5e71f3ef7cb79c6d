#include "judge/load.h"

#include <inttypes.h>

#include "output/canonical.h"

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

static bool check_wanted(const struct header *header, const struct selection *wanted,
                         struct fault *fault)
{
    if (!wanted || selection_covers(wanted, &header->setup))
        return true;
    struct buffer found = {0};
    put_header(&found, &header->setup);
    fault_set(fault, CODE_AT_FAULT, (struct place){header->line, 1},
              "this is '%s', not the game that -g names", buffer_text(&found));
    buffer_free(&found);
    return false;
}

static bool check_canonical(const char *text, size_t length, const struct script *script,
                            struct fault *fault)
{
    struct buffer canonical = {0};
    put_script(&canonical, script);
    struct place place = {1, 1};
    size_t same = 0;
    for (; same < length && same < canonical.length && text[same] == canonical.data[same]; same++)
        place = text[same] == '\n' ? (struct place){place.line + 1, 1}
                                   : (struct place){place.line, place.column + 1};
    bool equal = same == length && same == canonical.length;
    buffer_free(&canonical);
    if (equal)
        return true;
    const char *what = same == length       ? "the last line has no newline"
                       : text[same] == '\r' ? "a line ends in CR"
                                            : "the text differs here";
    return fault_set(fault, CODE_AT_FAULT, place,
                     "not in canonical form: %s; 'gridjudge --canonical' rewrites it", what);
}

static bool validate_replay(struct replay *replay, struct script *script,
                            const struct selection *wanted, struct fault *fault)
{
    enum read_result next = replay_next_game(replay);
    if (next == READ_OK && !check_wanted(replay_header(replay), wanted, fault))
        return false;
    if (next == READ_OK)
        next = load_script(replay, script, fault) ? replay_next_game(replay) : READ_FAULT;
    if (next == READ_OK)
        return fault_set(fault, CODE_AT_FAULT, (struct place){replay_header(replay)->line, 1},
                         "a second game starts here; a case is one game");
    if (next == READ_FAULT) {
        *fault = *replay_fault(replay);
        fault->code = fault->code == CODE_TROUBLE ? CODE_TROUBLE : CODE_AT_FAULT;
    }
    return fault->code == CODE_OK;
}

bool validate_case(const char *text, size_t length, const struct selection *wanted,
                   struct fault *fault)
{
    struct stream stream = stream_from_memory(text, length);
    struct replay *replay = replay_create((struct replay_options){0});
    struct script script = {0};
    replay_open(replay, &stream);
    fault->code = CODE_OK;
    bool valid = validate_replay(replay, &script, wanted, fault) &&
                 check_canonical(text, length, &script, fault);
    script_free(&script);
    replay_destroy(replay);
    return valid;
}
