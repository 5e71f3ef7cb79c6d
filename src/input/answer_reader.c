#include "input/answer_reader.h"

void answer_reader_open(struct answer_reader *reader, struct stream *stream, bool exact)
{
    source_open(&reader->source, stream, exact);
    reader->line = 1;
    reader->closer = '\0';
    reader->follows_value = false;
    reader->at_line_start = true;
    reader->exact = exact;
}

static int peek(struct answer_reader *reader)
{
    return source_peek(&reader->source, 0);
}

static char advance(struct answer_reader *reader)
{
    struct source *source = &reader->source;
    char byte = (char)peek(reader);
    source->next = byte == '\n' ? past_line_end(source->next) : source->next + 1;
    reader->at_line_start = byte == '\n';
    reader->line += byte == '\n';
    return byte;
}

static void keep(struct answer *answer, char byte)
{
    if (answer->length < MAX_ANSWER_KEPT)
        answer->text[answer->length++] = byte;
    else if (byte != ' ' && byte != '\t') /* trailing blanks may be as many as they like */
        answer->is_cut = true;
}

static bool skip_blank(struct answer_reader *reader)
{
    int c = peek(reader);
    if (c != ' ' && c != '\t')
        return source_skip(&reader->source, NO_BREAK_SPACE);
    advance(reader);
    return true;
}

static enum answer_result garbled(struct answer *answer, const char *flaw)
{
    answer->flaw = flaw;
    return ANSWER_GARBLED;
}

/* Consumes `c`, a bracket, comma or line end. Returns the rule that it breaks, or NULL. */
static const char *skip_punctuation(struct answer_reader *reader, struct answer_due due, int c)
{
    bool after_value = reader->follows_value;
    reader->follows_value = c == '\n' && reader->closer && after_value;
    advance(reader);
    if (c == '\n')
        return NULL;
    if (c == ',')
        return after_value ? NULL : "a comma follows no answer";
    if (reader->closer && c != reader->closer)
        return "a list holds another bracket";
    reader->closer = (char)(reader->closer ? '\0' : c == '[' ? ']' : ')');
    if (due.starts_game)
        return NULL;
    return reader->closer ? "a list starts in the middle of a game's answers"
                          : "the list ends before the game's answers do";
}

static bool is_punctuation(const struct answer_reader *reader, int c)
{
    return c == '\n' || c == ',' || c == '[' || c == '(' || (reader->closer && c == reader->closer);
}

static bool read_quoted(struct answer_reader *reader, struct answer *answer)
{
    char quote = advance(reader);
    while (skip_blank(reader))
        continue;
    answer->length = LESSER(strcspn(reader->source.next, "\"'\\\r\n"), MAX_ANSWER_KEPT);
    memcpy(answer->text, reader->source.next, answer->length); /* the plain start, at once */
    reader->source.next += answer->length;
    for (bool escaped = false; !answer->is_cut;) {
        int c = peek(reader);
        if (c == SOURCE_END || c == '\n')
            return false;
        advance(reader);
        if (c == quote && !escaped)
            break;
        escaped = c == '\\' && !escaped;
        keep(answer, (char)c);
    }
    return true;
}

/* Blanks are kept as they are, since inside an answer a tab is not a space, and trimmed after. */
static void read_bare(struct answer_reader *reader, struct answer_due due, struct answer *answer)
{
    bool commas_separate = reader->closer || !due.has_spaces;
    for (int c; !answer->is_cut && (c = peek(reader)) != SOURCE_END && c != '\n';) {
        if ((c == ',' && commas_separate) || (reader->closer && c == reader->closer))
            break;
        if (!due.has_spaces && skip_blank(reader))
            break;
        keep(answer, advance(reader));
    }
}

static void trim_end(struct answer *answer)
{
    for (;;) {
        answer->text[answer->length] = '\0';
        const char *end = answer->text + answer->length;
        if (answer->length >= 1 && (end[-1] == ' ' || end[-1] == '\t'))
            answer->length--;
        else if (answer->length >= 2 && strcmp(end - 2, NO_BREAK_SPACE) == 0)
            answer->length -= 2;
        else
            return;
    }
}

static enum answer_result read_forgivingly(struct answer_reader *reader, struct answer_due due,
                                           struct answer *answer)
{
    for (;;) {
        if ((reader->at_line_start && source_skip(&reader->source, BYTE_ORDER_MARK)) ||
            skip_blank(reader))
            continue;
        int c = peek(reader);
        answer->line = reader->line;
        if (c == SOURCE_END)
            return reader->closer ? garbled(answer, "a list is never closed") : ANSWER_MISSING;
        if (!is_punctuation(reader, c))
            break;
        const char *flaw = skip_punctuation(reader, due, c);
        if (flaw)
            return garbled(answer, flaw);
    }
    reader->follows_value = true;
    bool is_quoted = reader->closer && (peek(reader) == '"' || peek(reader) == '\'');
    if (!is_quoted)
        read_bare(reader, due, answer);
    else if (!read_quoted(reader, answer))
        return garbled(answer, "a quote is never closed");
    trim_end(answer);
    /* Leaving the reader at the start of a line lets the fast case resume. */
    if (!reader->closer && peek(reader) == '\n')
        skip_punctuation(reader, due, '\n');
    return ANSWER_FOUND;
}

static enum answer_result read_exactly(struct answer_reader *reader, struct answer *answer)
{
    answer->line = reader->line;
    while (!answer->is_cut && peek(reader) != SOURCE_END) {
        answer->is_cut = answer->length == MAX_ANSWER_KEPT;
        keep(answer, advance(reader));
        if (reader->at_line_start)
            break;
    }
    return answer->length > 0 ? ANSWER_FOUND : ANSWER_MISSING;
}

enum answer_result answer_reader_next(struct answer_reader *reader, struct answer_due due,
                                      struct answer *answer)
{
    answer->length = 0;
    answer->is_cut = false;
    enum answer_result result =
        reader->exact ? read_exactly(reader, answer) : read_forgivingly(reader, due, answer);
    answer->text[answer->length] = '\0';
    return result;
}

/* Where `text` goes on after these lines, however it ends them; or NULL. */
static char *past_lines(char *text, const char *lines, size_t length)
{
    for (size_t i = 0; text && i < length; i++)
        text = lines[i] == '\n' ? past_line_end(text) : *text == lines[i] ? text + 1 : NULL;
    return text;
}

bool answer_reader_skip(struct answer_reader *reader, const char *lines, size_t length,
                        size_t count)
{
    struct source *source = &reader->source;
    if (reader->closer || !reader->at_line_start || source_peek(source, length - 1) == SOURCE_END)
        return false;
    char *past = memcmp(source->next, lines, length) == 0 ? source->next + length
                 : reader->exact                          ? NULL
                                                          : past_lines(source->next, lines, length);
    if (!past)
        return false;
    source->next = past;
    reader->line += count;
    return true;
}
