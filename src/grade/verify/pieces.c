#include "grade/verify/pieces.h"

#include "base/compiler.h"
#include "base/text.h"

enum { LAST_INDEX = 250 };

size_t letter_length(const char *text)
{
    uint32_t c = 0;
    if (!(*text & 0x80))
        return is_letter(*text);
    size_t length = utf8_decode(text, strnlen(text, UTF8_LONGEST), &c);
    bool is_alphabetic = c >= 0xC0 && c < 0x2000 && c != 0xD7,
         is_east_asian = c >= 0x3040 && c < 0xD800;
    return is_alphabetic || is_east_asian ? length : 0;
}

/* A run of marks has two different letters at most, and a word in Chinese may be only that long. */
bool has_words(const char *line, size_t length)
{
    const char *kinds[2];
    size_t count = 0;
    for (size_t i = 0, size; i < length; i += GREATER(size, 1)) {
        size = letter_length(line + i);
        bool is_new = size > 0;
        for (size_t k = 0; k < count; k++)
            is_new &= strncmp(kinds[k], line + i, size) != 0;
        if (is_new && count == (size > 2 ? 1 : 2))
            return true;
        if (is_new)
            kinds[count++] = line + i;
        count = size > 0 ? count : 0;
    }
    return false;
}

struct cutter {
    unsigned cut;
    piece_visitor *visit;
    void *context;
    struct piece piece;
};

/* Writes after the first `depth` bytes of the address, and returns its new length. */
static size_t address_index(struct cutter *cutter, size_t depth, size_t index)
{
    depth = LESSER(depth, LONGEST_ADDRESS - 2);
    cutter->piece.address[depth] = (char)(1 + LESSER(index, LAST_INDEX));
    cutter->piece.address[depth + 1] = '\0';
    return depth + 1;
}

static void emit(struct cutter *cutter, const char *symbol, size_t length)
{
    length = LESSER(length, LONGEST_SYMBOL - 1);
    for (size_t i = 0; i < length; i++)
        cutter->piece.symbol[i] = to_lower(symbol[i]);
    cutter->piece.symbol[length] = '\0';
    cutter->visit(cutter->context, &cutter->piece);
}

/* Lines for drawing boxes, U+2500 to U+257F, part cells as bars do. */
static size_t word_length(const char *text)
{
    size_t length = 0, most = strcspn(text, " \t,|[](){}'\"\n");
    while (length < most && !starts_with(text + length, "\xE2\x94") &&
           !starts_with(text + length, "\xE2\x95"))
        length++;
    return length;
}

static void cut_line(struct cutter *cutter, size_t depth, const char *line, size_t length)
{
    for (size_t i = 0, size, index = 0; i < length && index < LAST_INDEX; i += GREATER(size, 1)) {
        bool is_empty_text = starts_with(line + i, "''") || starts_with(line + i, "\"\"");
        size = cutter->cut & CUT_CHARACTERS ? 1 : is_empty_text ? 2 : word_length(line + i);
        size *= !utf8_continues(line[i]); /* the rest of a gap */
        while (size > 0 && utf8_continues(line[i + size]))
            size++;
        if (size > 0) {
            address_index(cutter, depth, index++);
            emit(cutter, line + i, size);
        }
    }
}

static void cut_at_bars(struct cutter *cutter, size_t depth, const char *line)
{
    for (size_t index = 0; index < LAST_INDEX; index++) {
        line += strspn(line, " ");
        size_t length = strcspn(line, "|\t\n"), kept = length;
        while (kept > 0 && line[kept - 1] == ' ')
            kept--;
        address_index(cutter, depth, index);
        emit(cutter, kept > 0 ? line : " ", GREATER(kept, 1));
        if (!line[length] || line[length] == '\n')
            return;
        line += length + 1;
    }
}

static bool cut_text(struct cutter *cutter, const char *text, size_t skipped)
{
    const char *lines[MOST_LINES_CUT];
    size_t count = 0;
    for (size_t length; *text && count < MOST_LINES_CUT; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        bool is_blank = length == (cutter->cut & CUT_CHARACTERS ? 0 : strspn(text, " \t"));
        if (!is_blank && (cutter->cut & CUT_PROSE_TOO || !has_words(text, length)))
            lines[count++] = text;
    }
    for (size_t i = skipped; i < count; i++) {
        bool is_from_end = cutter->cut & CUT_FROM_END;
        const char *line = lines[is_from_end ? count - 1 - i : i];
        size_t depth =
            address_index(cutter, 0, is_from_end ? MOST_LINES_CUT - (i - skipped) : i - skipped);
        if (cutter->cut & CUT_AT_BARS)
            cut_at_bars(cutter, depth, line);
        else
            cut_line(cutter, depth, line, strcspn(line, "\n"));
    }
    return skipped < count;
}

static void cut_value(struct cutter *cutter, size_t depth, const struct json *value)
{
    const struct json *parent = value->kind == JSON_OBJECT ? json_member(value, "fields") : value;
    if (value->kind == JSON_STRING && cutter->cut & CUT_CHARACTERS) {
        cut_line(cutter, depth, value->text, strlen(value->text));
    } else if (!parent || parent->kind < JSON_ARRAY) {
        const char *text = parent ? value->text : json_text(value, "member");
        emit(cutter, text, strlen(text));
    } else {
        size_t index = 0;
        JSON_FOR_EACH (item, parent) {
            size_t length = item->key ? strnlen(item->key, LONGEST_ADDRESS - 1 - depth) : 0;
            memcpy(cutter->piece.address + depth, item->key ? item->key : "", length);
            cut_value(cutter, address_index(cutter, depth + length, item->key ? 0 : index++), item);
        }
    }
}

bool visit_pieces(const struct json *value, unsigned cut, size_t skipped, piece_visitor *visit,
                  void *context)
{
    struct cutter cutter = {cut, visit, context, .piece.address = ""};
    if (value->kind == JSON_STRING)
        return cut_text(&cutter, value->text, skipped);
    if (skipped == 0)
        cut_value(&cutter, 0, value);
    return skipped == 0;
}
