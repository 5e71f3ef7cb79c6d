/* Decoding: bytes as they were saved become UTF-8 with LF line ends, a window at a time. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <string.h>

#include "input/stream.h"

enum { SOURCE_WINDOW = 64 << 10, SOURCE_SLACK = 16, SOURCE_END = -1 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE, ENCODING_RAW };

struct source {
    char *next, *end; /* the unread text; SOURCE_SLACK zero bytes follow it, which stop any scan */
    int error;        /* errno of a failed read, which also ends the text */

    struct stream *stream;
    enum encoding encoding;
    bool exhausted, after_cr;
    size_t undecoded_count;
    unsigned char undecoded[4096];
    char window[SOURCE_WINDOW + SOURCE_SLACK];
};

/* `raw` passes every byte through unchanged. */
void source_open(struct source *source, struct stream *stream, bool raw);

/* Adds to the unread text, which must be under half a window. False at the end. May wait. */
bool source_refill(struct source *source);

/* The byte `offset` ahead, or SOURCE_END. */
static inline int source_peek(struct source *source, size_t offset)
{
    while ((size_t)(source->end - source->next) <= offset)
        if (!source_refill(source))
            return SOURCE_END;
    return (unsigned char)source->next[offset];
}

/* Consumes `text` if it comes next. Reads no further than the first difference. */
static inline bool source_skip(struct source *source, const char *text)
{
    size_t length = 0;
    for (; text[length]; length++)
        if (source_peek(source, length) != (unsigned char)text[length])
            return false;
    source->next += length;
    return true;
}

#endif
