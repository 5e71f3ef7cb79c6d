/* Cases from walking the whole tree of 3 x 3 games. */
#include <stdlib.h>

#include "base/memory.h"
#include "games/casebook.h"
#include "games/tictactoe/position.h"

/* From here on, at least as many moves lead to a position as lead from it. */
enum { LAST_BRANCHING_DEPTH = 5 };

struct walk {
    struct casebook *book;
    int path[CELL_COUNT];
    int depth;
    void (*visit)(struct walk *walk, struct position position);
    uint16_t *tried; /* by board: a bit for each cell that some case has attempted there */
    size_t boards_met;
};

/* Visits the end of each sequence of `depth` moves, and of each game that is shorter. */
static void explore(struct walk *walk, struct position position)
{
    if (position.status != STATUS_OPEN || position.filled == walk->depth) {
        walk->visit(walk, position);
        return;
    }
    for (int index = 0; index < CELL_COUNT; index++) {
        if (board_owner(position.board, index))
            continue;
        struct position next = position;
        struct event event;
        walk->path[position.filled] = index;
        position_play(&next, cell_at_index(index), &event);
        explore(walk, next);
    }
}

static struct draft *draft_path(struct walk *walk, int length)
{
    struct draft *draft = casebook_begin(walk->book, NULL);
    for (int i = 0; i < length; i++)
        draft_play(draft, move_to_index(walk->path[i]));
    return draft;
}

static void try_cell(struct walk *walk, struct draft *draft, int index)
{
    walk->tried[draft->last.detail] |= (uint16_t)(1 << index);
    draft_play(draft, move_to_index(index));
}

/* The first case to reach a board makes the attempts that change nothing there. */
static void try_refused_attempts(struct walk *walk, struct draft *draft)
{
    static const struct move beyond_edges[] = {{{-1, 1}}, {{SIDE, 0}}, {{1, -1}}, {{0, SIDE}}};
    uint32_t board = draft->last.detail;
    if (walk->tried[board])
        return;
    draft_play(draft, beyond_edges[walk->boards_met++ % COUNT_OF(beyond_edges)]);
    for (int index = 0; index < CELL_COUNT; index++)
        if (board_owner(board, index) || !draft_is_open(draft))
            try_cell(walk, draft, index);
}

/* CELL_COUNT if there is none. */
static int first_untried(const struct walk *walk, uint32_t board)
{
    int index = 0;
    while (walk->tried[board] >> index & 1)
        index++;
    return index;
}

/* Each case goes on for as long as it can make a move that no other has made. */
static void keep_untried_moves(struct walk *walk, struct position position)
{
    while (first_untried(walk, position.board) < CELL_COUNT) {
        struct draft *draft = draft_path(walk, position.filled);
        try_refused_attempts(walk, draft);
        for (int index; (index = first_untried(walk, draft->last.detail)) < CELL_COUNT;) {
            try_cell(walk, draft, index);
            try_refused_attempts(walk, draft);
        }
        casebook_keep(walk->book);
        walk->book->cases.items[walk->book->cases.count - 1].lead_in = (size_t)position.filled;
    }
}

/*
 * Shallow positions come first, so that a case starts only for a move that no case which arrives
 * can make. That takes 4,920 cases, and no fewer can do: no game holds two of the 4,560 sixth moves
 * and 360 winning fifth moves.
 */
void tictactoe_every_position(struct casebook *book)
{
    struct walk walk = {.book = book,
                        .visit = keep_untried_moves,
                        .tried = must_allocate((size_t)1 << 2 * CELL_COUNT, sizeof *walk.tried)};
    for (; walk.depth <= LAST_BRANCHING_DEPTH; walk.depth++)
        explore(&walk, (struct position){0});
    free(walk.tried);
}

static void keep_path(struct walk *walk, struct position position)
{
    draft_path(walk, position.filled);
    casebook_keep(walk->book);
}

void tictactoe_every_game(struct casebook *book)
{
    struct walk walk = {.book = book, .depth = CELL_COUNT, .visit = keep_path};
    explore(&walk, (struct position){0});
}
