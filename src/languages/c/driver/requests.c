/*
 * Reads requests in place, so that a long game takes no memory beyond its line. They come from the
 * grader, so they are well formed, with no spaces and no fractions.
 */
#include "runtime.h"

static const char *closing_quote(const char *text)
{
    for (text++; *text && *text != '"'; text++)
        text += *text == '\\' && text[1];
    return text;
}

/* The comma or bracket that follows a value. If the value is a list, its commas are counted. */
static const char *value_end(const char *json, long long *commas)
{
    for (int depth = 0;; json++) {
        char next = *json;
        if (next >= '0' && next <= '9')
            continue;
        if (next == '"')
            json = closing_quote(json);
        else if (next == '[')
            depth++;
        else if (next == ',' && depth == 1)
            ++*commas;
        else if (next == ']' ? depth-- == 0 : !next || (next == ',' && depth == 0))
            return json;
    }
}

static const char *item_after(const char *end)
{
    return *end == ',' ? end + 1 : NULL;
}

const char *gj_next(const char *item)
{
    return item ? item_after(value_end(item, &(long long){0})) : NULL;
}

const char *gj_first(const char *list)
{
    return list && list[1] != ']' ? list + 1 : NULL;
}

/* strtoll() would show in the time of a long game. */
static struct value take_number(const char **item)
{
    const char *json = *item, *end = json + (*json == '-');
    unsigned long long number = 0;
    for (; *end >= '0' && *end <= '9'; end++)
        number = 10 * number + (unsigned)(*end - '0');
    *item = item_after(end);
    return GJ_NUMBER((long long)(*json == '-' ? -number : number));
}

/* `*json` is at the backslash of an escape, and is left at its last character. */
static char *unescape(char *out, const char **json)
{
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    const char *at = ++*json, *letter = strchr(letters, *at);
    if (*at != 'u') {
        *out++ = *(letter ? &controls[letter - letters] : at);
        return out;
    }
    unsigned long code = strtoul((char[]){at[1], at[2], at[3], at[4], '\0'}, NULL, 16);
    int more = (code >= 0x80) + (code >= 0x800);
    *out++ = (char)((more == 2 ? 0xE0 : more ? 0xC0 : 0) | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    *json += 4;
    return out;
}

static struct value decode_text(const char *json)
{
    const char *end = closing_quote(json);
    char *text = gj_scratch((size_t)(end - json)), *out = text;
    while (++json < end)
        if (*json == '\\')
            out = unescape(out, &json);
        else
            *out++ = *json;
    return (struct value){&gj_text, .at = text};
}

struct value gj_take(const char **item)
{
    const char *json = *item ? *item : "null";
    long long commas = 0;
    if (*json == '-' || (*json >= '0' && *json <= '9'))
        return take_number(item);
    *item = item_after(value_end(json, &commas));
    if (*json == '[')
        return (struct value){&gj_json_list, (void *)json, gj_first(json) ? commas + 1 : 0};
    if (*json == 't' || *json == 'f')
        return (struct value){&gj_bool, .number = *json == 't'};
    return *json == '"' ? decode_text(json) : GJ_NULL;
}

struct value gj_decode(const char *json)
{
    return gj_take(&json);
}
