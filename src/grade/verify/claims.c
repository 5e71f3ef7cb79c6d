#include "grade/verify/claims.h"

#include "base/text.h"
#include "grade/execute/shown.h"

struct audit {
    const struct verifier *verifier;
    const struct recording *recording;
    struct occasion at;
    const struct event *event;

    struct buffer text;
    struct json_document document;
    struct violation violation;
};

enum truth { UNASKED, FAILS, HOLDS };

bool text_has(const char *text, const char *part)
{
    for (size_t i = 0;; text++, i = 0) {
        while (part[i] && to_lower(text[i]) == to_lower(part[i]))
            i++;
        if (!part[i] || !*text)
            return !part[i];
    }
}

static bool fail(struct audit *audit, const struct directive *line, const struct expr *place,
                 const char *meaning)
{
    bool is_claim = line && line->keyword >= LINE_WIN && line->keyword <= LINE_OVER;
    audit->violation =
        (struct violation){meaning, NULL, line, place, audit->at.move, is_claim, false};
    return false;
}

static bool miss(struct audit *audit, const struct directive *line, const struct expr *place,
                 const char *meaning)
{
    if (line->keyword <= LINE_WINNER && interface_omits(audit->at.interface, ASPECT_WIN))
        return true; /* it may have told the win in a way that no line knows */
    fail(audit, line, place, meaning);
    audit->violation.is_unsaid = true;
    return false;
}

/* Raising is one way to answer, and leaving is one way to end a game. */
static bool check_raise(struct audit *audit, const struct slot *slot,
                        const struct observation *seen)
{
    bool is_over = audit->event->status != STATUS_OPEN, is_place = slot->line->keyword > LINE_THEN;
    if (!seen->raised || (is_place && observation_raised(seen, " absent ")) ||
        (is_over && observation_raised(seen, " exit ")) ||
        (observation_raised(seen, " own ") && (is_over || slot->line->keyword != LINE_THEN)))
        return true;
    audit->violation = (struct violation){"", seen->raised, slot->line, .move = audit->at.move};
    return false;
}

static bool check_move(struct audit *audit)
{
    const struct plan *plan = audit->recording->plan;
    for (size_t i = plan->move_slot; !plan->program && i < plan->count; i++) {
        const struct slot *slot = &plan->slots[i];
        if (slot->line->keyword == LINE_LOG ||
            (slot->timing == AFTER_LAST_MOVE && !status_winner(audit->event->status)))
            continue;
        if (!check_raise(audit, i == plan->move_slot ? plan_move(plan, &audit->at) : slot,
                         recording_slot(audit->recording, audit->at.move, i)))
            return false;
    }
    const struct observation *reply = recording_reply(audit->recording, audit->at.move);
    if (!event_is_played(audit->event))
        return true;
    if (reply->is_declined || (reply->raised && audit->event->status == STATUS_OPEN))
        return fail(audit, NULL, NULL, "a refusal");
    return reply->value || fail(audit, NULL, NULL, "having stopped");
}

/* A text names a member too, and C has no booleans but 1 and 0. */
static bool is_same_value(const struct json *wanted, const struct json *seen)
{
    if (wanted->kind == JSON_STRING && seen->kind == JSON_OBJECT)
        return (json_member(seen, "member") && !strcmp(json_text(seen, "member"), wanted->text)) ||
               (json_member(seen, "text") && !strcmp(json_text(seen, "text"), wanted->text));
    if (wanted->kind == JSON_BOOLEAN && seen->kind == JSON_NUMBER)
        return strcmp(seen->text, *wanted->text == 't' ? "1" : "0") == 0;
    return values_equal(wanted, seen);
}

static bool is_value(struct audit *audit, const struct expr *value, const struct json *seen)
{
    const struct json *wanted;
    if (value->is_data) {
        put_data_as_json(&audit->text, value, &audit->at);
        wanted = json_parse(&audit->document, audit->text.data, audit->text.length);
    } else {
        wanted = verifier_value(audit->verifier, value, audit->event->player);
    }
    return wanted && is_same_value(wanted, seen);
}

static bool has_text(struct audit *audit, const struct expr *value, const struct observation *seen)
{
    put_data_as_text(&audit->text, value, &audit->at);
    put_char(&audit->text, '\0');
    size_t start = audit->text.length;
    if (seen->value->kind != JSON_STRING && seen->value->kind != JSON_NULL)
        put_value(&audit->text, seen->value);
    const char *part = buffer_text(&audit->text);
    return text_has(seen->value->kind == JSON_STRING ? seen->value->text : part + start, part) ||
           (seen->printed && seen->printed != seen->value->text && text_has(seen->printed, part));
}

/* `place` gets that of the test that held, or else the first. */
static enum truth weigh(struct audit *audit, const struct test *claim, const struct expr **place)
{
    *place = claim ? claim->place : NULL;
    for (const struct test *test = claim; test; test = test->next) {
        struct observation seen = recording_place(audit->recording, audit->at.move, test->place);
        audit->text.length = 0;
        if (!seen.value)
            return UNASKED;
        if ((test->is_has ? has_text(audit, test->value, &seen)
                          : is_value(audit, test->value, seen.value)) != test->is_negated) {
            *place = test->place;
            return HOLDS;
        }
    }
    return FAILS;
}

static bool is_joined_to(const struct directive *line, const struct directive *first)
{
    return line == first ||
           (line->keyword == first->keyword && !line->stands_alone && !first->stands_alone);
}

/* Callers ask about a win first, so a query for a draw may say yes whenever the board is full. */
static bool is_excused(const struct audit *audit, const struct directive *line,
                       const struct expr *place)
{
    return line->keyword == LINE_DRAW && status_winner(audit->event->status) &&
           expr_contains(place, EXPR_CALL, NULL);
}

/* Checks that `first`, with the lines that must hold beside it, says `is_due`. */
static bool check_claim(struct audit *audit, const struct directive *first, bool is_due)
{
    static const char *const meanings[][2] = {
        [LINE_WIN] = {"a win", "no win"},
        [LINE_DRAW] = {"a draw", "no draw"},
        [LINE_OVER] = {"the end of the game", "an open game"}};
    const struct expr *place, *first_place = NULL;
    for (const struct directive *line = first; line; line = line->next) {
        if (!is_joined_to(line, first))
            continue;
        enum truth truth = weigh(audit, line->claims[0], &place);
        if (truth == FAILS && is_due)
            return miss(audit, line, place, meanings[line->keyword][true]);
        if (truth != HOLDS || is_excused(audit, line, place))
            return true;
        first_place = first_place ? first_place : place;
    }
    return is_due || fail(audit, first, first_place, meanings[first->keyword][false]);
}

static bool check_winner(struct audit *audit, const struct directive *line, int winner)
{
    const struct expr *place;
    if (weigh(audit, line->claims[opponent(winner) - 1], &place) == HOLDS)
        return fail(audit, line, place, winner == 1 ? "a win for player 2" : "a win for player 1");
    return weigh(audit, line->claims[winner - 1], &place) != FAILS ||
           miss(audit, line, place, "a win for neither player");
}

/* A false claim says more than a missing one, so those come first. */
static bool check_result(struct audit *audit)
{
    enum status status = audit->event->status;
    int winner = status_winner(status);
    const bool due[] = {[LINE_WIN] = winner != 0,
                        [LINE_DRAW] = status == STATUS_DRAW,
                        [LINE_OVER] = status != STATUS_OPEN};
    for (int is_due = 0; is_due <= (status != STATUS_OPEN); is_due++) {
        bool is_checked[COUNT_OF(due)] = {false};
        INTERFACE_FOR_EACH (line, audit->at.interface) {
            if (line->keyword < LINE_WIN || line->keyword > LINE_OVER ||
                line->keyword == LINE_WINNER || due[line->keyword] != is_due ||
                (is_checked[line->keyword] && !line->stands_alone))
                continue;
            is_checked[line->keyword] |= !line->stands_alone;
            if (!check_claim(audit, line, is_due))
                return false;
        }
    }
    INTERFACE_FOR_EACH (line, audit->at.interface)
        if (winner && line->keyword == LINE_WINNER && !check_winner(audit, line, winner))
            return false;
    return true;
}

static struct frame frame_at(const struct audit *audit, const struct board_place *board,
                             size_t move)
{
    return (struct frame){recording_place(audit->recording, move, board->line->value),
                          audit->at.game, move};
}

/* One that shows the old position at each move, as between two prompts, may end with just that. */
static bool ends_with_old_board(const struct audit *audit, const struct board_place *board)
{
    size_t move = audit->at.move, previous = move;
    while (previous > 0 && !event_is_played(&audit->at.game->events[--previous]))
        continue;
    return audit->event->status != STATUS_OPEN &&
           board_shows(&board->map, frame_at(audit, board, move), move) &&
           board_shows(&board->map, frame_at(audit, board, previous), previous);
}

static bool check_boards(struct audit *audit)
{
    for (const struct board_place *board = audit->verifier->boards; board; board = board->next)
        if (board_is_wrong(&board->map, frame_at(audit, board, audit->at.move)) &&
            !ends_with_old_board(audit, board))
            return fail(audit, board->line, board->line->value, "not the true board");
    return true;
}

/* One call that has all the moves, and raises, has no answer for each. */
static bool has_only_a_last_answer(const struct recording *recording)
{
    const struct plan *plan = recording->plan;
    return !plan_answers_each_move(plan) ||
           (!plan_takes_each_move(plan) &&
            recording_reply(recording, recording->game->count - 1)->raised);
}

struct violation find_violation(const struct verifier *verifier, const struct recording *recording)
{
    const struct plan *plan = recording->plan;
    const struct playthrough *game = recording->game;
    const struct observation *failed = recording_failed_start(recording);
    if (failed)
        return (struct violation){"", failed->raised, plan->slots[failed - recording->start].line,
                                  .move = 0};
    struct audit audit = {verifier, recording, {plan->interface, game, 0}, .event = NULL};
    if (game->count > 0 && has_only_a_last_answer(recording))
        audit.at.move = game->count - 1;
    bool sees_all = audit.at.move == 0;
    for (; audit.at.move < game->count; audit.at.move++) {
        audit.event = &game->events[audit.at.move];
        if (!check_move(&audit))
            break;
        if (event_is_played(audit.event) &&
            (!check_result(&audit) || (sees_all && !check_boards(&audit))))
            break;
    }
    buffer_free(&audit.text);
    json_document_free(&audit.document);
    return audit.violation;
}
