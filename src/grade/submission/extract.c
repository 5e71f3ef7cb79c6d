#include "grade/submission/extract.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/submission/literals.h"
#include "input/syntax/source.h"

enum { ZERO_WIDTH_SPACE = 0x200B };

bool is_notebook(const char *name)
{
    return has_extension(name, " .ipynb ");
}

bool is_prose(const char *name)
{
    return has_extension(name, " .md .markdown .txt ") || !strchr(path_base(name), '.');
}

/* Takes over `with`. */
static void replace(struct buffer *text, struct buffer with)
{
    buffer_free(text);
    *text = with;
    buffer_text(text);
}

/* To UTF-8 if it is UTF-16, with no byte-order mark, and with LF to end each line. */
int decode_text(struct buffer *text)
{
    struct stream stream = stream_from_memory(text->data, text->length);
    struct source *source = must_allocate(1, sizeof *source);
    struct buffer decoded = {0};
    source_open(source, &stream, false);
    source_skip(source, BYTE_ORDER_MARK);
    for (int byte; (byte = source_peek(source, 0)) != SOURCE_END;) {
        put_char(&decoded, (char)byte);
        source->next = byte == '\n' ? past_line_end(source->next) : source->next + 1;
    }
    int error = source->error;
    free(source);
    replace(text, decoded);
    return error;
}

/* Those that web pages and word processors put for a space. */
static bool is_odd_space(uint32_t character)
{
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x3000;
}

static void make_spaces_plain(struct buffer *text, const struct language *language)
{
    struct buffer plain = {0};
    for (size_t i = 0, length; i < text->length; i += length) {
        uint32_t character = 0;
        length = literal_length(text->data + i, language);
        if (length == 0)
            length = utf8_decode(text->data + i, text->length - i, &character);
        length = GREATER(length, 1);
        if (is_odd_space(character) && !language->takes_any_space)
            put_char(&plain, ' ');
        else if (character != ZERO_WIDTH_SPACE)
            put_bytes(&plain, text->data + i, length);
    }
    replace(text, plain);
}

bool remark(struct extraction *extraction, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(extraction->remark, sizeof extraction->remark, format, arguments);
    va_end(arguments);
    return false;
}

bool extract_code(struct buffer *text, const char *name, struct extraction *extraction)
{
    int error = decode_text(text);
    if (error)
        return remark(extraction, "cannot decode it: %s", strerror(error));
    bool has_code = true;
    if (is_notebook(name) || !extraction->language || has_extension(name, " .md .markdown ") ||
        code_is_fenced(text->data, extraction->language)) {
        struct buffer code = {0};
        has_code = is_notebook(name) ? put_notebook_code(&code, text, extraction)
                                     : put_fenced_code(&code, text->data, extraction);
        if (!extraction->language)
            return false; /* and the text stays, since it may be data or a script */
        replace(text, code);
    }
    if (has_code)
        make_spaces_plain(text, extraction->language);
    return has_code;
}
