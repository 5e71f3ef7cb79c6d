/* The requirements on what a move takes and shows, judged by the interface's lines. */
#include <fnmatch.h>
#include <stdlib.h>

#include "grade/execute/shown.h"
#include "grade/review/checks.h"
#include "grade/verify/adapt.h"
#include "grade/verify/check_games.h"

#define SOURCE_OF(expr) (int)(expr)->source_length, (expr)->source

/* What a few whole games showed. */
struct sample {
    const struct board_place *board;
    const char *pattern;
    size_t games, last_boards, worded_wins;
    bool hides_a_board, hides_last_board; /* a move showed too little to be one */
};

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; text && *text; text++)
        count += *text != '\n' && (text[1] == '\n' || !text[1]);
    return count;
}

static bool may_show_a_board(const struct recording *recording, size_t move)
{
    const struct observation *reply = recording_reply(recording, move);
    size_t rows = (size_t)board_size(&recording->game->script.setup).rows;
    return count_lines(reply->printed) >= rows ||
           (reply->value &&
            (count_lines(reply->value->text) >= rows || reply->value->span > 2 * rows));
}

/* At the end it may stand beside the result: within a larger value, or on a line with words. */
static bool shows_last_board(const struct recording *recording, struct board_map map)
{
    const struct playthrough *game = recording->game;
    const struct observation *reply = recording_reply(recording, game->count - 1);

    struct json printed = {JSON_STRING, .span = 1, .text = reply->printed ? reply->printed : ""};
    bool is_shown = false;
    for (int pass = 0; pass < 2; pass++, map.cut |= CUT_PROSE_TOO) {
        is_shown |= board_shows(&map, (struct frame){{.value = &printed}, game, 0}, game->count);
        for (size_t i = 0; reply->value && i < reply->value->span; i++)
            is_shown |= board_shows(&map, (struct frame){{.value = reply->value + i}, game, 0},
                                    game->count);
    }
    return is_shown;
}

static bool has_wording(const struct recording *recording, const char *pattern)
{
    struct buffer text = {0};
    for (size_t slot = recording->plan->move_slot; slot < recording->plan->count; slot++) {
        const struct observation *seen =
            recording_slot(recording, recording->game->count - 1, slot);
        put_text(&text, seen->printed ? seen->printed : "");
        if (seen->value)
            put_value(&text, seen->value);
    }
    bool has_it = fnmatch(pattern, buffer_text(&text), 0) == 0;
    buffer_free(&text);
    return has_it;
}

static bool observe(void *context, size_t index, struct recording *recording,
                    struct run_result *run)
{
    struct sample *sample = context;
    const struct playthrough *game = recording->game;
    bool is_shown = sample->board && shows_last_board(recording, sample->board->map);
    sample->games++;
    sample->last_boards += is_shown;
    sample->hides_last_board |= !is_shown && !may_show_a_board(recording, game->count - 1);
    sample->hides_a_board |= !may_show_a_board(recording, 0);
    sample->worded_wins += sample->pattern && has_wording(recording, sample->pattern);
    (void)index;
    return run->usage.ending < OVER_CPU_TIME;
}

/* `board` is the line whose board is looked for at the end, or NULL. */
static struct sample take_sample(const struct subject *subject, const struct interface *interface,
                                 const struct directive *board, const char *pattern)
{
    struct sample sample = {.pattern = pattern};
    struct verifier verifier;
    struct refusal refusal = {0};
    struct check_games games = {0};
    struct request requests[FEW_CHECK_GAMES];
    if (verifier_open(&verifier, subject->build, interface, subject->grade->exam, &refusal))
        check_games_compose(&games, subject->grade->exam);
    for (const struct board_place *each = verifier.boards; board && each; each = each->next)
        sample.board = each->line->value == board->value ? each : sample.board;
    for (size_t i = 0; i < FEW_CHECK_GAMES; i++)
        requests[i] = (struct request){&verifier.plan, &games.items[i]};
    struct executor executor = executor_of(subject->build);
    execute(&executor, requests, LESSER(games.count, FEW_CHECK_GAMES), observe, &sample);
    executor_stop(&executor);
    check_games_free(&games);
    verifier_close(&verifier);
    refusal_free(&refusal);
    return sample;
}

/* A console loop that was not read may show what the class does not. */
static bool is_set_aside(struct item *item, const struct subject *subject, enum aspect aspect)
{
    INTERFACE_FOR_EACH (line, subject->interface)
        if ((line->keyword == LINE_UNREAD || line->keyword == LINE_SKIP) &&
            line->option == (int)aspect)
            return !item_settle(item, NOT_CHECKED, "%s", line->value->text);
    return false;
}

static bool is_the_moves_own(const struct expr *place)
{
    return expr_root(place)->kind >= EXPR_REPLY;
}

static void explain_no_board(struct item *item, const struct directive *line, struct sample sample)
{
    if (!sample.hides_a_board)
        item_settle(item, NOT_CHECKED, "no board could be read in what a move shows");
    else if (line)
        item_settle(item, NOT_MET, "a move neither prints nor returns it; it is only in `%.*s`",
                    SOURCE_OF(line->value));
    else
        item_settle(item, NOT_MET, "a move neither prints nor returns it");
}

void check_board(struct item *item, struct subject *subject)
{
    const struct interface *interface = subject->interface;
    const struct directive *board = interface_find(interface, LINE_BOARD);
    bool is_stated = interface_find(interface, LINE_ANSWERS) != NULL;
    INTERFACE_FOR_EACH (line, interface)
        board = line->keyword == LINE_BOARD && is_the_moves_own(line->value) ? line : board;
    bool is_shown = is_stated || (board && is_the_moves_own(board->value));
    if (is_set_aside(item, subject, ASPECT_BOARD))
        return;
    if (subject->build->settings->outcome_only ||
        (!board && !is_stated && subject->grade->exam->interface)) {
        item_settle(item, NOT_CHECKED, "no board was looked at");
        return;
    }
    bool is_right = (board || is_stated) && check_claims(item, subject, LINE_BIT(LINE_BOARD));
    if (is_stated || (is_shown && !is_right))
        return;
    if (!is_shown)
        item->evidence.length = 0; /* that a hidden board is right is beside the point */
    if (!is_shown && is_set_aside(item, subject, ASPECT_LOOP))
        return;
    struct interface listening = interface_without(interface, LINE_BIT(LINE_WIN));
    struct sample sample = take_sample(subject, &listening, is_shown ? board : NULL, NULL);
    interface_free(&listening);
    if (!is_shown)
        explain_no_board(item, board, sample);
    else if (sample.hides_last_board)
        item_settle(item, NOT_MET, "but the move that ends a game does not show it");
    else if (sample.last_boards < FEW_CHECK_GAMES)
        item_settle(item, NOT_CHECKED, "but none could be read after the move that ends a game");
}

/* NULL if it is printed or returned; else the field that it is in. */
static const struct expr *field_behind(const struct interface *interface, enum keyword keyword)
{
    const struct expr *field = NULL;
    INTERFACE_FOR_EACH (line, interface)
        for (const struct test *test = line->claims[0]; test && line->keyword == keyword;
             test = test->next) {
            if (is_the_moves_own(test->place) || expr_contains(test->place, EXPR_CALL, NULL))
                return NULL;
            field = test->place;
        }
    return field;
}

static void check_winner(struct item *item, const struct subject *subject)
{
    const struct interface *interface = subject->interface;
    const char *wording = item->requirement.wording, *mark = strchr(wording, 'X');
    bool is_named =
        interface_asks_about_mover(interface) ||
        (interface_find(interface, LINE_WINNER) && !field_behind(interface, LINE_WINNER));
    if (is_set_aside(item, subject, ASPECT_WINNER) ||
        (!is_named && is_set_aside(item, subject, ASPECT_LOOP)))
        return;
    char *pattern = text_format("*%.*s*%s*", (int)(mark - wording), wording, mark + 1);
    if (!is_named)
        item_settle(item, subject->grade->exam->interface ? NOT_CHECKED : NOT_MET,
                    "but nothing printed or returned names the winner");
    else if (take_sample(subject, interface, NULL, pattern).worded_wins == 0)
        item_settle(item, MET, "the words are not \"%s\"", wording);
    free(pattern);
}

void check_result(struct item *item, struct subject *subject)
{
    const struct interface *interface = subject->interface;
    bool is_win = item->requirement.check == CHECK_WIN;
    bool is_stated = interface_find(interface, LINE_ANSWERS) != NULL;
    enum keyword keyword = is_win                                 ? LINE_WIN
                           : interface_find(interface, LINE_DRAW) ? LINE_DRAW
                                                                  : LINE_OVER;
    const struct expr *field = field_behind(interface, keyword);
    if (is_set_aside(item, subject, is_win ? ASPECT_WIN : ASPECT_DRAW))
        return;
    if (!is_stated && !interface_find(interface, keyword)) {
        item_settle(item, NOT_CHECKED, "nothing was found that tells it");
        return;
    }
    unsigned claims = LINE_BIT(keyword) | (is_win ? LINE_BIT(LINE_WINNER) : 0);
    if (!check_claims(item, subject, claims) || is_stated)
        return;
    if (field && !is_set_aside(item, subject, ASPECT_LOOP))
        item_settle(item, NOT_MET, "but it is neither printed nor returned, only kept in `%.*s`",
                    SOURCE_OF(field));
    else if (is_win && !field)
        check_winner(item, subject);
}

void check_bad_attempts(struct item *item, struct subject *subject)
{
    const struct directive *valid = interface_find(subject->interface, LINE_VALID);
    if (is_set_aside(item, subject, ASPECT_BAD_ATTEMPTS) ||
        is_set_aside(item, subject, ASPECT_LOOP))
        return;
    bool is_stated = interface_find(subject->interface, LINE_ANSWERS) != NULL;
    if (!is_stated && !tries_bad_attempts(subject->interface, subject->build->settings))
        item_settle(item, NOT_CHECKED, "bad attempts were not tried");
    else if (!is_stated && !(subject->sound_lines & (LINE_BIT(LINE_BOARD) | LINE_BIT(LINE_WIN))))
        item_settle(item, NOT_CHECKED,
                    "neither its board nor its wins can be relied on to show it");
    else if (check_claims(item, subject, subject->sound_lines) && valid)
        item_settle(item, MET, "but only if `%.*s` is asked first", SOURCE_OF(valid->value));
}

/* Does the board go wrong without the calls that follow each move? */
static bool needs_follow_up(const struct subject *subject)
{
    struct interface bare = interface_without(
        subject->interface, LINE_BIT(LINE_THEN) | LINE_BIT(LINE_WIN) | LINE_BIT(LINE_WINNER) |
                                LINE_BIT(LINE_DRAW) | LINE_BIT(LINE_OVER));
    bool fails = group_fails(subject, &bare, GROUP_EXAMPLES);
    interface_free(&bare);
    return fails;
}

void check_turns(struct item *item, struct subject *subject)
{
    const struct interface *interface = subject->interface;
    const struct directive *then = interface_find(interface, LINE_THEN);
    const struct directive *move = interface_find(interface, LINE_MOVE);
    bool has_board = subject->sound_lines & LINE_BIT(LINE_BOARD);
    if (interface_passes_player(interface) && !is_set_aside(item, subject, ASPECT_LOOP))
        item_settle(item, NOT_MET, "the caller passes the player%s%s", move ? ": " : "",
                    move ? move->rest : "");
    else if (item->evidence.length > 0 || is_set_aside(item, subject, ASPECT_TURNS))
        return;
    else if (!has_board && (then || !(subject->sound_lines & LINE_BIT(LINE_WIN))))
        item_settle(item, NOT_CHECKED, "nothing that it shows can be relied on to tell who moved");
    else if (!then || !needs_follow_up(subject))
        item_settle(item, MET, "the caller passes no player");
    else if (!is_set_aside(item, subject, ASPECT_LOOP))
        item_settle(item, NOT_MET, "the caller must call `%s` after each move", then->rest);
}
