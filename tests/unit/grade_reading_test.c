/* Conventions crossed with mistakes: no right class fails, and no wrong one passes. */
#include <stdlib.h>

#include "grade_model.h"
#include "support.h"

enum { ROUNDS = 4, RIGHT_ONES_A_ROUND = 12 };

static struct conventions draw_conventions(struct rng *rng, const struct selection *selection)
{
    const struct game *game = selection->setup.game;
    struct conventions has = {.building = BUILT_WITH_NUMBERS};
    if (game->param_count == 0 || selection->given > 0)
        has.building = (unsigned)rng_below(rng, game->param_count == 0 ? BUILDINGS : 2);
    has.spelling = (unsigned)rng_below(rng, SPELLINGS);
    has.base = rng_below(rng, 2);
    has.turns = (unsigned)rng_below(rng, TURN_TAKINGS);
    has.marking = has.building == BUILT_WITH_MARKS ? X_O : (unsigned)rng_below(rng, MARKINGS);
    has.result = (unsigned)rng_below(rng, RESULTS);
    has.refusal = (unsigned)rng_below(rng, REFUSALS);
    has.board = (unsigned)rng_below(rng, BOARDS);
    has.hides_fields = rng_one_in(rng, 4) && has.result != SETS_FIELD;
    return has;
}

/* Names of its own are in no known order, unless it is given them or puts them on its board. */
static bool has_known_names(const struct conventions *has)
{
    return has->marking != MEMBERS || has->turns >= PLAYER_LAST || has->board >= RETURNS_BOARD;
}

/* Can this game and these conventions show the mistake at all? */
static bool shows(const struct model *model)
{
    const struct game *game = model->selection->setup.game;
    const struct conventions *has = &model->has;
    switch (model->mistake) {
    case TURN_PASSES_ON_A_REFUSAL:
        return game->fixed_side && has->turns < PLAYER_LAST && has->refusal != HAS_VALIDITY_QUERY;
    case PLAYER_1_IS_CREDITED: /* the same bare number for every win may only mean "won" */
        return has->marking >= X_O && has_known_names(has);
    case LOSER_IS_NAMED:
        return has_known_names(has);
    case DRAW_IS_A_WIN: /* a query that then says yes may only mean "over" */
        return has->result != SAYS_IF_PLAYER_WON;
    case THREE_ALWAYS_WINS:
        return !game->fixed_side;
    case GAPS_ARE_IGNORED:
        return game->param_count > 1;
    case DRAW_WHEN_THE_BOTTOM_IS_FULL:
        return game->field_count == 1;
    case ELSE_IF_BETWEEN_DIAGONALS:
    case SWAPS_ROW_AND_COLUMN:
        return game->param_count <= 1;
    case NO_DRAW:
    case DRAW_BEFORE_WIN:
    case OVERWRITES:
    case NEGATIVE_INDEX_WRAPS:
    case CRASHES_PAST_THE_EDGE:
        return game->fixed_side;
    default:
        return true;
    }
}

static void expect_true_verdict(struct model *model, const struct exam *exam)
{
    struct buffer facts = {0};
    struct puppet puppet = model_puppet(model, &facts);
    struct grade *grade = grade_puppet(&puppet, exam, (struct settings){0});
    const struct conventions *has = &model->has;
    cr_expect((grade->verdict == VERDICT_AC) == (model->mistake <= SWAPS_ROW_AND_COLUMN),
              "%s, mistake %d, conventions %d %d %d %d %d %d %d %d %d: %s\n%s\n%s",
              exam->selection.name->name, model->mistake, has->building, has->spelling, has->base,
              has->turns, has->marking, has->result, has->refusal, has->board, has->hides_fields,
              verdict_name(grade->verdict), grade->reading ? grade->reading : "",
              buffer_text(&grade->reason));
    grade_destroy(grade);
    buffer_free(&facts);
}

/* READING_ROUNDS in the environment asks for a longer search. */
static void cross(const char *game, int rounds)
{
    struct exam exam;
    struct rng rng = {1};
    const char *wanted = getenv("READING_ROUNDS");
    exam_open(&exam, game);
    for (long round = wanted ? strtol(wanted, NULL, 10) : rounds; round > 0; round--) {
        for (int i = -RIGHT_ONES_A_ROUND; i < MISTAKE_COUNT; i++) {
            struct model model = {&exam.selection, draw_conventions(&rng, &exam.selection),
                                  .mistake = (enum mistake)GREATER(i, 0)};
            if (shows(&model))
                expect_true_verdict(&model, &exam);
        }
    }
    suite_free(&exam.suite);
}

Test(reading, three_by_three)
{
    cross("tictactoe", ROUNDS);
}
Test(reading, any_size)
{
    cross("nxn-board", 1);
}
Test(reading, k_in_a_row)
{
    cross("mnk", 1);
}
Test(reading, dropped_pieces)
{
    cross("connect4", 1);
}
