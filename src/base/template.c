#include "base/template.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

struct scope {
    const struct template_values *values;
    const struct strvec *list; /* of the innermost section */
    size_t index;
};

static size_t index_of(const struct template_values *values, const char *name)
{
    size_t length = strcspn(name, ":}"), i = 0;
    while (i < values->count &&
           (strncmp(values->names[i], name, length) != 0 || values->names[i][length]))
        i++;
    return i;
}

void template_add(struct template_values *values, const char *name, const char *format, ...)
{
    size_t index = index_of(values, name);
    assert(index < MOST_TEMPLATE_VALUES);
    values->names[index] = name;
    values->count += index == values->count;
    struct buffer item = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&item, format, arguments);
    va_end(arguments);
    strvec_take(&values->lists[index], buffer_text(&item));
}

void template_values_free(struct template_values *values)
{
    for (size_t i = 0; i < values->count; i++)
        strvec_free(&values->lists[i]);
}

static const struct strvec *items_of(const struct scope *scope, const char *name)
{
    return &scope->values->lists[index_of(scope->values, name)];
}

static void put_value(struct buffer *out, const char *name, const struct scope *scope)
{
    const char *rest = name + strcspn(name, ":}");
    if (*name == '.') {
        assert(scope->list);
        put_text(out, scope->list->items[scope->index]);
    } else if (*name == '@') {
        put_integer(out, (int64_t)scope->index);
    } else if (*name == ',') {
        assert(scope->list);
        put_text(out, scope->index + 1 < scope->list->count ? ", " : "");
    } else if (*rest == ':') {
        for (char digit = '0'; digit < *items_of(scope, name)->items[0]; digit++)
            rest += 1 + strcspn(rest + 1, "|}");
        assert(*rest != '}');
        put_bytes(out, rest + 1, strcspn(rest + 1, "|}"));
    } else {
        put_joined(out, items_of(scope, name), ", ");
    }
}

/* What follows the tag. A section's tag takes its line with it, if it is alone there. */
static const char *after_tag(const char *tag, bool starts_line)
{
    const char *end = strstr(tag, "}}");
    assert(end);
    return end + 2 + (starts_line && strchr("#^/", tag[2]) && end[2] == '\n');
}

static void put_part(struct buffer *out, const char *text, const char *end, struct scope scope);

/* Returns what follows the section. */
static const char *put_section(struct buffer *out, const char *tag, const char *body,
                               struct scope scope)
{
    char *closing = text_format("{{/%.*s}}", (int)strcspn(tag + 3, "}"), tag + 3);
    const char *end = strstr(body, closing);
    free(closing);
    assert(end);
    const struct strvec *list = items_of(&scope, tag + 3);
    if (tag[2] == '^' && list->count == 0)
        put_part(out, body, end, scope);
    for (size_t i = 0; tag[2] == '#' && i < list->count; i++)
        put_part(out, body, end, (struct scope){scope.values, list, i});
    return after_tag(end, end[-1] == '\n');
}

static void put_part(struct buffer *out, const char *text, const char *end, struct scope scope)
{
    for (const char *start = text; text < end;) {
        if (text[0] != '{' || text[1] != '{' || text[2] == '{') {
            put_char(out, *text++);
            continue;
        }
        const char *tag = text;
        text = after_tag(tag, tag == start || tag[-1] == '\n');
        if (tag[2] == '#' || tag[2] == '^')
            text = put_section(out, tag, text, scope);
        else
            put_value(out, tag + 2, &scope);
    }
}

void put_template(struct buffer *out, const char *text, const struct template_values *values)
{
    put_part(out, text, strchr(text, '\0'), (struct scope){.values = values});
}
