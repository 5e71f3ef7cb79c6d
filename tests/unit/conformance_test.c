/* What every registered game must do, whatever its rules. */
#include "games/grid.h"
#include "judge/wording.h"
#include "output/answers.h"
#include "support.h"

#define REQUIRE(condition) \
    if (!(condition)) \
    cr_assert_fail("%s: %s", game->name, #condition)

static void check_event(const struct match *match, const struct event *event, enum status before)
{
    const struct game *game = match->setup.game;
    struct size size = board_size(&match->setup);
    REQUIRE(event->effect <= MOVE_UNUSED && event->effect != MOVE_DISPUTED);
    REQUIRE(event->player == 1 || event->player == 2);
    REQUIRE(event->status == match->status);
    if (!event_is_played(event)) {
        REQUIRE(event->status == before && event->reason);
        return;
    }
    REQUIRE(before == STATUS_OPEN);
    REQUIRE(on_board(size, event->cell.row, event->cell.col));
    for (int i = 0; i < event->line.length; i++) {
        struct cell cell = line_cell(event->line, i);
        REQUIRE(on_board(size, cell.row, cell.col));
        REQUIRE(match_square(match, cell).owner == event->player);
    }
    if (event->reason)
        return;
    REQUIRE(match_square(match, event->cell).owner == event->player);
    REQUIRE(line_contains(event->line, event->cell) == (status_winner(event->status) != 0));
}

static void check_answer(const struct game *game, const struct event *event)
{
    struct buffer answer = {0};
    put_answers(&answer, game, event, 1);
    put_final_answer(&answer, game, event->status);
    REQUIRE(answer.length > 1 && answer.length <= MAX_ANSWER);
    REQUIRE(answer.data[--answer.length] == '\n');
    REQUIRE(is_in_answer_form(game, buffer_text(&answer)));
    buffer_free(&answer);
}

static void check_word(const struct game *game, const struct move *move)
{
    char word[MAX_MOVE_WORD];
    struct move parsed;
    game->format_move(move, word);
    REQUIRE(word_is_move(game, word, &parsed));
    REQUIRE(memcmp(&parsed, move, sizeof parsed) == 0);
}

/* `reused` has played other games, and takes this one as a batch; a new match takes it singly. */
static void check_game(const struct script *script, struct match *reused)
{
    const struct game *game = script->setup.game;
    struct match fresh = {0};
    struct event batched[BATCH_SIZE], event;
    REQUIRE(match_start(&fresh, &script->setup, false));
    REQUIRE(match_start(reused, &script->setup, false));
    REQUIRE(match_apply(reused, script->moves, script->count, batched) == script->count);
    for (size_t i = 0; i < script->count; i++) {
        enum status before = fresh.status;
        REQUIRE(match_apply(&fresh, &script->moves[i], 1, &event) == 1);
        check_event(&fresh, &event, before);
        check_answer(game, &event);
        REQUIRE(event.effect == batched[i].effect && event.status == batched[i].status &&
                event.detail == batched[i].detail && same_cell(event.cell, batched[i].cell));
        if (game->format_move)
            check_word(game, &script->moves[i]);
    }
    while (match_finish(&fresh, &event))
        check_event(&fresh, &event, STATUS_OPEN);
    enum status ending = fresh.status;
    if (ending != STATUS_OPEN && script->count > 0) {
        match_apply(&fresh, script->moves, 1, &event);
        REQUIRE(!event_is_played(&event) && fresh.status == ending);
    }
    match_free(&fresh);
}

Test(conformance, seeded_random_games_keep_the_invariants)
{
    struct rng rng = {1};
    struct match reused = {0};
    FOR_EACH_GAME (entry) {
        int wins = 0;
        for (int i = 0; i < 500; i++) {
            struct script script = random_script(entry, &rng, i % 2 ? PLAY_VARIED : PLAY_UNIFORM);
            check_game(&script, &reused);
            wins += status_winner(reused.status) != 0;
            script_free(&script);
        }
        cr_expect_gt(wins, 50, "%s: random games are seldom won", entry->name);
    }
    match_free(&reused);
}

Test(conformance, the_description_is_complete)
{
    FOR_EACH_GAME (entry) {
        const struct game *game = entry->setup.game;
        REQUIRE(game->summary && game->statement && game->moves_name && game->answer_form);
        REQUIRE((game->param_count == 0) == (game->fixed_side > 0));
        REQUIRE((game->answer_kind == ANSWER_TEXT) ==
                (game->format_answers && game->answer_pattern));
        REQUIRE(!game->parse_move == !game->format_move && !game->parse_move == !game->move_form);
        for (const struct param *p = game->params; p < game->params + game->param_count; p++) {
            REQUIRE(p->judged.min <= p->fair.min && p->fair.min <= p->small.min);
            REQUIRE(p->small.max <= p->fair.max && p->fair.max <= p->judged.max);
        }
        cr_expect_eq(registry_find(game->name), entry);
    }
}
