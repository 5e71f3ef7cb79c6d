#include "grade/execute/console.h"

#include "base/escape.h"
#include "games/grid.h"
#include "languages/registry.h"

enum { LONGEST_OUTPUT = 16 << 10 }; /* of one reply, only so much of the end is kept */

struct typist {
    struct buffer *out;
    struct occasion at;
    struct buffer held; /* under `retry line`: bad lines, for the next time that one is asked for */
};

static void type_line(struct buffer *out, const struct directive *line, const struct occasion *at)
{
    if (!line)
        return;
    put_data_as_text(out, line->value, at);
    put_char(out, '\n');
}

static bool has_bad_number(const struct directive *line, const struct occasion *at)
{
    const struct script *script = &at->game->script;
    const int64_t *field = script->moves[at->move].field;
    struct size size = board_size(&script->setup);
    return (expr_has_term(line->value, TERM_ROW) && !on_board(size, field[0], 0)) ||
           (expr_has_term(line->value, TERM_COL) && !on_board(size, 0, field[1]));
}

static const struct directive *pause_after(const struct occasion *at)
{
    const struct script *script = &at->game->script;
    const int64_t *field = script->moves[at->move].field;
    enum pause pause = event_is_played(&at->game->events[at->move])               ? PAUSE_MOVE
                       : on_board(board_size(&script->setup), field[0], field[1]) ? PAUSE_TAKEN
                                                                                  : PAUSE_OUTSIDE;
    return interface_find_option(at->interface, LINE_PAUSE, (int)pause);
}

static void type_move(struct typist *typist)
{
    const struct occasion *at = &typist->at;
    const struct directive *retry = interface_find(at->interface, LINE_RETRY);
    bool stops_early =
        retry && retry->option != RETRY_MOVE && !event_is_played(&at->game->events[at->move]);
    size_t start = typist->out->length;
    struct buffer *out = typist->out;
    INTERFACE_FOR_EACH (line, at->interface) {
        if (line->keyword != LINE_TYPE)
            continue;
        bool is_later = out->length > start, is_bad = stops_early && has_bad_number(line, at);
        if (is_later && is_bad && retry->option == RETRY_LINE) {
            out->length = start;
            out = &typist->held;
        } else if (is_later) {
            put_bytes(out, typist->held.data, typist->held.length);
            typist->held.length = 0;
        }
        type_line(out, line, at);
        if (is_bad)
            break;
    }
    type_line(out, pause_after(at), at);
}

static void type_answers(struct typist *typist)
{
    INTERFACE_FOR_EACH (line, typist->at.interface)
        if (line->keyword == LINE_ANSWER)
            type_line(typist->out, line, &typist->at);
}

void put_typed_game(struct buffer *out, const struct plan *plan, const struct playthrough *game)
{
    struct typist typist = {out, {plan->interface, game, 0}, {0}};
    for (type_answers(&typist); typist.at.move < game->script.count; typist.at.move++)
        type_move(&typist);
    buffer_free(&typist.held);
}

static size_t count_of(char c, const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == c;
    return count;
}

/* A line editor echoes the line, which is no reply to it. */
static void split_outputs(struct recording *recording, const char *text, const char *end,
                          const char *typed)
{
    size_t count = 1 + count_of(TYPED_MARK, text, (size_t)(end - text));
    recording->outputs = arena_allocate(&recording->arena, count, sizeof(char *));
    for (size_t i = 0; i < count; i++) {
        const char *mark = i + 1 < count ? memchr(text, TYPED_MARK, (size_t)(end - text)) : end;
        size_t length = (size_t)(mark - text), echo = i > 0 ? strcspn(typed, "\n") : 0;
        bool is_echoed = i > 0 && length >= echo + 2 && memcmp(text, typed, echo) == 0 &&
                         memcmp(text + echo, "\r\n", 2) == 0;
        size_t skipped = GREATER(is_echoed ? echo + 2 : 0,
                                 length > LONGEST_OUTPUT ? length - LONGEST_OUTPUT : 0);
        struct buffer plain = {0};
        put_without_escapes(&plain, text + skipped, length - skipped);
        recording->outputs[recording->output_count++] = arena_take(&recording->arena, &plain);
        typed += i > 0 && typed[echo] ? echo + 1 : 0;
        text = mark + (mark < end);
    }
}

static void take_transcript(struct recording *recording, const char *transcript, size_t length)
{
    struct buffer typed = {0}, printed = {0};
    put_typed_game(&typed, recording->plan, recording->game);
    split_outputs(recording, transcript, transcript + length, buffer_text(&typed));
    struct typist typist = {&typed, {recording->plan->interface, recording->game, 0}, {0}};
    typed.length = 0;
    type_answers(&typist);
    size_t done = count_of('\n', typed.data, typed.length);
    recording->opening_index = done;
    recording->opening = done < recording->output_count ? recording->outputs[done] : "";
    for (; typist.at.move < recording->game->script.count && done + 1 < recording->output_count;
         typist.at.move++) {
        typed.length = printed.length = 0;
        type_move(&typist);
        for (size_t lines = count_of('\n', typed.data, typed.length);
             lines > 0 && done + 1 < recording->output_count; lines--)
            put_format(&printed, printed.length > 0 ? "\n%s" : "%s", recording->outputs[++done]);
        recording_take_output(recording, typist.at.move, printed.data, printed.length);
    }
    buffer_free(&typist.held);
    buffer_free(&typed);
    buffer_free(&printed);
}

/* Where a trace begins after the mark at `text`, or NULL. A command may be in any language. */
static const char *find_trace(const char *text, const struct language *own)
{
    const char *first = NULL;
    for (const struct language *const *each = languages; *each; each++)
        for (const char *const *sign = (*each)->crash_signs; (!own || own == *each) && *sign;
             sign++) {
            const char *found = strstr(text, *sign);
            while (found && **sign == ':' && found > text + 1 && found[-1] != '\n')
                found--;
            first = found && (!first || found < first) ? found : first;
        }
    return first;
}

/*
 * Whatever it does once it has told the result is no fault. But a trace is not the game's own
 * words, though it may quote the very line that was to tell the result.
 */
void recording_take_run(struct recording *recording, struct run_result *run,
                        const struct language *language)
{
    const struct playthrough *game = recording->game;
    char *text = buffer_text(&run->output);
    for (char *nul = text; (nul += strlen(nul)) < text + run->output.length;)
        *nul = ' ';
    take_transcript(recording, text, run->output.length);
    if (!recording->is_broken_off)
        return;
    for (size_t i = 0; i < recording->output_count; i++)
        put_format(&run->log, "%s\n", recording->outputs[i]);
    const char *mark = strrchr(text, TYPED_MARK);
    if (run->usage.ending == OVER_OUTPUT || !mark || playthrough_status(game) == STATUS_OPEN ||
        !recording_reply(recording, game->count - 1)->value)
        return;
    const char *trace = find_trace(mark, language);
    recording_reset(recording, recording->plan, game);
    take_transcript(recording, text, trace ? (size_t)(trace - text) : run->output.length);
    const char *said = recording_printed(recording, game->count - 1)->value->text;
    recording->crashes_at_end = trace || run->usage.ending == ENDED_BY_SIGNAL;
    recording->is_broken_off = recording->crashes_at_end && !said[strspn(said, " \n")];
}
