#include "grade/verify/board.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_PIECES = 200000 };
enum { ROWS_FLIPPED = 1, COLS_FLIPPED = 2, TRANSPOSED = 4, SYMMETRY_COUNT = 8 };

struct sighting {
    struct piece piece;
    size_t frame;
};

/* An address that follows one cell. */
struct candidate {
    int cell;
    int changes; /* when that cell was played */
    int misses;  /* times that it stayed as it was then, or changed when another was */
    struct piece empty, marks[2];
    bool has_mark[2];
};

struct finder {
    const struct frame *frames;
    int *cells; /* that was played, for each frame */
    size_t frame_count, frame;
    struct sighting *sightings;
    size_t count, capacity;
    struct candidate *candidates;
    size_t candidate_count, candidate_capacity;
};

/* `text` is room for the result. */
static const struct json *value_of(const struct frame *frame, struct json *text)
{
    const struct observation *seen = &frame->seen;
    *text = (struct json){JSON_STRING, .span = 1, .text = seen->printed};
    return seen->printed && seen->value->kind < JSON_STRING ? text : seen->value;
}

static bool is_text(const struct frame *frame)
{
    return value_of(frame, &(struct json){0})->kind == JSON_STRING;
}

/* Can a map of this size be held against it? */
static bool fits(struct size size, const struct frame *frame)
{
    const struct setup *setup = &frame->game->script.setup;
    struct size own = board_size(setup);
    return frame->seen.value && own.rows == size.rows && own.cols == size.cols &&
           cell_total(size) <= MOST_SMALL_CELLS && !setup->game->has_stacks;
}

static void add_sighting(void *context, const struct piece *piece)
{
    struct finder *finder = context;
    if (finder->count == MOST_PIECES)
        return;
    finder->sightings = must_have_room(finder->sightings, finder->count, &finder->capacity,
                                       sizeof *finder->sightings);
    finder->sightings[finder->count++] = (struct sighting){*piece, finder->frame};
}

static int by_address_and_frame(const void *left, const void *right)
{
    const struct sighting *a = left, *b = right;
    int order = strcmp(a->piece.address, b->piece.address);
    return order ? order : (a->frame > b->frame) - (a->frame < b->frame);
}

static bool same_symbol(const struct piece *a, const struct piece *b)
{
    return strcmp(a->symbol, b->symbol) == 0;
}

static void note_change(struct candidate *candidate, const struct frame *frame,
                        const struct piece *before, const struct piece *now)
{
    if (candidate->changes++ == 0)
        memcpy(candidate->empty.symbol, before->symbol, LONGEST_SYMBOL);
    int player = frame->game->events[frame->move].player;
    if (!candidate->has_mark[player - 1])
        candidate->marks[player - 1] = *now;
    candidate->has_mark[player - 1] = true;
}

/*
 * The sightings are all those of one address. Until it is first there, its symbol is "". A frame
 * from which it then vanishes may just have no board.
 */
static struct candidate follow(const struct finder *finder, int cell, const struct sighting *next,
                               const struct sighting *end)
{
    struct candidate candidate = {cell, .empty = next->piece};
    const struct piece absent = {0}, *before = &absent;
    for (size_t i = 0; i < finder->frame_count; i++) {
        const struct frame *frame = &finder->frames[i];
        const struct piece *now = next < end && next->frame == i ? &next->piece : &absent;
        if (frame->move > 0 && now == &absent && before != &absent)
            continue;
        bool has_changed = frame->move > 0 && !same_symbol(before, now);
        if (has_changed && finder->cells[i] == cell)
            note_change(&candidate, frame, before, now);
        candidate.misses += frame->move > 0 && has_changed != (finder->cells[i] == cell);
        before = now;
        while (next < end && next->frame == i)
            next++;
    }
    return candidate;
}

/* Keeps the address for each cell that it follows at least as often as not. */
static void consider(struct finder *finder, const struct sighting *first,
                     const struct sighting *end)
{
    bool is_tried[MOST_SMALL_CELLS] = {false};
    for (const struct sighting *each = first; each < end; each++) {
        int cell = finder->cells[each->frame];
        bool is_as_before = each > first && each[-1].frame + 1 == each->frame &&
                            same_symbol(&each[-1].piece, &each->piece);
        if (finder->frames[each->frame].move == 0 || is_as_before || is_tried[cell])
            continue;
        is_tried[cell] = true;
        struct candidate candidate = follow(finder, cell, first, end);
        if (candidate.changes == 0 || candidate.misses > candidate.changes)
            continue;
        finder->candidates = must_have_room(finder->candidates, finder->candidate_count,
                                            &finder->candidate_capacity, sizeof candidate);
        finder->candidates[finder->candidate_count++] = candidate;
    }
}

static void list_candidates(struct finder *finder, unsigned cut)
{
    finder->count = finder->candidate_count = 0;
    for (finder->frame = 0; finder->frame < finder->frame_count; finder->frame++)
        visit_pieces(value_of(&finder->frames[finder->frame], &(struct json){0}), cut, 0,
                     add_sighting, finder);
    if (finder->count > 0)
        qsort(finder->sightings, finder->count, sizeof *finder->sightings, by_address_and_frame);
    for (size_t start = 0, end = 0; start < finder->count; start = end) {
        const struct sighting *first = &finder->sightings[start];
        while (end < finder->count &&
               !strcmp(finder->sightings[end].piece.address, first->piece.address))
            end++;
        consider(finder, first, finder->sightings + end);
    }
}

/* Gives each cell the surest of its addresses that show these marks. Returns how many have one. */
static int map_cells(struct board_map *map, const struct finder *finder,
                     const struct piece marks[2])
{
    const struct candidate *chosen[MOST_SMALL_CELLS] = {NULL};
    int mapped = 0;
    FOR_EACH_OF (const struct candidate, each, finder->candidates, finder->candidate_count)
        if ((!chosen[each->cell] || each->misses < chosen[each->cell]->misses) &&
            (!each->has_mark[0] || same_symbol(&each->marks[0], &marks[0])) &&
            (!each->has_mark[1] || same_symbol(&each->marks[1], &marks[1])))
            chosen[each->cell] = each;
    for (int cell = 0; cell < map->size.rows * map->size.cols; cell++) {
        map->cells[cell] = chosen[cell] ? chosen[cell]->empty : (struct piece){0};
        mapped += chosen[cell] != NULL;
    }
    memcpy(map->marks, marks, sizeof map->marks);
    return mapped;
}

/* The cell that is read `index`th, once the board is turned or flipped in one of eight ways. */
static int cell_read_at(struct size size, int index, int symmetry)
{
    int row = symmetry & TRANSPOSED ? index % size.rows : index / size.cols;
    int col = symmetry & TRANSPOSED ? index / size.rows : index % size.cols;
    return (symmetry & ROWS_FLIPPED ? size.rows - 1 - row : row) * size.cols +
           (symmetry & COLS_FLIPPED ? size.cols - 1 - col : col);
}

/* Sets `is_transposed`. */
static bool is_drawn_in_order(struct board_map *map)
{
    int count = map->size.rows * map->size.cols, index = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT && index < count; symmetry++) {
        map->is_transposed = symmetry & TRANSPOSED;
        for (index = 1; index < count; index++)
            if (strcmp(map->cells[cell_read_at(map->size, index - 1, symmetry)].address,
                       map->cells[cell_read_at(map->size, index, symmetry)].address) > 0)
                break;
    }
    return index == count;
}

/* Is there an empty cell one step further along the diagonal that ends in the last cell? */
static bool goes_on(const struct board_map *map, const struct finder *finder)
{
    if (map->size.rows < 2 || map->size.cols < 2)
        return false;
    const struct piece *last = &map->cells[cell_total(map->size) - 1];
    const struct piece *previous = last - map->size.cols - 1;
    struct piece next = *last;
    for (size_t i = 0; last->address[i] && previous->address[i]; i++)
        next.address[i] = (char)(2 * last->address[i] - previous->address[i]);
    for (size_t i = 0; i < finder->count; i++)
        if (!strcmp(finder->sightings[i].piece.address, next.address) &&
            same_symbol(&finder->sightings[i].piece, &next))
            return true;
    return false;
}

/* How well a map serves. */
struct fit {
    enum board_finding finding;
    size_t frames_shown;
};

/* Where two marks fill most cells, one that is the same for both players is only part of them. */
static size_t rank_of(struct fit fit)
{
    return fit.finding == BOARD_ABSENT     ? 0
           : fit.finding == BOARD_ONE_MARK ? 1
                                           : 2 + fit.frames_shown;
}

/* Pieces may change with the cells by chance, so a map that misreads most frames is not one. */
static struct fit fit_of(struct board_map *map, const struct finder *finder,
                         const struct piece marks[2])
{
    int cells = map->size.rows * map->size.cols, mapped = map_cells(map, finder, marks);
    bool is_whole = mapped == cells && (!is_text(finder->frames) || is_drawn_in_order(map));
    if (same_symbol(&marks[0], &marks[1]))
        return (struct fit){is_whole ? BOARD_ONE_MARK : BOARD_ABSENT, 0};
    size_t shown = 0;
    for (size_t i = 0; is_whole && i < finder->frame_count; i++)
        shown += board_shows(map, finder->frames[i], finder->frames[i].move + 1);
    return (struct fit){2 * shown > finder->frame_count ? BOARD_FOUND
                        : 2 * mapped > cells            ? BOARD_GARBLED
                                                        : BOARD_ABSENT,
                        shown};
}

/* Tries the marks of each address in turn, until they serve every frame. */
static struct fit find_in_cut(struct board_map *best, struct fit to_beat,
                              const struct finder *finder, struct board_map *map)
{
    for (size_t i = 0; i < finder->candidate_count && to_beat.frames_shown < finder->frame_count;
         i++) {
        const struct candidate *candidate = &finder->candidates[i];
        if (!candidate->has_mark[0] || !candidate->has_mark[1])
            continue;
        struct fit fit = fit_of(map, finder, candidate->marks);
        if (rank_of(fit) > rank_of(to_beat)) {
            to_beat = fit;
            *best = *map;
            best->goes_on = fit.finding == BOARD_FOUND && goes_on(map, finder);
        }
    }
    return to_beat;
}

/* Keeps those of open games. Returns false if none is large enough to hold a board. */
static bool keep_frames(struct finder *finder, struct size size, struct frame *frames, size_t count)
{
    bool is_large_enough = false;
    FOR_EACH_OF (const struct frame, frame, frames, count) {
        const struct event *event = &frame->game->events[frame->move];
        if (!fits(size, frame) || !event_is_played(event) || event->status != STATUS_OPEN)
            continue;
        const struct json *value = value_of(frame, &(struct json){0});
        is_large_enough |= value->span + strlen(value->text) >= cell_total(size);
        finder->cells[finder->frame_count] = event->cell.row * size.cols + event->cell.col;
        frames[finder->frame_count++] = *frame;
    }
    return is_large_enough;
}

enum board_finding board_find(struct board_map *map, struct frame *frames, size_t count)
{
    if (count == 0)
        return BOARD_ABSENT;
    struct finder finder = {frames, must_allocate(count, sizeof(int)), .frame = 0};
    struct board_map *trial = must_allocate(1, sizeof *trial);
    struct fit fit = {BOARD_ABSENT, 0};
    trial->size = board_size(&frames->game->script.setup);
    unsigned cuts = !keep_frames(&finder, trial->size, frames, count) ? 0
                    : is_text(frames)                                 ? CUT_COUNT
                                                                      : CUT_FROM_END;
    for (; trial->cut < cuts && fit.frames_shown < finder.frame_count; trial->cut++) {
        list_candidates(&finder, trial->cut);
        fit = find_in_cut(map, fit, &finder, trial);
    }
    free(trial);
    free(finder.cells);
    free(finder.sightings);
    free(finder.candidates);
    return fit.finding;
}

struct comparison {
    const struct board_map *map;
    const uint8_t *owners;
    int found; /* of the cells that would be wrong if they were missing */
    int mistakes;
    bool has_stranger; /* a cell that is neither empty nor a mark */
};

/* Where both players have one mark, it is player 1's. */
static void compare_piece(void *context, const struct piece *piece)
{
    struct comparison *comparison = context;
    const struct board_map *map = comparison->map;
    for (int cell = 0; cell < map->size.rows * map->size.cols; cell++) {
        const char *address = map->cells[cell].address;
        if (*address != *piece->address || strcmp(address, piece->address) != 0)
            continue;
        int owner = same_symbol(piece, &map->marks[0])   ? 1
                    : same_symbol(piece, &map->marks[1]) ? 2
                                                         : 0;
        comparison->has_stranger |= !owner && !same_symbol(piece, &map->cells[cell]);
        comparison->mistakes += owner != comparison->owners[cell];
        comparison->found += comparison->owners[cell] || *map->cells[cell].symbol;
    }
}

static bool shows_within(const struct board_map *map, const struct frame *frame, size_t moves,
                         int mistakes)
{
    uint8_t owners[MOST_SMALL_CELLS] = {0};
    for (const struct event *event = frame->game->events; moves-- > 0; event++)
        if (event_is_played(event))
            owners[event->cell.row * map->size.cols + event->cell.col] = (uint8_t)event->player;
    int wanted = 0;
    for (int cell = 0; cell < map->size.rows * map->size.cols; cell++)
        wanted += owners[cell] || *map->cells[cell].symbol;
    const struct json *value = value_of(frame, &(struct json){0});
    for (size_t skipped = 0;; skipped++) {
        struct comparison comparison = {map, owners, .found = 0};
        if (!visit_pieces(value, map->cut, skipped, compare_piece, &comparison))
            return false;
        if (comparison.found == wanted && comparison.mistakes <= mistakes &&
            !comparison.has_stranger)
            return true;
    }
}

bool board_shows(const struct board_map *map, struct frame frame, size_t moves)
{
    return fits(map->size, &frame) && shows_within(map, &frame, moves, 0);
}

/* A line that is marked up differs in more than two cells. */
bool board_is_wrong(const struct board_map *map, struct frame frame)
{
    return fits(map->size, &frame) && !shows_within(map, &frame, frame.move + 1, 0) &&
           (frame.game->events[frame.move].status == STATUS_OPEN ||
            shows_within(map, &frame, frame.move + 1, 2));
}
