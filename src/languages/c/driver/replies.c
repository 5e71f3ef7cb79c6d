/* Writes replies as JSON. */
#include "runtime.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

struct bytes gj_reply;

void gj_fail(const char *what)
{
    (void)dprintf(STDERR_FILENO, "the driver cannot %s: %s\n", what, strerror(errno));
    _exit(EXIT_FAILURE);
}

void gj_put_raw(const char *text)
{
    gj_append(&gj_reply, text, strlen(text));
}

void gj_put_item(const char *json)
{
    const char *last = gj_reply.length > 0 ? &gj_reply.data[gj_reply.length - 1] : "[";
    if (*last != '[' && *last != '{' && *last != ':')
        gj_put_raw(",");
    gj_put_raw(json);
}

void gj_put(const char *format, ...)
{
    if (*format != ']' && *format != '}')
        gj_put_item("");
    va_list texts;
    va_start(texts, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + strlen("%s")) {
        const char *text = va_arg(texts, const char *);
        gj_append(&gj_reply, format, (size_t)(mark - format));
        if (text)
            gj_put_quoted(text, strlen(text));
        else
            gj_put_raw("null");
    }
    va_end(texts);
    gj_put_raw(format);
}

void gj_put_integer(long long number)
{
    char text[24] = "", *start = text + sizeof text - 1;
    for (long long rest = number; rest || !*start; rest /= 10)
        *--start = (char)('0' + llabs(rest % 10));
    if (number < 0)
        *--start = '-';
    gj_put_item(start);
}

/* The length of the character, or 0 if it must be escaped. A stray byte is taken for Latin-1. */
static size_t plain_length(const unsigned char *text, size_t room)
{
    if (*text < 0x80)
        return *text >= ' ' && *text != '"' && *text != '\\';
    size_t length = *text < 0xC2 || *text > 0xF4 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if (i >= room || (text[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

void gj_put_quoted(const char *text, size_t length)
{
    static const char digits[] = "0123456789abcdef";
    gj_put_raw("\"");
    for (const unsigned char *at = (const unsigned char *)text, *end = at + length; at < end;) {
        size_t plain = plain_length(at, (size_t)(end - at));
        if (plain)
            gj_append(&gj_reply, at, plain);
        else
            gj_put_raw((char[]){'\\', 'u', '0', '0', digits[*at >> 4], digits[*at & 15], '\0'});
        at += plain ? plain : 1;
    }
    gj_put_raw("\"");
}

bool gj_write(int fd, const char *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = gj_system_write(fd, data + done, length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

void gj_send(void)
{
    gj_put_raw("\n");
    if (!gj_write(GJ_REPLIES, gj_reply.data, gj_reply.length))
        gj_fail("reply");
    gj_reply.length = 0;
}
