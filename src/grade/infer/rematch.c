/* A whole game is typed as answers, so that the next can be read as the first was. */
#include "grade/infer/rematch.h"

#include "grade/execute/console.h"
#include "grade/infer/questions.h"

enum { WON_GAME = 1, STARTS_FOR_A_REMATCH = 100 };

static const char *as_answers(struct prober *prober, const char *typed)
{
    const char *lines = "";
    for (size_t length; *typed; typed += length + 1) {
        length = strcspn(typed, "\n");
        const char *text = quoted(prober, typed, length);
        lines = FORMAT(prober, "%sanswer %s\n", lines, text ? text : "\"\"");
    }
    return lines;
}

static const char *typed_for(struct prober *prober, const struct plan *plan,
                             const struct playthrough *game)
{
    struct buffer typed = {0};
    put_typed_game(&typed, plan, game);
    return arena_take(&prober->arena, &typed);
}

/* Either player may open the second game. */
static bool asks_for_a_move(struct prober *prober, const struct recording *first,
                            const char *output)
{
    const char *prompt = last_line(prober, output), *second = recording_printed(first, 0)->printed;
    return *prompt && (!strcmp(prompt, last_line(prober, first->opening)) ||
                       (second && !strcmp(prompt, last_line(prober, second))));
}

/* It may ask the last few of its questions again. NULL if none of that leads to a move. */
static const char *lead_to_a_move(struct prober *prober, const struct recording *first,
                                  const char *draft)
{
    struct playthrough no_moves = {.script.setup = first->game->script.setup};
    const char *answers = typed_for(prober, first->plan, &no_moves);
    for (const char *again = answers + strlen(answers);; again--) {
        if (again > answers && again[-1] != '\n')
            continue;
        const char *text = FORMAT(prober, "%s%s", draft, as_answers(prober, again));
        const struct trial *trial = run_to_the_first_move(prober, text);
        bool is_waiting = trial->endings[0] == ENDED_WAITING;
        if (is_waiting && asks_for_a_move(prober, first, trial->recordings->opening))
            return text;
        if (again == answers || (!is_waiting && !*again))
            return NULL;
    }
}

/* Who wins is left out, since the players may have changed places. */
static bool is_as_good(const struct reading *second, const struct reading *first)
{
    if (second->evidence.refused || (first->evidence.board && !second->evidence.board))
        return false;
    if (!second->results.tells_wins || *second->results.unread_lines)
        return second->evidence.board; /* a score may have taken the words of a result */
    return !second->results.wrong && second->results.tells_draws >= first->results.tells_draws;
}

/* `draft` types the first game, and a yes to `offer`. */
static bool is_offered_again(struct prober *prober, const char *draft, const char *offer)
{
    const struct trial *trial = run_to_the_first_move(prober, draft);
    return trial->endings[0] == ENDED_WAITING &&
           strcmp(last_line(prober, trial->recordings->opening), offer) == 0;
}

/* NULL if nothing is seen to be wrong. */
static const char *find_fault(struct prober *prober, const struct reading *reading,
                              const char *offer)
{
    static const char *const consents[] = {"y", "Y", "yes"};
    const struct recording *first = &reading->evidence.trial->recordings[WON_GAME];
    struct playthrough no_moves = {.script.setup = first->game->script.setup};
    const char *moves = typed_for(prober, first->plan, first->game) +
                        strlen(typed_for(prober, first->plan, &no_moves));
    bool is_stuck = false;
    for (size_t i = 0; i < COUNT_OF(consents); i++) {
        const char *yes = FORMAT(prober, "%s%sanswer \"%s\"\n", reading->draft.text,
                                 as_answers(prober, moves), consents[i]);
        prober->starts_left = STARTS_FOR_A_REMATCH;
        const char *draft = lead_to_a_move(prober, first, yes);
        if (draft) {
            prober->starts_left = STARTS_FOR_A_REMATCH;
            struct reading second = read_draft(prober, (struct draft_lines){.text = draft}, "", "");
            return is_as_good(&second, reading) ? NULL : "its next game does not follow the rules";
        }
        is_stuck |= has_word(offer, consents[i]) && is_offered_again(prober, yes, offer);
    }
    return is_stuck ? "it asks again, and begins no game" : NULL;
}

void check_rematch(struct prober *prober, struct reading *reading)
{
    const struct trial *trial = reading->evidence.trial;
    const struct recording *first = &trial->recordings[WON_GAME];
    if (!reading_is_faultless(reading) || trial->endings[WON_GAME] != ENDED_WAITING)
        return;
    const char *offer = last_line(prober, first->outputs[first->output_count - 1]);
    const char *fault = mentions(offer, TOPIC_ASKS_YES) ? find_fault(prober, reading, offer) : NULL;
    if (fault)
        leave_unread(&reading->results, "rematch",
                     FORMAT(prober, "after a win, and a yes to another game, %s", fault));
}
