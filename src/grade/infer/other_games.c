/* Plays the other games that a console offers: with the other mark, and after the first. */
#include "grade/infer/consoles.h"

#include <string.h>

#include "grade/execute/console.h"
#include "grade/infer/questions.h"

enum { STARTS_FOR_A_GAME = 100 };

/* A whole game that has been typed as answers, so that the next can be read as the first was. */
struct rematch {
    const struct reading *reading;
    const struct recording *first;
    const char *answers; /* as typed before that game */
    const char *draft;
    const char *offer; /* the last thing that was asked */
};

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

/* The players may have changed places, so only what this game shows can tie a name to one. */
static bool is_played_as_well(struct prober *prober, const char *draft, const struct reading *first)
{
    prober->starts_left = STARTS_FOR_A_GAME;
    struct reading other = read_draft(prober, (struct draft_lines){.text = draft}, "", "");
    if (other.evidence.refused || other.results.misnames_winner ||
        other.evidence.board_finding < first->evidence.board_finding)
        return false;
    if (!other.results.tells_wins || *other.results.unread_lines)
        return other.evidence.board; /* a score may have taken the words of a result */
    return !other.results.wrong && other.results.tells_draws >= first->results.tells_draws;
}

/* What it printed last, if it waits after these answers; else NULL. */
static const char *output_after(struct prober *prober, const char *draft)
{
    prober->starts_left = STARTS_FOR_A_GAME;
    const struct trial *trial = run_to_the_first_move(prober, draft);
    return trial->endings[0] == ENDED_WAITING ? trial->recordings->opening : NULL;
}

/* It may ask the last few of its questions again. NULL if none of that leads to a move. */
static const char *lead_to_a_move(struct prober *prober, const struct rematch *rematch,
                                  const char *draft)
{
    const char *answers = rematch->answers;
    for (const char *again = answers + strlen(answers); again > answers;) {
        while (--again > answers && again[-1] != '\n')
            continue;
        const char *text = FORMAT(prober, "%s%s", draft, as_answers(prober, again));
        const char *output = output_after(prober, text);
        if (output && asks_for_a_move(prober, rematch->first, output))
            return text;
    }
    return NULL;
}

static bool is_an_opening_question(struct prober *prober, const struct recording *game,
                                   const char *output)
{
    for (size_t i = 0; *output && i < game->opening_index; i++)
        if (!strcmp(last_line(prober, output), last_line(prober, game->outputs[i])))
            return true;
    return false;
}

static const char *fault_in_next_game(struct prober *prober, const struct rematch *rematch,
                                      const char *draft)
{
    return !draft || is_played_as_well(prober, draft, rematch->reading)
               ? NULL
               : "its next game does not follow the rules";
}

static const char *fault_after_a_yes(struct prober *prober, const struct rematch *rematch)
{
    static const char *const consents[] = {"y", "Y", "yes"};
    const char *fault = NULL;
    for (size_t i = 0; i < COUNT_OF(consents); i++) {
        const char *draft = FORMAT(prober, "%sanswer \"%s\"\n", rematch->draft, consents[i]);
        const char *output = output_after(prober, draft);
        if (!output)
            continue;
        if (asks_for_a_move(prober, rematch->first, output) ||
            (draft = lead_to_a_move(prober, rematch, draft)))
            return fault_in_next_game(prober, rematch, draft);
        if (has_word(rematch->offer, consents[i]) &&
            strcmp(last_line(prober, output), rematch->offer) == 0)
            fault = "and a yes to another game, it asks again, and begins no game";
    }
    return fault;
}

/* Completes "after a win, ...", or is NULL. A game may follow unasked, or a menu, or a yes. */
static const char *fault_after(struct prober *prober, const struct reading *reading, size_t game)
{
    const struct recording *first = &reading->evidence.trial->recordings[game];
    if (reading->evidence.trial->endings[game] != ENDED_WAITING)
        return NULL;
    struct playthrough no_moves = {.script.setup = first->game->script.setup};
    const char *answers = typed_for(prober, first->plan, &no_moves);
    const char *moves =
        as_answers(prober, typed_for(prober, first->plan, first->game) + strlen(answers));
    struct rematch rematch = {reading, first, answers,
                              FORMAT(prober, "%s%s", reading->draft.text, moves),
                              last_line(prober, recording_last_output(first))};
    if (asks_for_a_move(prober, first, rematch.offer))
        return !output_after(prober, rematch.draft) ||
                       is_played_as_well(prober, rematch.draft, reading)
                   ? NULL
                   : "it asks for more moves, which make no new game";
    if (is_an_opening_question(prober, first, rematch.offer))
        return fault_in_next_game(prober, &rematch,
                                  lead_to_a_move(prober, &rematch, rematch.draft));
    return mentions(rematch.offer, TOPIC_ASKS_YES) ? fault_after_a_yes(prober, &rematch) : NULL;
}

/* The draft with X and O exchanged in its answers. */
static const char *with_other_marks(struct prober *prober, const char *draft)
{
    static const char marks[] = "XOxo";
    char *text = arena_copy(&prober->arena, draft, strlen(draft));
    for (char *at = text; (at = strstr(at, "answer \""));)
        for (at += strlen("answer \""); *at != '\n'; at++) {
            const char *mark =
                strchr("\" ", at[-1]) && strchr("\" ", at[1]) ? strchr(marks, *at) : NULL;
            if (mark)
                *at = marks[(mark - marks) ^ 1];
        }
    return text;
}

/* A question that comes again has refused the mark, which it may only have seemed to offer. */
static const char *fault_with_other_mark(struct prober *prober, const struct reading *reading)
{
    const struct recording *first = reading->evidence.trial->recordings;
    const char *draft = with_other_marks(prober, reading->draft.text);
    if (strcmp(draft, reading->draft.text) == 0)
        return NULL;
    const char *output = output_after(prober, draft);
    if (output && is_an_opening_question(prober, first, output))
        return NULL;
    return is_played_as_well(prober, draft, reading)
               ? NULL
               : "when the other mark is chosen, its game does not follow the rules";
}

void check_other_games(struct prober *prober, struct reading *reading)
{
    if (!reading_is_faultless(reading))
        return;
    const char *fault = fault_with_other_mark(prober, reading);
    /* A draw comes first, and leaves every cell to be cleared. */
    for (size_t game = reading->results.tells_draws ? 0 : WON_GAME; !fault && game <= WON_GAME;
         game++)
        if ((fault = fault_after(prober, reading, game)))
            fault = FORMAT(prober, "after a %s, %s",
                           playthrough_status(&prober->checks.items[game]) == STATUS_DRAW ? "draw"
                                                                                          : "win",
                           fault);
    if (fault)
        leave_unread(&reading->results, "other-games", fault);
}
