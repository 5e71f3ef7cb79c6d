#include "output/picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "games/grid.h"

enum { MOST_ROWS = 11, WIDTH = 78, INDENT = 2 };

struct span {
    int first, count;
};

struct window {
    struct span rows, cols;
    int number_width; /* of the row numbers */
    int cell_width;   /* without the marks on either side */
};

struct label {
    int owner, length;
    char text[24];
};

static int digit_count(int number)
{
    int count = 1;
    for (; number >= 10; number /= 10)
        count++;
    return count;
}

static struct span span_around(int centre, int total, int most)
{
    int count = LESSER(total, most);
    int first = LESSER(centre - count / 2, total - count);
    return (struct span){GREATER(first, 0), count};
}

static struct label label_of(const struct picture *picture, struct cell cell)
{
    struct square square = match_square(picture->match, cell);
    for (size_t i = 1; i <= picture->later_count; i++)
        if (event_is_played(&picture->event[i]) && same_cell(picture->event[i].cell, cell))
            square = (struct square){0};
    struct label label = {square.owner, 1, {".12"[square.owner]}};
    if (square.height > 0)
        label.length += snprintf(label.text + 1, sizeof label.text - 1, ":%" PRId64, square.height);
    return label;
}

static int widest_cell(const struct picture *picture, const struct window *window)
{
    int widest = 0;
    for (int row = 0; row < window->rows.count; row++) {
        for (int col = 0; col < window->cols.count; col++) {
            struct cell cell = {window->rows.first + row, window->cols.first + col};
            int length = label_of(picture, cell).length;
            widest = GREATER(widest, length);
        }
    }
    return widest > 1 ? widest + 1 : widest; /* a space keeps the marks of stacks apart */
}

static struct window choose_window(const struct picture *picture, struct size size)
{
    struct cell centre = picture->event->cell;
    struct window window = {.rows = span_around(centre.row, size.rows, MOST_ROWS),
                            .cols = span_around(centre.col, size.cols, WIDTH / 3)};
    window.number_width = digit_count(window.rows.first + window.rows.count - 1);
    int widest_number = digit_count(window.cols.first + window.cols.count - 1);
    int widest = widest_cell(picture, &window);
    window.cell_width = GREATER(widest, widest_number);
    int fitting = (WIDTH - INDENT - window.number_width - 1) / (window.cell_width + 2);
    window.cols = span_around(centre.col, size.cols, fitting);
    return window;
}

static void put_cell(struct buffer *out, const struct picture *picture, struct cell cell, int width)
{
    static const char *const colors[] = {"2", "36", "33"};
    const struct event *event = picture->event;
    struct label label = label_of(picture, cell);
    bool on_line = line_contains(event->line, cell);
    const char *marks = same_cell(cell, event->cell) ? "[]" : on_line ? "**" : "  ";
    put_spaces(out, (size_t)(width - label.length));
    if (picture->color)
        put_format(out, "\033[%s%sm",
                   on_line           ? "1;7;"
                   : marks[0] == '[' ? "1;"
                                     : "",
                   colors[label.owner]);
    put_format(out, "%c%s%c", marks[0], label.text, marks[1]);
    if (picture->color)
        put_text(out, "\033[m");
}

static void end_line(struct buffer *out)
{
    if (out->length > 0 && out->data[out->length - 1] == ' ')
        out->length--;
    put_char(out, '\n');
}

void put_picture(struct buffer *out, const struct picture *picture)
{
    struct size size = board_size(&picture->match->setup);
    struct window window = choose_window(picture, size);
    int rows_end = window.rows.first + window.rows.count;
    int cols_end = window.cols.first + window.cols.count;

    put_format(out, "%*s", INDENT + window.number_width + 1, "");
    for (int col = window.cols.first; col < cols_end; col++)
        put_format(out, " %*d ", window.cell_width, col);
    end_line(out);
    for (int row = window.rows.first; row < rows_end; row++) {
        put_format(out, "%*d ", INDENT + window.number_width, row);
        for (int col = window.cols.first; col < cols_end; col++)
            put_cell(out, picture, (struct cell){row, col}, window.cell_width);
        end_line(out);
    }
    if (window.rows.count < size.rows || window.cols.count < size.cols)
        put_format(out, "%*s(part of a board of %d x %d)\n", INDENT, "", size.rows, size.cols);
}
