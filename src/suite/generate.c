#include "suite/generate.h"

#include "games/grid.h"
#include "output/canonical.h"

/* Attempts at an outcome stop at whichever comes first, so that the impossible is refused soon. */
enum { MOST_ATTEMPTS = 5000, MOST_WORK = 20000000 };

struct setup draw_setup(const struct selection *selection, struct rng *rng)
{
    struct setup setup = selection->setup;
    const struct game *game = setup.game;
    /* The numbers given may leave room for no small value, but always for some fair one. */
    for (int tries = 0; tries == 0 || (game->check_params && game->check_params(setup.params));
         tries++) {
        for (int i = selection->given; i < game->param_count; i++) {
            const struct param *param = &game->params[i];
            int64_t least = tries < 100 ? param->small.min : param->fair.min;
            setup.params[i] = (int)rng_between(rng, least, param->small.max);
        }
    }
    return setup;
}

/* Plays a random game to see how long it is, then again, stopping somewhere short of its end. */
static void build_open_game(struct draft *draft, const struct setup *setup)
{
    struct draft trial = {.rng = draft->rng, .move_limit = draft->move_limit};
    draft_start(&trial, setup);
    draft_play_randomly(&trial, NO_LIMIT, PLAY_UNIFORM);
    int64_t length = (int64_t)trial.match.move_count;
    if (!draft_is_open(&trial))
        length = rng_between(&trial.rng, length / 2, length - 1);
    draft_play_randomly(draft, (uint64_t)length, PLAY_UNIFORM);
    draft->rng = trial.rng;
    draft_free(&trial);
}

/* All that it does follows from the draft's generator, so it can be done again. */
static bool attempt(struct draft *draft, const struct recipe *recipe, const struct setup *setup)
{
    draft_start(draft, setup);
    if (recipe->has_outcome && recipe->outcome == STATUS_OPEN)
        build_open_game(draft, setup);
    else if (recipe->has_outcome && setup->game->build_outcome)
        setup->game->build_outcome(draft, recipe->outcome);
    else
        draft_play_randomly(draft, NO_LIMIT, PLAY_UNIFORM);
    return !draft->spoilt && draft_finish(draft) == recipe->outcome;
}

/* Tries without writing until an attempt succeeds, and rewinds the generator to its start. */
static bool find_attempt(struct draft *draft, const struct recipe *recipe, struct setup *setup)
{
    uint64_t work = 0;
    for (int i = 0; i < MOST_ATTEMPTS && work < MOST_WORK; i++) {
        *setup = draw_setup(&recipe->selection, &draft->rng);
        struct rng start = draft->rng;
        if (attempt(draft, recipe, setup)) {
            draft->rng = start;
            return true;
        }
        struct size size = board_size(setup);
        uint64_t clearing = (uint64_t)size.rows * (uint64_t)size.cols / 100;
        work += 10 * draft->match.move_count + LESSER(clearing, MOST_WORK / 50);
    }
    return false;
}

struct printer {
    struct buffer *out;
    struct draft *draft;
};

static void print_move(void *context, const struct move *move)
{
    struct printer *printer = context;
    put_move_lines(printer->out, printer->draft->match.setup.game, move, 1);
    printer->draft->spoilt |= printer->out->error != 0;
}

bool generate_game(struct buffer *out, struct draft *draft, const struct recipe *recipe)
{
    struct setup setup;
    draft->move_limit = recipe->move_limit;
    if (!recipe->has_outcome)
        setup = draw_setup(&recipe->selection, &draft->rng);
    else if (!find_attempt(draft, recipe, &setup))
        return false;
    put_header_line(out, &setup);
    struct printer printer = {out, draft};
    draft->emit = print_move;
    draft->context = &printer;
    attempt(draft, recipe, &setup);
    draft->emit = NULL;
    draft->context = NULL;
    return true;
}
