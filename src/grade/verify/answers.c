#include "grade/verify/answers.h"

#include <assert.h>

#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/execute/shown.h"
#include "judge/wording.h"
#include "output/answers.h"
#include "output/canonical.h"

#define BLANKS " \t\r\n"

/* In quotes unless it is a plain word, so that an empty item, or one of two words, stays one. */
static void put_item(struct buffer *out, const struct json *item)
{
    if (item->kind < JSON_STRING) {
        put_text(out, value_text(item));
    } else {
        struct buffer text = {0};
        put_value(&text, item);
        while (text.length > 0 && strchr(BLANKS, text.data[text.length - 1]))
            text.length--;
        put_json(out, buffer_text(&text) + strspn(buffer_text(&text), BLANKS));
        buffer_free(&text);
    }
    put_char(out, ',');
}

static void close_list(struct buffer *out)
{
    out->length -= out->data[out->length - 1] == ',';
    put_char(out, ']');
}

static void put_whole(struct buffer *out, const struct json *returned)
{
    if (returned->kind != JSON_ARRAY) {
        put_value(out, returned);
        return;
    }
    put_char(out, '[');
    JSON_FOR_EACH (item, returned)
        put_item(out, item);
    close_list(out);
}

const struct observation *put_returned_answers(struct buffer *out,
                                               const struct recording *recording)
{
    size_t count = recording->game->count;
    const struct observation *reply = recording_reply(recording, GREATER(count, 1) - 1);
    if (recording->plan->shape == SHAPE_CLASS) {
        put_char(out, '[');
        for (size_t i = 0;
             i < count && (reply = recording_reply(recording, i))->value && !reply->raised; i++)
            put_item(out, reply->value);
        close_list(out);
    } else if (reply->value && !reply->raised) {
        put_whole(out, reply->value);
    }
    return reply->raised ? reply : NULL;
}

static bool announces_an_end(const struct game *game, const char *text)
{
    return game->answer_kind == ANSWER_STATUS ? !same_word(text, status_text(STATUS_OPEN))
                                              : conventions_of(text, 0) == 0;
}

void survey_answers(struct survey *survey, const struct game *game, const struct buffer *answers)
{
    struct stream stream = stream_from_memory(answers->data, answers->length);
    struct answer_reader reader;
    struct answer answer;
    struct answer_due due = {answers_have_spaces(game), true};
    enum answer_result result;
    answer_reader_open(&reader, &stream, false);
    while ((result = answer_reader_next(&reader, due, &answer)) == ANSWER_FOUND) {
        bool is_in_form = !answer.is_cut && is_in_answer_form(game, answer.text);
        survey->in_form += is_in_form;
        survey->foreign += !is_in_form;
        survey->nothings += strcmp(answer.text, "null") == 0;
        survey->announcing += is_in_form && announces_an_end(game, answer.text);
    }
    survey->foreign += result == ANSWER_GARBLED;
}

static void describe_difference(struct ruling *ruling)
{
    struct difference *difference = &ruling->difference;
    ruling->verdict = VERDICT_WA;
    put_text(&ruling->reason, buffer_text(&difference->summary));
    if (difference->move_number > 0)
        put_format(&ruling->reason, "; %s", buffer_text(&difference->cause));
}

unsigned rule_on_answers(struct ruling *ruling, const struct script *script,
                         const struct buffer *answers, unsigned conventions, bool color)
{
    struct buffer text = {0};
    put_script(&text, script);
    struct stream game = stream_from_memory(text.data, text.length);
    struct stream found = stream_from_memory(answers->data, answers->length);
    struct replay *replay = replay_create((struct replay_options){0});
    struct comparer *comparer = comparer_create(&found, COMPARE_FORGIVING, color);
    comparer->conventions = conventions;
    replay_open(replay, &game);
    if (!compare_all(replay, &comparer, 1)) {
        assert(replay_fault(replay)->code == CODE_TROUBLE); /* since the game is legal */
        memory_exhausted();
    }
    ruling->difference = comparer->difference;
    comparer->difference = (struct difference){0};
    if (ruling->difference.found)
        describe_difference(ruling);
    else
        conventions = comparer->conventions;
    comparer_destroy(comparer);
    replay_destroy(replay);
    buffer_free(&text);
    return conventions;
}

void put_answers_as_lines(struct buffer *out, const struct buffer *answers)
{
    struct stream stream = stream_from_memory(answers->data, answers->length);
    struct answer_reader reader;
    struct answer answer = {0};
    enum answer_result result;
    size_t start = out->length;
    answer_reader_open(&reader, &stream, false);
    while ((result = answer_reader_next(&reader, (struct answer_due){true, true}, &answer)) ==
               ANSWER_FOUND &&
           !answer.is_cut) {
        put_bytes(out, answer.text, answer.length);
        put_char(out, '\n');
    }
    if (result == ANSWER_MISSING)
        return;
    out->length = start;
    put_bytes(out, answers->data, answers->length);
}
