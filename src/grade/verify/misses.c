/* Tells a mistake in a user's test, such as a misspelt word, from a mistake in the solution. */
#include "grade/verify/claims.h"

#include "base/escape.h"
#include "base/text.h"
#include "grade/execute/shown.h"
#include "output/answers.h"

enum { LONGEST_SEARCHED = 2048 };

struct inquiry {
    const struct recording *first, *end;
    const struct directive *line;
    const struct expr *place;
    enum status status; /* of one game in which the line failed */
};

static bool is_due(const struct inquiry *inquiry, const struct recording *recording)
{
    enum status status = playthrough_status(recording->game);
    enum keyword keyword = inquiry->line->keyword;
    return keyword == LINE_OVER || status == inquiry->status ||
           (keyword == LINE_WIN && status_winner(status));
}

/* Appends the end of what the place showed, which is where a result is announced. */
static void put_shown(struct buffer *out, const struct inquiry *inquiry,
                      const struct recording *recording, size_t move)
{
    struct observation seen = recording_place(recording, move, inquiry->place);
    struct buffer text = {0};
    if (!seen.value)
        return;
    put_value(&text, seen.value);
    put_format(&text, " %s\n", seen.printed ? seen.printed : "");
    size_t length = LESSER(text.length, LONGEST_SEARCHED);
    put_bytes(out, text.data + text.length - length, length);
    buffer_free(&text);
}

/* A winner's name may show in any prompt, so it need only differ from the other endings. */
static void put_other_times(struct buffer *out, const struct inquiry *inquiry)
{
    for (const struct recording *each = inquiry->first; each < inquiry->end; each++) {
        size_t count = each->game->count;
        for (size_t move = inquiry->line->keyword == LINE_WINNER ? count - 1 : 0;
             move + is_due(inquiry, each) < count; move++)
            put_shown(out, inquiry, each, move);
    }
}

static bool has_new_word(char *text, const char *others)
{
    for (char *end = text; *end; text = ++end) {
        while (is_letter(*end) || is_digit(*end) || *end == '-' || *end & 0x80)
            end++;
        *end = '\0'; /* the text ends with a newline, so this is within it */
        if (!strstr(others, text) && strcmp(text, "null") != 0)
            return true;
    }
    return false;
}

static bool is_always_missed(const struct inquiry *inquiry, const struct verifier *verifier)
{
    struct buffer others = {0}, shown = {0};
    put_other_times(&others, inquiry);
    bool is_missed = others.length > 0;
    for (const struct recording *each = inquiry->first; is_missed && each < inquiry->end; each++) {
        if (!is_due(inquiry, each))
            continue;
        struct violation violation = find_violation(verifier, each);
        shown.length = 0;
        put_shown(&shown, inquiry, each, each->game->count - 1);
        is_missed = violation.is_unsaid && violation.line == inquiry->line &&
                    has_new_word(buffer_text(&shown), buffer_text(&others));
    }
    buffer_free(&others);
    buffer_free(&shown);
    return is_missed;
}

static void put_miss(struct buffer *out, const struct inquiry *inquiry,
                     const struct recording *recording)
{
    const struct expr *place = inquiry->place;
    struct observation seen = recording_place(recording, recording->game->count - 1, place);
    struct buffer text = {0};
    put_format(&text, "this line misses what the solution shows: at \"%s\", ",
               status_text(inquiry->status));
    if (place->kind == EXPR_PRINTED)
        put_text(&text, "it ");
    else
        put_format(&text, "`%.*s` gives ", (int)place->source_length, place->source);
    put_observation(&text, &seen);
    put_visible_bytes(out, text.data, text.length);
    buffer_free(&text);
}

const struct directive *find_missing_test(struct buffer *reason, const struct verifier *verifier,
                                          const struct recording *recordings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!recordings[i].plan || recordings[i].is_broken_off)
            return NULL;
    FOR_EACH_OF (const struct recording, each, recordings, count) {
        struct violation violation = find_violation(verifier, each);
        if (!violation.is_unsaid || !violation.place)
            continue;
        /* A field that a reply lacks reads as null, so the whole reply is looked at. */
        const struct expr *root = expr_root(violation.place);
        struct inquiry inquiry = {recordings, recordings + count, violation.line,
                                  root->kind == EXPR_REPLY ? root : violation.place,
                                  playthrough_status(each->game)};
        if (is_always_missed(&inquiry, verifier)) {
            put_miss(reason, &inquiry, each);
            return inquiry.line;
        }
    }
    return NULL;
}
