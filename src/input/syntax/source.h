/* Bytes as they were saved become UTF-8 text, a window at a time. */
#ifndef INPUT_SYNTAX_SOURCE_H
#define INPUT_SYNTAX_SOURCE_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/fault.h"

/* Where bytes come from. */
struct stream {
    /* As read(2). */
    ssize_t (*read)(struct stream *stream, void *into, size_t room);
    const char *name; /* of a file, for messages; set even when opening fails */
    int fd;
    struct buffer *answers;
    const char *bytes;
    size_t length;
    bool is_typed; /* by someone who sees each fault, and can try again */
};

/*
 * A path of "-" is standard input. `answers`, unless NULL, is flushed before each read, since a
 * read may wait on someone who is waiting for them.
 */
bool stream_open(struct stream *stream, const char *path, struct buffer *answers,
                 struct fault *fault);
void stream_close(struct stream *stream); /* any stream, or all zeros */

/* Borrows the bytes. */
struct stream stream_from_memory(const char *bytes, size_t length);

enum { SOURCE_WINDOW = 64 << 10, SOURCE_SLACK = 16, LONGEST_LOOK = 4096, SOURCE_END = -1 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

struct source {
    char *next, *end; /* the unread text; SOURCE_SLACK zero bytes follow it, which stop any scan */
    int error;        /* errno of a failed read, which also ends the text */
    bool is_full;     /* the text seemed to end, because no more of it could be held */

    struct stream *stream;
    const char *encoding; /* iconv's name for it, or NULL for bytes that pass unchanged */
    bool is_raw, has_begun, exhausted, after_cr;
    char *window, *held; /* the text from `held` on is kept, up to about `most_held` bytes */
    size_t capacity, most_held;
    uint64_t dropped; /* bytes before the window */
    size_t undecoded_count;
    char undecoded[4096];
    char first_window[SOURCE_WINDOW + SOURCE_SLACK];
};

/* `raw` passes every byte through unchanged. */
void source_open(struct source *source, struct stream *stream, bool raw);

/* Needed only if text has been held. */
void source_close(struct source *source);

/* Adds to the unread text. False at the end. May wait. */
bool source_refill(struct source *source);

static inline uint64_t source_offset(const struct source *source)
{
    return source->dropped + (uint64_t)(source->next - source->window);
}

/* The byte `offset` ahead, or SOURCE_END. A CR is seen as an LF. */
static inline int source_peek(struct source *source, size_t offset)
{
    while ((size_t)(source->end - source->next) <= offset)
        if (!source_refill(source))
            return SOURCE_END;
    unsigned char byte = (unsigned char)source->next[offset];
    return byte == '\r' && !source->is_raw ? '\n' : byte;
}

static inline bool ends_line(int c)
{
    return c == '\n' || c == SOURCE_END;
}

/* The offset of the first byte, from `offset` on, that is not in `set`; or LONGEST_LOOK. */
size_t source_span(struct source *source, size_t offset, const char *set);

/* If a line ends at `text`, in LF, CRLF or CR: where the next starts. Else NULL. */
static inline char *past_line_end(char *text)
{
    if (*text == '\n')
        return text + 1;
    return *text == '\r' ? text + 1 + (text[1] == '\n') : NULL;
}

/* The length of `text` without the spaces, tabs and no-break spaces at its end. */
size_t trimmed_length(const char *text, size_t length);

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
