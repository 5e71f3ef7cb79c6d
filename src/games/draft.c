#include "games/draft.h"

#include "base/memory.h"

void draft_start(struct draft *draft, const struct setup *setup)
{
    if (!match_start(&draft->match, setup, false))
        memory_exhausted();
    draft->last = (struct event){.cell = NO_CELL};
    draft->spoilt = false;
}

void draft_free(struct draft *draft)
{
    match_free(&draft->match);
}

bool draft_play(struct draft *draft, struct move move)
{
    draft->spoilt = draft->spoilt || draft->match.move_count == draft->move_limit ||
                    match_apply(&draft->match, &move, 1, &draft->last) == 0 ||
                    draft->last.effect == MOVE_DISPUTED;
    if (draft->last.effect == MOVE_NO_MEMORY)
        memory_exhausted();
    if (!draft->spoilt && draft->emit)
        draft->emit(draft->context, &move);
    return !draft->spoilt;
}

void draft_play_randomly(struct draft *draft, uint64_t count, enum play_style style)
{
    const struct match *match = &draft->match;
    for (; count > 0 && draft_is_open(draft) && match->move_count < draft->move_limit; count--)
        draft_play(draft, match->setup.game->random_move(draft, style));
}

enum status draft_finish(struct draft *draft)
{
    while (match_finish(&draft->match, &draft->last))
        continue;
    return draft->match.status;
}
