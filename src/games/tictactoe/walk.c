/* Cases from walking the whole tree of 3 x 3 games. */
#include <stdlib.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "games/casebook.h"
#include "games/tictactoe/cases.h"
#include "games/tictactoe/position.h"

struct walk {
    struct casebook *book;
    int path[CELL_COUNT];
    bool *visited; /* by board; NULL to follow every path to its end */
    bool *probed;  /* by board: has some case made the invalid attempts here? */
};

/* Every attempt that changes nothing: each edge, and each cell that cannot be played. */
static void probe(struct walk *walk)
{
    static const struct move beyond_edges[] = {{{-1, 1}}, {{SIDE, 0}}, {{1, -1}}, {{0, SIDE}}};
    struct draft *draft = &walk->book->draft;
    uint32_t board = draft->last.detail;
    if (!walk->probed || walk->probed[board])
        return;
    walk->probed[board] = true;
    for (size_t i = 0; i < COUNT_OF(beyond_edges); i++)
        draft_play(draft, beyond_edges[i]);
    for (int index = 0; index < CELL_COUNT; index++)
        if (board_owner(board, index) || !draft_is_open(draft))
            draft_play(draft, move_to_index(index));
}

static void keep_path(struct walk *walk, int length)
{
    struct draft *draft = casebook_begin(walk->book, NULL);
    for (int i = 0; i < length; i++) {
        probe(walk);
        draft_play(draft, move_to_index(walk->path[i]));
    }
    probe(walk);
    casebook_keep(walk->book);
}

static void explore(struct walk *walk, struct position position)
{
    if (position.status != STATUS_OPEN || (walk->visited && walk->visited[position.board])) {
        keep_path(walk, position.filled);
        return;
    }
    if (walk->visited)
        walk->visited[position.board] = true;
    for (int index = 0; index < CELL_COUNT; index++) {
        if (board_owner(position.board, index))
            continue;
        struct position next = position;
        struct event event;
        walk->path[position.filled] = index;
        position_play(&next, index, &event);
        explore(walk, next);
    }
}

void tictactoe_every_position(struct casebook *book)
{
    size_t boards = (size_t)1 << (2 * CELL_COUNT);
    struct walk walk = {.book = book,
                        .visited = must_allocate(boards, sizeof(bool)),
                        .probed = must_allocate(boards, sizeof(bool))};
    explore(&walk, (struct position){0});
    free(walk.visited);
    free(walk.probed);
}

void tictactoe_every_game(struct casebook *book)
{
    explore(&(struct walk){.book = book}, (struct position){0});
}
