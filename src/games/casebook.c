#include "games/casebook.h"

#include <assert.h>

static void record_move(void *script, const struct move *move)
{
    script_append(script, *move);
}

void casebook_open(struct casebook *book, const struct setup *setup, bool fixed, uint64_t seed)
{
    *book = (struct casebook){
        .draft = {.rng = {seed},
                  .move_limit = setup->game->fair_move_limit,
                  .emit = record_move,
                  .context = &book->script},
        .setup = *setup,
        .fixed = fixed,
    };
}

struct script_list casebook_close(struct casebook *book)
{
    draft_free(&book->draft);
    script_free(&book->script);
    return book->cases;
}

struct draft *casebook_begin(struct casebook *book, const int *params)
{
    for (int i = 0; !book->fixed && i < book->setup.game->param_count; i++)
        book->setup.params[i] = params[i];
    book->script.setup = book->setup;
    book->script.count = 0;
    draft_start(&book->draft, &book->setup);
    return &book->draft;
}

void casebook_keep(struct casebook *book)
{
    assert(!book->draft.spoilt);
    script_list_add(&book->cases, &book->script);
}
