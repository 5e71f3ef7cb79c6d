#include "grade/verify/frames.h"

#include <stdlib.h>
#include <strings.h>

#include "base/arena.h"
#include "base/memory.h"

enum { MOST_LINES = 2000, MOST_PIECES = 80, MOST_SAMPLES = 8, LEAST_MOVES = 4 };
enum { LAST_FIRST_LINE = 400, MOST_LINES_A_MOVE = 30, LAST_FIRST_PIECE = 24 };
enum { WIDEST_LINE_STEP = 4, WIDEST_COL_STEP = 8, WIDEST_ROW_GAP = 5 };

/* A text, cut up. Blank lines are left out. */
struct page {
    size_t count, capacity;
    struct cut_line {
        const char *start, *end;
        size_t count;
        char (*symbols)[LONGEST_SYMBOL];
    } * lines;
    struct arena arena;
};

static void add_piece(void *context, const struct piece *piece)
{
    struct cut_line *line = context;
    if (line->count < MOST_PIECES)
        memcpy(line->symbols[line->count++], piece->symbol, LONGEST_SYMBOL);
}

static struct page page_of(const char *text, unsigned cut)
{
    struct page page = {0};
    while (*text && page.count < MOST_LINES) {
        size_t length = strcspn(text, "\n");
        struct cut_line line = {
            text, text + length + (text[length] != '\0'), 0,
            arena_allocate(&page.arena, LESSER(length, MOST_PIECES), LONGEST_SYMBOL)};
        struct json value = {JSON_STRING, .span = 1, .text = arena_copy(&page.arena, text, length)};
        visit_pieces(&value, cut | CUT_PROSE_TOO, 0, add_piece, &line);
        page.lines = must_have_room(page.lines, page.count, &page.capacity, sizeof line);
        page.lines[page.count] = line;
        page.count += length > 0;
        text = line.end;
    }
    return page;
}

static void page_free(struct page *page)
{
    free(page->lines);
    arena_free(&page->arena);
}

static size_t height_of(const struct drawing *drawing)
{
    return (DRAWN_SIDE - 1) * drawing->line_step + 1;
}

/* Of the board whose top line is `top`. Spaces at the end of a line may have been left off. */
static const char *symbol_at(const struct page *page, const struct drawing *drawing, size_t top,
                             int cell)
{
    size_t row = (size_t)cell / DRAWN_SIDE, col = (size_t)cell % DRAWN_SIDE;
    const struct cut_line *line = &page->lines[top + row * drawing->line_step];
    size_t index = drawing->line_step ? drawing->first_piece + col * drawing->col_step
                                      : line->count - 1 - drawing->first_piece -
                                            (DRAWN_SIDE - 1 - row) * drawing->row_step -
                                            (DRAWN_SIDE - 1 - col) * drawing->col_step;
    return index < line->count ? line->symbols[index] : " ";
}

/* The new symbol in the next board that differs in one cell, to which `top` is moved; or NULL. */
static const char *next_mark(const struct page *page, const struct drawing *drawing, size_t *top)
{
    size_t height = height_of(drawing),
           end = LESSER(page->count, *top + height + MOST_LINES_A_MOVE);
    for (size_t next = *top + height; next + height <= end; next++) {
        const char *mark = NULL;
        int changes = 0;
        for (int cell = 0; cell < DRAWN_CELLS && changes < 2; cell++) {
            const char *symbol = symbol_at(page, drawing, next, cell);
            if (strcmp(symbol, symbol_at(page, drawing, *top, cell)) != 0 && ++changes == 1)
                mark = symbol;
        }
        if (changes == 1) {
            *top = next;
            return mark;
        }
    }
    return NULL;
}

static int mark_of(const struct drawing *drawing, const char *symbol)
{
    return !strcmp(symbol, drawing->marks[0].symbol)   ? 1
           : !strcmp(symbol, drawing->marks[1].symbol) ? 2
                                                       : 0;
}

/* Returns how many cells are taken, or 0 for no board. */
static int read_board(const struct page *page, const struct drawing *drawing, size_t top,
                      int marks[DRAWN_CELLS])
{
    int taken = 0;
    for (int cell = 0; cell < DRAWN_CELLS; cell++) {
        const char *symbol = symbol_at(page, drawing, top, cell);
        marks[cell] = mark_of(drawing, symbol);
        taken += marks[cell] != 0;
        if (!marks[cell] && *drawing->empties[cell] && strcmp(symbol, drawing->empties[cell]) != 0)
            return 0;
    }
    return taken;
}

/* A board on a line with words must not be read as part of them, since a mark may be a name. */
static const char *start_of_board(const struct cut_line *line, const struct drawing *drawing)
{
    size_t pieces =
        drawing->first_piece + (DRAWN_SIDE - 1) * (drawing->row_step + drawing->col_step) + 1;
    const char *start = line->end;
    for (size_t i = line->count; !drawing->line_step && i-- > 0 && pieces-- > 0;)
        while (start > line->start &&
               strncasecmp(--start, line->symbols[i], strlen(line->symbols[i])) != 0)
            continue;
    return start;
}

static struct frames follow(const struct page *page, const struct drawing *drawing)
{
    struct frames frames = {0};
    int before[DRAWN_CELLS] = {0}, now[DRAWN_CELLS];
    size_t height = height_of(drawing), top = drawing->first_line;
    for (int taken; top + height <= page->count && frames.count < MOST_FRAMES;
         top += taken ? height : 1) {
        int changes = 0, changed = 0;
        taken = read_board(page, drawing, top, now);
        for (int cell = 0; taken && cell < DRAWN_CELLS; cell++)
            changed = now[cell] != before[cell] && ++changes ? cell : changed;
        if (changes > 1 || (changes == 1 ? !now[changed] : frames.count == 0)) {
            frames.end = page->lines[top].start;
            frames.leaps = taken != 1;
            break;
        }
        if (changes == 1) {
            const struct cut_line *last = &page->lines[top + height - 1];
            frames.moves[frames.count++] = (struct drawn_move){
                changed, now[changed], start_of_board(last, drawing), last->end};
            before[changed] = now[changed];
        }
    }
    return frames;
}

struct frames frames_of(const struct drawing *drawing, const char *text)
{
    struct page page = page_of(text, drawing->cut);
    struct frames frames = follow(&page, drawing);
    frames.start = frames.count > 0 ? page.lines[drawing->first_line].start : text;
    frames.end = frames.end ? frames.end : text + strlen(text);
    page_free(&page);
    return frames;
}

struct search {
    struct page pages[MOST_SAMPLES];
    size_t count;
    struct drawing best;
    int best_score;
};

static bool have_same_moves(const struct frames *a, const struct frames *b)
{
    size_t same = 0;
    while (same < LESSER(a->count, b->count) && a->moves[same].cell == b->moves[same].cell)
        same++;
    return same == a->count;
}

/* The moves made in turn. A scripted game counts once, so a random one counts for more. */
static int score_of(const struct search *search, const struct drawing *drawing)
{
    struct frames first = follow(search->pages, drawing);
    unsigned rows = 0, cols = 0, all = (1U << DRAWN_SIDE) - 1;
    size_t total = 0;
    int score = 0;
    for (size_t i = 0; i < search->count; i++) {
        struct frames frames = follow(&search->pages[i], drawing);
        bool is_new = i == 0 || !have_same_moves(&frames, &first);
        total += frames.count;
        for (size_t move = 0; is_new && move < frames.count; move++) {
            score += 1 + (move == 0 || frames.moves[move].mark != frames.moves[move - 1].mark);
            rows |= 1U << frames.moves[move].cell / DRAWN_SIDE;
            cols |= 1U << frames.moves[move].cell % DRAWN_SIDE;
        }
    }
    return rows == all && cols == all && total >= LEAST_MOVES * search->count ? score : 0;
}

static void find_empties(const struct search *search, struct drawing *drawing)
{
    memset(drawing->empties, 0, sizeof drawing->empties);
    FOR_EACH_OF (const struct page, page, search->pages, search->count)
        for (int cell = 0;
             drawing->first_line + height_of(drawing) <= page->count && cell < DRAWN_CELLS;
             cell++) {
            const char *symbol = symbol_at(page, drawing, drawing->first_line, cell);
            if (!*drawing->empties[cell] && !mark_of(drawing, symbol))
                memcpy(drawing->empties[cell], symbol, strlen(symbol));
        }
}

/* The marks are those of the second and third moves, in the first run where they differ. */
static void try_drawing(struct search *search, struct drawing *drawing)
{
    for (size_t i = 0; i < search->count; i++) {
        size_t top = drawing->first_line;
        const char *second = next_mark(&search->pages[i], drawing, &top);
        const char *third = second ? next_mark(&search->pages[i], drawing, &top) : NULL;
        if (!third)
            return;
        if (strcmp(second, third) == 0)
            continue;
        memcpy(drawing->marks[0].symbol, third, strlen(third) + 1);
        memcpy(drawing->marks[1].symbol, second, strlen(second) + 1);
        find_empties(search, drawing);
        int score = score_of(search, drawing);
        if (score > search->best_score) {
            search->best = *drawing;
            search->best_score = score;
        }
        return;
    }
}

static void try_places(struct search *search, struct drawing *drawing)
{
    const struct page *page = search->pages;
    for (size_t top = 0; top < LESSER(page->count, LAST_FIRST_LINE); top++) {
        size_t width = LESSER(page->lines[top].count, LAST_FIRST_PIECE);
        drawing->first_line = top;
        for (drawing->first_piece = 0; drawing->first_piece < width; drawing->first_piece++)
            if (drawing->first_piece + drawing->col_step + 2 * drawing->row_step <
                page->lines[top].count)
                try_drawing(search, drawing);
    }
}

static void try_steps(struct search *search, unsigned cut)
{
    for (size_t col = 1; col <= WIDEST_COL_STEP; col++) {
        for (size_t lines = 1; lines <= WIDEST_LINE_STEP; lines++)
            try_places(search, &(struct drawing){cut, .line_step = lines, .col_step = col});
        for (size_t gap = 0; gap <= WIDEST_ROW_GAP; gap++)
            try_places(search,
                       &(struct drawing){cut, .row_step = DRAWN_SIDE * col + gap, .col_step = col});
    }
}

bool drawing_find(struct drawing *drawing, const char *const *texts, size_t count)
{
    struct search search = {.count = LESSER(count, MOST_SAMPLES)};
    for (unsigned cut = 0; count > 0 && cut <= CUT_CHARACTERS; cut++) {
        for (size_t i = 0; i < search.count; i++)
            search.pages[i] = page_of(texts[i], cut);
        try_steps(&search, cut);
        for (size_t i = 0; i < search.count; i++)
            page_free(&search.pages[i]);
    }
    *drawing = search.best;
    return search.best_score > 0;
}
