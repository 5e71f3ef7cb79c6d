#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { DEEPEST = 32 };

struct parser {
    struct json_document *document;
    const char *next, *end;
    char *texts; /* where the next text goes */
    bool has_bad_escape;
};

static bool is_white(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline bool take(struct parser *parser, char c)
{
    while (parser->next < parser->end && is_white(*parser->next))
        parser->next++;
    bool is_there = parser->next < parser->end && *parser->next == c;
    parser->next += is_there;
    return is_there;
}

/* Four hexadecimal digits. */
static uint32_t take_unit(struct parser *parser)
{
    char digits[5] = "";
    memcpy(digits, parser->next, (size_t)LESSER(parser->end - parser->next, 4));
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    parser->has_bad_escape |= length < 4;
    parser->next += length;
    return (uint16_t)strtoul(digits, NULL, 16);
}

static uint32_t take_escape(struct parser *parser)
{
    static const char letters[] = "bfnrt\"\\/", meanings[] = "\b\f\n\r\t\"\\/";
    char letter = *parser->next++;
    const char *known = letter ? strchr(letters, letter) : NULL;
    if (known)
        return (uint32_t)meanings[known - letters];
    parser->has_bad_escape |= letter != 'u';
    uint32_t unit = take_unit(parser);
    if (unit >> 10 == 0xD800 >> 10 && parser->end - parser->next >= 2 &&
        memcmp(parser->next, "\\u", 2) == 0) {
        parser->next += 2;
        return 0x10000 + ((unit & 0x3FF) << 10 | (take_unit(parser) & 0x3FF));
    }
    return unit == 0 || unit >> 11 == 0xD800 >> 11 ? REPLACEMENT_CHARACTER : unit;
}

/* After the opening quote. */
static const char *take_string(struct parser *parser)
{
    const char *text = parser->texts;
    char *out = parser->texts;
    const char *next = parser->next, *end = parser->end; /* copies stay in registers */
    while (next < end && *next != '"' && *next) {
        if (*next == '\\' && next + 1 < end) {
            parser->next = next + 1;
            out = utf8_encode(out, take_escape(parser));
            next = parser->next;
        } else {
            *out++ = *next++;
        }
    }
    *out++ = '\0';
    parser->texts = out;
    parser->next = next;
    return !parser->has_bad_escape && take(parser, '"') ? text : NULL;
}

static bool take_scalar(struct parser *parser, struct json *value)
{
    value->text = parser->texts;
    while (parser->next < parser->end &&
           (is_letter(*parser->next) || is_digit(*parser->next) || *parser->next == '-' ||
            *parser->next == '+' || *parser->next == '.'))
        *parser->texts++ = *parser->next++;
    *parser->texts++ = '\0';
    if (is_digit(value->text[*value->text == '-']))
        value->kind = JSON_NUMBER;
    else if (strcmp(value->text, "true") == 0 || strcmp(value->text, "false") == 0)
        value->kind = JSON_BOOLEAN;
    return value->kind != JSON_NULL || strcmp(value->text, "null") == 0;
}

static bool take_value(struct parser *parser, const char *key, int depth);

/* After the opening bracket. */
static bool take_contents(struct parser *parser, struct json *value, int depth)
{
    char closer = value->kind == JSON_ARRAY ? ']' : '}';
    if (take(parser, closer))
        return true;
    do {
        const char *key = NULL;
        if (value->kind == JSON_OBJECT &&
            !(take(parser, '"') && (key = take_string(parser)) && take(parser, ':')))
            return false;
        if (depth == DEEPEST || !take_value(parser, key, depth + 1))
            return false;
        value->count++;
    } while (take(parser, ','));
    return take(parser, closer);
}

static bool take_value(struct parser *parser, const char *key, int depth)
{
    struct json_document *document = parser->document;
    document->values = must_have_room(document->values, document->count, &document->capacity,
                                      sizeof *document->values);
    size_t index = document->count++;
    struct json value = {.key = key, .text = ""};
    value.kind = take(parser, '[')   ? JSON_ARRAY
                 : take(parser, '{') ? JSON_OBJECT
                 : take(parser, '"') ? JSON_STRING
                                     : JSON_NULL;
    bool taken = value.kind >= JSON_ARRAY    ? take_contents(parser, &value, depth)
                 : value.kind == JSON_STRING ? (value.text = take_string(parser)) != NULL
                                             : take_scalar(parser, &value);
    value.span = (uint32_t)(document->count - index);
    document->values[index] = value;
    return taken;
}

const struct json *json_parse(struct json_document *document, const char *text, size_t length)
{
    /* No text more than doubles, with its NUL, so none moves once it is written. */
    struct parser parser = {document, text, text + length,
                            buffer_reserve(&document->texts, 2 * length + UTF8_LONGEST), false};
    document->count = 0;
    bool parsed = take_value(&parser, NULL, 0) && !take(&parser, '\0');
    return parsed && parser.next == parser.end ? document->values : NULL;
}

void json_document_free(struct json_document *document)
{
    free(document->values);
    buffer_free(&document->texts);
    *document = (struct json_document){0};
}

const struct json *json_member(const struct json *object, const char *key)
{
    if (json_is(object, JSON_OBJECT))
        JSON_FOR_EACH (member, object)
            if (strcmp(member->key, key) == 0)
                return member;
    return NULL;
}

const char *json_text(const struct json *object, const char *key)
{
    const struct json *member = json_member(object, key);
    return member && member->kind != JSON_NULL ? member->text : "";
}

bool json_flag(const struct json *object, const char *key)
{
    return strcmp(json_text(object, key), "true") == 0;
}
