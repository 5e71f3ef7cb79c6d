#include "grade/reading/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/intset.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/reading/cues.h"

/* Ways to say where in a text something stands, so that messages around the board do not move it.
 */
enum { LINES_FROM_END = 1, BY_WORDS = 2, COLUMNS_FROM_END = 4, LAYOUT_COUNT = 8 };

struct piece {
    uint64_t address, symbol;
    const char *text;
    size_t length;
};

struct scanner {
    int layout;
    void (*meet)(void *context, const struct piece *piece);
    void *context;
};

static bool is_in_word(char c)
{
    return c && !strchr(" \t\r\n|,[]()'\"\033", c);
}

/* Returns the piece's length; 0 at the line's end. */
static size_t next_piece(const char **text, int layout)
{
    while (*(*text = skip_escapes(*text)) && **text != '\n' && (layout & BY_WORDS) &&
           !is_in_word(**text))
        ++*text;
    if (!**text || **text == '\n')
        return 0;
    size_t length = 1;
    while (layout & BY_WORDS ? is_in_word((*text)[length]) : utf8_continues((*text)[length]))
        length++;
    return length;
}

/* Returns the end of the line. */
static const char *scan_line(const struct scanner *scanner, uint64_t line, const char *text)
{
    int64_t column = 0;
    size_t length;
    for (const char *rest = text;
         (scanner->layout & COLUMNS_FROM_END) && (length = next_piece(&rest, scanner->layout));
         rest += length)
        column--;
    for (; (length = next_piece(&text, scanner->layout)); text += length, column++)
        if (*text != ' ')
            scanner->meet(scanner->context,
                          &(struct piece){hash_with(line, (uint64_t)column),
                                          hash_text(0, text, length), text, length});
    return text;
}

static void scan_text(const struct scanner *scanner, uint64_t path, const char *text)
{
    int64_t line = 0;
    for (const char *c = text; (scanner->layout & LINES_FROM_END) && *c; c++)
        line -= *c == '\n';
    while (*(text = scan_line(scanner, hash_with(path, (uint64_t)line++), text)))
        text++;
}

static void scan_value(const struct scanner *scanner, uint64_t path, const struct json *value)
{
    uint64_t index = 0;
    size_t length = strlen(value->text);
    if (value->kind == JSON_STRING)
        scan_text(scanner, path, value->text);
    else if (value->kind < JSON_STRING)
        scanner->meet(scanner->context, &(struct piece){path, hash_text(0, value->text, length),
                                                        value->text, length});
    else
        JSON_FOR_EACH (item, value)
            scan_value(scanner,
                       item->key ? hash_text(path, item->key, strlen(item->key))
                                 : hash_with(path, index++),
                       item);
}

static void scan(const struct scanner *scanner, const struct sight *sight)
{
    if (sight->returned)
        scan_value(scanner, 1, sight->returned);
    if (sight->printed)
        scan_text(scanner, 2, sight->printed);
}

struct owners owners_of(const struct setup *setup)
{
    struct size size = board_size(setup);
    int64_t count = (int64_t)size.rows * size.cols;
    return (struct owners){
        .count = count > MOST_MAPPED_CELLS || setup->game->parse_move ? 0 : (int)count};
}

void owners_play(struct owners *owners, const struct setup *setup, const struct event *event)
{
    if (owners->count > 0 && event_is_played(event))
        owners->of[event->cell.row * board_size(setup).cols + event->cell.col] =
            (char)event->player;
}

bool board_is_due(const struct board_map *map, const struct setup *setup, const struct event *event)
{
    return map->is_known && memcmp(map->setup.params, setup->params, sizeof setup->params) == 0 &&
           (map->shows_last_move || event->status == STATUS_OPEN);
}

struct showing {
    const struct board_map *map;
    struct owners owners;
};

static void place_piece(void *context, const struct piece *piece)
{
    struct showing *showing = context;
    const struct board_map *map = showing->map;
    int player = piece->symbol == map->symbols[0] ? 1 : piece->symbol == map->symbols[1] ? 2 : 0;
    for (int cell = 0; player && cell < showing->owners.count; cell++)
        if (map->addresses[cell] == piece->address)
            showing->owners.of[cell] = (char)player;
}

struct owners board_shown(const struct board_map *map, const struct sight *sight)
{
    struct showing showing = {map, owners_of(&map->setup)};
    scan(&(struct scanner){map->layout, place_piece, &showing}, sight);
    return showing.owners;
}

/*
 * Each moment gets a number, and whatever holds at some moments gets the sum of theirs. A piece of
 * the text stands for a player on a cell when the two have the same sum.
 */
struct trace {
    uint64_t address, symbol, sum;
    char word[LONGEST_WORD];
};

struct tracing {
    uint64_t moment;
    uint64_t cell_sums[MOST_MAPPED_CELLS][2];
    struct intset known; /* by address and symbol: a trace's index, from 1 */
    struct trace *traces;
    size_t count, capacity;
};

static void trace_piece(void *context, const struct piece *piece)
{
    struct tracing *tracing = context;
    uint64_t key = hash_with(piece->address, piece->symbol);
    if (!intset_reserve(&tracing->known, 1))
        memory_exhausted();
    if (intset_add(&tracing->known, key, (int)tracing->count + 1)) {
        tracing->traces = must_have_room(tracing->traces, tracing->count, &tracing->capacity,
                                         sizeof *tracing->traces);
        struct trace *trace = &tracing->traces[tracing->count++];
        *trace = (struct trace){.address = piece->address, .symbol = piece->symbol};
        memcpy(trace->word, piece->text, LESSER(piece->length, sizeof trace->word - 1));
    }
    tracing->traces[intset_tag(&tracing->known, key) - 1].sum += tracing->moment;
}

static void trace_game(struct tracing *tracing, const struct board_map *map,
                       const struct recording *recording, enum pace pace)
{
    const struct setup *setup = &recording->game->script.setup;
    struct owners owners = owners_of(setup);
    struct viewer viewer;
    for (viewer_open(&viewer, recording, pace); viewer_next(&viewer);) {
        owners_play(&owners, setup, viewer.event);
        if (!board_is_due(map, setup, viewer.event) || viewer_is_cut_short(&viewer))
            continue;
        tracing->moment = hash_with(tracing->moment, 1);
        for (int cell = 0; cell < owners.count; cell++)
            if (owners.of[cell])
                tracing->cell_sums[cell][owners.of[cell] - 1] += tracing->moment;
        struct sight sight = viewer_sight(&viewer, map->place);
        scan(&(struct scanner){map->layout, trace_piece, tracing}, &sight);
    }
}

static uint64_t sum_at(const struct tracing *tracing, uint64_t address, uint64_t symbol)
{
    int tag = intset_tag(&tracing->known, hash_with(address, symbol));
    return tag ? tracing->traces[tag - 1].sum : 0;
}

static bool map_cell(const struct tracing *tracing, struct board_map *map, int cell)
{
    const uint64_t *sums = tracing->cell_sums[cell];
    for (const struct trace *trace = tracing->traces; trace < tracing->traces + tracing->count;
         trace++) {
        map->addresses[cell] = trace->address;
        if (trace->sum == sums[!sums[0]] &&
            sum_at(tracing, trace->address, map->symbols[0]) == sums[0] &&
            sum_at(tracing, trace->address, map->symbols[1]) == sums[1])
            return true;
    }
    return false;
}

/* The symbols are those of the first cell that both players have held. */
static bool find_symbols(const struct tracing *tracing, struct board_map *map, int cell_count)
{
    const uint64_t(*sums)[2] = tracing->cell_sums;
    while (sums < tracing->cell_sums + cell_count - 1 && !((*sums)[0] && (*sums)[1]))
        sums++;
    const struct trace *end = tracing->traces + tracing->count;
    for (const struct trace *first = tracing->traces; first < end; first++)
        for (const struct trace *second = tracing->traces; first->sum == (*sums)[0] && second < end;
             second++)
            if (second->sum == (*sums)[1] && second->address == first->address) {
                map->symbols[0] = first->symbol;
                map->symbols[1] = second->symbol;
                memcpy(map->names.of[0], first->word, LONGEST_WORD);
                memcpy(map->names.of[1], second->word, LONGEST_WORD);
                return true;
            }
    return false;
}

static bool fits(struct board_map *map, const struct evidence *evidence)
{
    struct tracing tracing = {0};
    int cell_count = owners_of(&map->setup).count;
    if (!intset_clear(&tracing.known))
        memory_exhausted();
    for (size_t i = 0; i < evidence->count; i++)
        trace_game(&tracing, map, &evidence->recordings[i], evidence->pace);
    bool mapped = tracing.count > 0 && find_symbols(&tracing, map, cell_count);
    for (int cell = 0; mapped && cell < cell_count; cell++)
        mapped = map_cell(&tracing, map, cell);
    intset_free(&tracing.known);
    free(tracing.traces);
    return mapped;
}

struct board_map board_map_of(const struct evidence *evidence, int place)
{
    struct board_map map = {true, place, .setup = evidence->recordings->game->script.setup};
    bool can_map = owners_of(&map.setup).count > 0 && evidence->pace != PACE_ONCE;
    for (int attempt = 0; can_map && attempt < 2 * LAYOUT_COUNT; attempt++) {
        map.layout = (attempt % LAYOUT_COUNT) ^ BY_WORDS; /* words first: they may be names */
        map.shows_last_move = attempt < LAYOUT_COUNT;
        if (fits(&map, evidence))
            return map;
    }
    return (struct board_map){0};
}
