#include "grade/selfplay/sheet.h"

#include <string.h>

#include "base/text.h"

enum { MOST_SAMPLED = 10, LEAST_STEPS_A_GAME = 3, STEPS_A_LEAP = 9 };

int mark_in(const struct style *style, char cell)
{
    return cell == style->marks[0] ? 1 : cell == style->marks[1] ? 2 : 0;
}

static void add_drawing(struct sheet *sheet, const struct style *style, struct drawing drawing)
{
    bool is_empty = true;
    for (int i = 0; i < DRAWN_CELLS; i++)
        is_empty &= !mark_in(style, drawing.cells[i]);
    drawing.prose_length = sheet->prose.length;
    if (!is_empty && sheet->count < MOST_DRAWINGS &&
        (sheet->count == 0 ||
         memcmp(sheet->drawings[sheet->count - 1].cells, drawing.cells, DRAWN_CELLS) != 0))
        sheet->drawings[sheet->count++] = drawing;
}

static size_t words_length(const char *line, size_t length)
{
    for (size_t i = 0; i + 2 < length; i++)
        if (is_letter(line[i]) && is_letter(line[i + 1]) && !strchr("xoXO", line[i]))
            return length;
    return 0;
}

struct sheet sheet_of(const char *text, const struct style *style)
{
    struct sheet sheet = {0};
    struct drawing drawing = {0};
    size_t line = 0, filled = 0;
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        char cells[DRAWN_CELLS];
        int count = read_cells(text, length = strcspn(text, "\n"), style->has_labels, cells);
        if (count != DRAWN_SIDE) {
            put_bytes(&sheet.prose, text, count ? words_length(text, length) : length);
            put_char(&sheet.prose, '\n');
        }
        if (count == DRAWN_CELLS || (count == 0 && words_length(text, length)))
            line = filled = 0;
        if (count == DRAWN_CELLS || (count == DRAWN_SIDE && style->lines[line++] == '1')) {
            memcpy(drawing.cells + filled, cells, (size_t)count);
            filled = (filled + (size_t)count) % DRAWN_CELLS;
            if (filled == 0)
                add_drawing(&sheet, style, drawing);
        }
        line = style->lines[line] ? line : 0;
    }
    return sheet;
}

int changed_cell(const struct sheet *sheet, const struct style *style, int index)
{
    const char *cells = sheet->drawings[index].cells;
    int changed = -1, count = 0;
    for (int i = 0; i < DRAWN_CELLS; i++) {
        if (index == 0 ? mark_in(style, cells[i]) != 0
                       : cells[i] != sheet->drawings[index - 1].cells[i]) {
            changed = i;
            count++;
        }
    }
    return count == 1 && mark_in(style, cells[changed]) ? changed : -1;
}

/* How many boards add one mark to the last; 0 when too many do something else. */
static int count_steps(const struct style *style, char *const *texts, size_t count)
{
    int steps = 0, leaps = 0;
    for (size_t i = 0; i < count; i++) {
        struct sheet sheet = sheet_of(texts[i], style);
        for (int index = 0; index < LESSER(sheet.count, DRAWN_CELLS); index++) {
            bool is_step = changed_cell(&sheet, style, index) >= 0;
            steps += is_step;
            leaps += !is_step && index < 2 * DRAWN_SIDE - 1; /* a later one may start a new game */
        }
        buffer_free(&sheet.prose);
    }
    return steps >= STEPS_A_LEAP * leaps && steps >= LEAST_STEPS_A_GAME * (int)count ? steps : 0;
}

bool style_find(struct style *style, char *const *texts, size_t count)
{
    static const char *const lines[] = {"111",    "0111",    "10101",    "101010",
                                        "010101", "0101010", "010010010"};
    static const char *const marks[] = {"xo", "12", "1~", "x0", "xy", "01", "ab"};
    int most = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(lines) * COUNT_OF(marks); i++) {
        struct style guess = {i % 2, lines[i / 2 % COUNT_OF(lines)],
                              marks[i / 2 / COUNT_OF(lines)]};
        int steps = count_steps(&guess, texts, LESSER(count, MOST_SAMPLED));
        *style = steps > most ? guess : *style;
        most = GREATER(most, steps);
    }
    return most > 0;
}
