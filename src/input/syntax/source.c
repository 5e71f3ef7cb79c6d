#include "input/syntax/source.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/io.h"
#include "base/text.h"

static const char standard_input[] = "<stdin>";

static ssize_t read_fd(struct stream *stream, void *into, size_t room)
{
    if (stream->answers && !buffer_flush(stream->answers))
        return -1; /* nobody can be answered any more, so do not wait for them */
    return read_some(stream->fd, into, room);
}

static ssize_t read_memory(struct stream *stream, void *into, size_t room)
{
    size_t count = LESSER(room, stream->length);
    if (count > 0) {
        memcpy(into, stream->bytes, count);
        stream->bytes += count;
        stream->length -= count;
    }
    return (ssize_t)count;
}

bool stream_open(struct stream *stream, const char *path, struct buffer *answers,
                 struct fault *fault)
{
    *stream = (struct stream){read_fd, standard_input, STDIN_FILENO, .answers = answers};
    if (strcmp(path, "-") == 0)
        return true;
    if (answers)
        buffer_flush(answers); /* opening a named pipe waits too */
    stream->name = path;
    stream->fd = open(path, O_RDONLY | O_CLOEXEC);
    return stream->fd >= 0 ||
           fault_set(fault, CODE_BAD_INPUT, NOWHERE, "cannot open: %s", strerror(errno));
}

void stream_close(struct stream *stream)
{
    if (stream->name && stream->name != standard_input && stream->fd >= 0)
        close(stream->fd);
}

struct stream stream_from_memory(const char *bytes, size_t length)
{
    return (struct stream){.read = read_memory, .bytes = bytes, .length = length};
}

static void end_text_at(struct source *source, char *end)
{
    source->end = end;
    memset(end, 0, SOURCE_SLACK);
}

void source_open(struct source *source, struct stream *stream, bool raw)
{
    memset(source, 0, offsetof(struct source, undecoded)); /* the rest is buffers */
    source->next = source->window = source->first_window;
    source->capacity = SOURCE_WINDOW;
    end_text_at(source, source->window);
    source->stream = stream;
    source->is_raw = source->has_begun = raw;
}

void source_close(struct source *source)
{
    if (source->window != source->first_window)
        free(source->window);
    source->window = source->first_window;
}

static bool fail(struct source *source, int error)
{
    source->error = error;
    source->exhausted = true;
    source->undecoded_count = 0;
    return false;
}

static size_t read_bytes(struct source *source, void *into, size_t room)
{
    ssize_t count = source->exhausted ? 0 : source->stream->read(source->stream, into, room);
    if (count < 0)
        fail(source, errno);
    source->exhausted = count <= 0;
    return count < 0 ? 0 : (size_t)count;
}

static void read_undecoded(struct source *source)
{
    size_t count = read_bytes(source, source->undecoded + source->undecoded_count,
                              sizeof source->undecoded - source->undecoded_count);
    source->undecoded_count += count;
}

/* Waits for a second byte only after one that may begin a UTF-16 byte-order mark. */
static void read_mark(struct source *source)
{
    read_undecoded(source);
    if (source->undecoded_count == 1 && (unsigned char)source->undecoded[0] >= 0xFE)
        read_undecoded(source);
    if (source->undecoded_count >= 2 && memcmp(source->undecoded, "\xFF\xFE", 2) == 0)
        source->encoding = "UTF-16LE";
    if (source->undecoded_count >= 2 && memcmp(source->undecoded, "\xFE\xFF", 2) == 0)
        source->encoding = "UTF-16BE";
}

/* What is no character becomes U+FFFD, which spoils its word but may stand in a comment. */
static char *convert(struct source *source, char *out, size_t room)
{
    iconv_t converter = iconv_open("UTF-8", source->encoding);
    if ((intptr_t)converter == -1) {
        fail(source, errno);
        return out;
    }
    char *in = source->undecoded;
    size_t left = source->undecoded_count;
    while (iconv(converter, &in, &left, &out, &room) == (size_t)-1 &&
           (errno == EILSEQ || source->exhausted)) {
        out = utf8_encode(out, REPLACEMENT_CHARACTER);
        in += LESSER(left, 2);
        left -= LESSER(left, 2);
    }
    iconv_close(converter);
    memmove(source->undecoded, in, left);
    source->undecoded_count = left;
    return out;
}

/* Writes some text at `out`, perhaps none, and returns its end. */
static char *read_text(struct source *source, char *out, size_t room)
{
    if (!source->has_begun)
        read_mark(source);
    else if (source->encoding)
        read_undecoded(source);
    else
        return out + read_bytes(source, out, room);
    source->has_begun = true;
    if (source->encoding)
        return convert(source, out, room);
    return (char *)memcpy(out, source->undecoded, source->undecoded_count) +
           source->undecoded_count;
}

/* A CR ends its line without waiting, so an LF that comes in the next read is dropped. */
static char *drop_late_lf(struct source *source, char *start, char *end)
{
    if (start == end || source->is_raw)
        return end;
    bool is_late = source->after_cr && *start == '\n';
    source->after_cr = end[-1] == '\r';
    if (is_late)
        memmove(start, start + 1, (size_t)(--end - start));
    return end;
}

/* Moves what is still wanted to the start of a window that has room for a good read. */
static bool make_room(struct source *source)
{
    char *window = source->window, *just_read = source->next - (source->next > window);
    char *wanted = source->held ? source->held : just_read;
    size_t length = (size_t)(source->end - wanted), read = (size_t)(source->next - wanted);
    if (source->capacity - length < SOURCE_WINDOW / 2) {
        if (!(window = malloc(2 * source->capacity + SOURCE_SLACK)))
            return fail(source, ENOMEM);
        source->capacity *= 2;
    }
    source->dropped += (uint64_t)(wanted - source->window);
    if (window != wanted)
        memmove(window, wanted, length);
    if (window != source->window)
        source_close(source);
    source->window = window;
    source->held = source->held ? window : NULL;
    source->next = window + read;
    source->end = window + length;
    return true;
}

bool source_refill(struct source *source)
{
    source->is_full = source->held && (size_t)(source->end - source->held) > source->most_held;
    if (source->exhausted || source->is_full || !make_room(source))
        return false;
    char *start = source->end, *end = start;
    size_t room = LESSER(source->capacity - (size_t)(start - source->window), SOURCE_WINDOW);
    while (end == start && !source->exhausted)
        end = drop_late_lf(source, start, read_text(source, start, room));
    end_text_at(source, end);
    return end > start;
}

size_t trimmed_length(const char *text, size_t length)
{
    for (;;) {
        if (length >= 1 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
            length--;
        else if (length >= 2 && memcmp(text + length - 2, NO_BREAK_SPACE, 2) == 0)
            length -= 2;
        else
            return length;
    }
}

size_t source_span(struct source *source, size_t offset, const char *set)
{
    for (int c; offset < LONGEST_LOOK && (c = source_peek(source, offset)) > 0 && strchr(set, c);)
        offset++;
    return offset;
}
