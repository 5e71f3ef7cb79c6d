#include "input/source.h"

#include <errno.h>

#include "base/text.h"

static void end_text_at(struct source *source, char *end)
{
    source->end = end;
    memset(end, 0, SOURCE_SLACK);
}

void source_open(struct source *source, struct stream *stream, bool raw)
{
    source->next = source->window;
    end_text_at(source, source->window);
    source->error = 0;
    source->stream = stream;
    source->encoding = raw ? ENCODING_RAW : ENCODING_UNKNOWN;
    source->exhausted = source->after_cr = false;
    source->undecoded_count = 0;
}

static size_t read_bytes(struct source *source, void *into, size_t room)
{
    ssize_t count = source->exhausted ? 0 : source->stream->read(source->stream, into, room);
    if (count < 0)
        source->error = errno;
    source->exhausted = count <= 0;
    return count < 0 ? 0 : (size_t)count;
}

static void read_undecoded(struct source *source)
{
    source->undecoded_count += read_bytes(source, source->undecoded + source->undecoded_count,
                                          sizeof source->undecoded - source->undecoded_count);
}

/* Waits for a second byte only after one that may begin a UTF-16 byte-order mark. */
static void detect_encoding(struct source *source)
{
    const unsigned char *bytes = source->undecoded;
    read_undecoded(source);
    if (source->undecoded_count == 1 && bytes[0] >= 0xFE)
        read_undecoded(source);
    int mark = source->undecoded_count >= 2 ? bytes[0] << 8 | bytes[1] : 0;
    source->encoding = mark == 0xFFFE   ? ENCODING_UTF16LE
                       : mark == 0xFEFF ? ENCODING_UTF16BE
                                        : ENCODING_UTF8;
}

static uint32_t utf16_unit(const struct source *source, size_t offset)
{
    const unsigned char *bytes = source->undecoded + offset;
    bool big = source->encoding == ENCODING_UTF16BE;
    return (uint32_t)bytes[!big] << 8 | bytes[big];
}

/* Returns the size of the character at `offset`, or 0 while part of it is still to come. */
static size_t utf16_decode(const struct source *source, size_t offset, uint32_t *character)
{
    size_t left = source->undecoded_count - offset;
    *character = REPLACEMENT_CHARACTER;
    if (left < 2)
        return source->exhausted ? left : 0;
    uint32_t high = utf16_unit(source, offset);
    if (high < 0xD800 || high > 0xDFFF)
        *character = high;
    if (high < 0xD800 || high > 0xDBFF)
        return 2;
    if (left < 4)
        return source->exhausted ? 2 : 0;
    uint32_t low = utf16_unit(source, offset + 2);
    if (low < 0xDC00 || low > 0xDFFF)
        return 2;
    *character = 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
    return 4;
}

static char *decode_utf16(struct source *source, char *out)
{
    uint32_t character;
    if (utf16_decode(source, 0, &character) == 0)
        read_undecoded(source);
    size_t offset = 0;
    for (size_t size; (size = utf16_decode(source, offset, &character)) > 0; offset += size)
        out = utf8_encode(out, character);
    source->undecoded_count -= offset;
    memmove(source->undecoded, source->undecoded + offset, source->undecoded_count);
    return out;
}

/* Writes some text at `out`, perhaps none, and returns its end. */
static char *decode(struct source *source, char *out)
{
    if (source->encoding == ENCODING_UNKNOWN)
        detect_encoding(source);
    if (source->encoding == ENCODING_UTF16LE || source->encoding == ENCODING_UTF16BE)
        return decode_utf16(source, out);
    size_t count = source->undecoded_count;
    source->undecoded_count = 0;
    memcpy(out, source->undecoded, count);
    if (count == 0)
        count = read_bytes(source, out, (size_t)(source->window + SOURCE_WINDOW - out));
    return out + count;
}

/* A CR ends its line at once, without waiting to see whether an LF follows. */
static char *unify_line_ends(struct source *source, char *start, char *end)
{
    if (!source->after_cr && !memchr(start, '\r', (size_t)(end - start)))
        return end;
    char *out = start;
    for (const char *in = start; in < end; in++) {
        char c = *in;
        if (c != '\n' || !source->after_cr)
            *out++ = (char)(c == '\r' ? '\n' : c);
        source->after_cr = c == '\r';
    }
    return out;
}

bool source_refill(struct source *source)
{
    size_t unread = (size_t)(source->end - source->next);
    source->next = memmove(source->window, source->next, unread);
    char *start = source->window + unread, *end = start;
    while (end == start && (!source->exhausted || source->undecoded_count > 0)) {
        end = decode(source, start);
        if (source->encoding != ENCODING_RAW)
            end = unify_line_ends(source, start, end);
    }
    end_text_at(source, end);
    return end > start;
}
