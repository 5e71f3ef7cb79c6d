#include "judge/validation.h"

#include "judge/load.h"
#include "output/canonical.h"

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
