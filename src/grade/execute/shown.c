#include "grade/execute/shown.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_PART = 160 };

const char *value_text(const struct json *value)
{
    if (value->kind == JSON_BOOLEAN)
        return *value->text == 't' ? "True" : "False";
    if (value->kind < JSON_ARRAY)
        return value->text;
    const struct json *text = json_member(value, "text");
    text = text ? text : json_member(value, "member");
    return text ? text->text : NULL;
}

static void put_quoted_value(struct buffer *out, const struct json *value)
{
    const char *quote = value->kind == JSON_STRING ? "\"" : "";
    put_text(out, quote);
    put_value(out, value);
    put_text(out, quote);
}

void put_value(struct buffer *out, const struct json *value)
{
    const char *text = value_text(value);
    if (text) {
        put_text(out, text);
        return;
    }
    const struct json *fields = json_member(value, "fields"), *parent = fields ? fields : value;
    put_char(out, value->kind == JSON_ARRAY ? '[' : '{');
    JSON_FOR_EACH (item, parent) {
        put_text(out, item > parent + 1 ? ", " : "");
        if (item->key)
            put_format(out, "%s: ", item->key);
        put_quoted_value(out, item);
    }
    put_char(out, value->kind == JSON_ARRAY ? ']' : '}');
}

bool values_equal(const struct json *a, const struct json *b)
{
    if (a->span != b->span)
        return false;
    for (size_t i = 0; i < a->span; i++)
        if (a[i].kind != b[i].kind || strcmp(a[i].text, b[i].text) != 0 ||
            (i > 0 && a[i].key && b[i].key && strcmp(a[i].key, b[i].key) != 0))
            return false;
    return true;
}

void put_raise(struct buffer *out, const struct json *raised, bool names_file)
{
    const char *line = json_text(raised, "line"),
               *file = names_file ? json_text(raised, "file") : "";
    if (strcmp(json_text(raised, "kind"), "input") == 0)
        put_text(out, "tried to read input, which a function or class has none of");
    else
        put_format(out, "raised %.*s", LONGEST_PART, json_text(raised, "text"));
    if (is_digit(*line) && *line != '0')
        put_format(out, " (%.*s%sline %.9s)", LONGEST_PART, file, *file ? ", " : "", line);
}

/* Keeps the end of what was written from `start`, where a result is usually announced. */
static void flatten_and_clip(struct buffer *out, size_t start)
{
    struct buffer flat = {0};
    for (size_t i = start; i < out->length; i++) {
        if (out->data[i] == '\n')
            put_text(&flat, "\\n");
        else
            put_char(&flat, out->data[i]);
    }
    const char *kept =
        buffer_text(&flat) + (flat.length > LONGEST_PART ? flat.length - LONGEST_PART : 0);
    while (utf8_continues(*kept))
        kept++;
    out->length = start;
    put_format(out, "%s%s", kept > flat.data ? "..." : "", kept);
    buffer_free(&flat);
}

static void put_printed(struct buffer *out, const char *printed)
{
    size_t length = strlen(printed);
    while (length > 0 && strchr(" \r\n", printed[length - 1]))
        length--;
    put_text(out, "printed \"");
    size_t start = out->length;
    put_bytes(out, printed, length);
    flatten_and_clip(out, start);
    put_char(out, '"');
}

void put_observation(struct buffer *out, const struct observation *observation)
{
    size_t start = out->length;
    bool has_value = observation->value && observation->value->kind != JSON_NULL &&
                     observation->value->text != observation->printed;
    if (observation->raised)
        put_raise(out, observation->raised, false);
    else if (has_value)
        put_quoted_value(out, observation->value);
    else if (!observation->printed)
        put_text(out, "nothing");
    flatten_and_clip(out, start);
    if (observation->printed) {
        put_text(out, out->length > start ? ", and " : "");
        put_printed(out, observation->printed);
    }
}
