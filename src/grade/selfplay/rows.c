#include "grade/selfplay/rows.h"

#include <fnmatch.h>
#include <string.h>

#include "base/text.h"
#include "grade/reading/cues.h"

enum { LONGEST_LINE = 100, MOST_PIECES = DRAWN_CELLS + 1 };

#define ANY_ROW "???"
#define SNAPSHOT ANY_ROW "/" ANY_ROW "/" ANY_ROW

/* Without escapes, brackets and quotes; with a bar for any upright rule, and a dot for any symbol.
 */
static bool make_plain(char plain[LONGEST_LINE], const char *line, const char *end)
{
    size_t length = 0;
    for (; (line = skip_escapes(line)) < end && length < LONGEST_LINE - 1; line++) {
        if (starts_with(line, "│") || starts_with(line, "┃") || starts_with(line, "║") ||
            starts_with(line, "][") || starts_with(line, "] ["))
            plain[length++] = '|';
        else if (!utf8_continues(*line) && !strchr("[]()'\"\r", *line))
            plain[length++] = (char)(*line & 0x80 ? '.' : *line == '\t' ? ' ' : to_lower(*line));
    }
    plain[length] = '\0';
    return line >= end;
}

/* 0 for a piece that is no cell. A row's label may stand before the first. */
static char cell_of(char *piece, bool is_first)
{
    size_t length = strlen(piece += strspn(piece, " _"));
    while (length > 0 && strchr(" _", piece[length - 1]))
        piece[--length] = '\0';
    if (is_first && length > 2 && piece[1] == ' ')
        return cell_of(piece + 1, false);
    if (length == 0 || is_among(piece, " none null "))
        return ' ';
    if (strcmp(piece, "-1") == 0)
        return MINUS_ONE;
    return (char)(length == 1 || fnmatch("[0-9].", piece, 0) == 0 ? *piece : 0);
}

static int split(char *plain, char pieces[MOST_PIECES])
{
    const char *separator = strchr(plain, '|') ? "|" : strchr(plain, ',') ? "," : " ";
    int count = 0;
    for (bool has_more = true; has_more;) {
        size_t length = strcspn(plain, separator);
        has_more = plain[length] != '\0';
        plain[length] = '\0';
        if (count == MOST_PIECES && length > 0)
            return 0;
        if (length > 0 || (*separator != ' ' && count < MOST_PIECES)) {
            pieces[count] = cell_of(plain, count == 0);
            if (!pieces[count++])
                return 0;
        }
        plain += length + 1;
    }
    return count;
}

static int read_unspaced(const char *plain, char cells[DRAWN_CELLS])
{
    size_t length = strlen(plain += strspn(plain, " "));
    bool is_snapshot = fnmatch("*" SNAPSHOT, plain, 0) == 0;
    if (!is_snapshot && ((length != DRAWN_SIDE && length != DRAWN_CELLS) ||
                         strspn(plain, "xo012345678.-_") != length))
        return 0;
    int count = 0;
    for (const char *c = is_snapshot ? plain + length - strlen(SNAPSHOT) : plain;
         *c && count < DRAWN_CELLS; c++)
        if (*c != '/')
            cells[count++] = *c;
    return count;
}

int read_cells(const char *line, size_t length, bool has_labels, char cells[DRAWN_CELLS])
{
    char plain[LONGEST_LINE], pieces[MOST_PIECES];
    if (!make_plain(plain, line, line + length))
        return 0;
    int count = read_unspaced(plain, cells);
    if (count > 0)
        return count;
    count = split(plain, pieces);
    int first = count == DRAWN_SIDE + 2 || (count == DRAWN_SIDE + 1 && has_labels);
    count = count == DRAWN_CELLS                             ? count
            : count >= DRAWN_SIDE && count <= DRAWN_SIDE + 2 ? DRAWN_SIDE
                                                             : 0;
    memcpy(cells, pieces + first, (size_t)count);
    return count;
}
