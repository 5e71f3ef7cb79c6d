#include "grade/reading/claims.h"

#include <string.h>

#include "base/text.h"
#include "grade/reading/board.h"
#include "grade/reading/winner.h"

struct audit {
    const struct reading *reading;
    const struct recording *recording;
    struct viewer viewer;
    struct cues cues;
    struct owners owners;
    struct slip slip;
};

static bool slip(struct audit *audit, int place, const char *meaning)
{
    audit->slip = (struct slip){meaning, NULL, place, audit->viewer.index, false};
    return false;
}

static bool slip_on_move(struct audit *audit, int place, const char *meaning)
{
    slip(audit, place, meaning);
    audit->slip.is_about_the_move = true;
    return false;
}

/* Raising is one way to answer, and leaving is one way to end a game. */
static bool check_raise(struct audit *audit, const struct sight *sight)
{
    if (!sight->raised || sight_raised(sight, "own") ||
        (sight_raised(sight, "exit") && audit->viewer.event->status != STATUS_OPEN))
        return true;
    audit->slip = (struct slip){"", sight->raised, PLACE_REPLY, audit->viewer.index, false};
    return false;
}

static bool check_move(struct audit *audit)
{
    const struct turn *turn = &audit->viewer.turn;
    const struct event *event = audit->viewer.event;
    if (!check_raise(audit, &turn->move))
        return false;
    if (!event_is_played(event))
        return true;
    if (turn_was_declined(turn))
        return slip_on_move(audit, PLACE_GUARD, "a refusal");
    if (turn->move.raised && event->status == STATUS_OPEN)
        return slip_on_move(audit, PLACE_REPLY, "a refusal");
    if (!sight_was_taken(&turn->move))
        return slip(audit, PLACE_REPLY, "having stopped");
    return check_raise(audit, &turn->pass);
}

/* Beside a win, only its words can tell "a draw" from "the board is full". */
static bool calls_it_a_draw(const struct cues *cues)
{
    for (size_t i = 0; i < cues->count; i++)
        if (cues->items[i].kind == CUE_WORDS &&
            is_among(cues->items[i].word, " draw drawn tie tied "))
            return true;
    return false;
}

/* What the tell wrongly says, or NULL. A win outranks "the board is full". */
static const char *false_claim(const struct tell *tell, const struct cues *cues, enum status status)
{
    bool says_win = tell_shows_win(tell, cues), says_draw = cue_set_shows(&tell->draw, cues);
    bool says_end = cue_set_shows(&tell->end, cues);
    int winner = status_winner(status);
    if (says_win && !winner)
        return "a win";
    if (status == STATUS_OPEN)
        return says_draw ? "a draw" : says_end ? "the end of the game" : NULL;
    if (winner && !says_win && tell_has_wins(tell) && !tell->is_part)
        return says_draw ? "a draw" : "no win";
    if (winner && says_win && player_named(tell, &tell->names, cues) == opponent(winner))
        return winner == 1 ? "a win for player 2" : "a win for player 1";
    if (winner && says_win && says_draw && tell->place == PLACE_PRINT && calls_it_a_draw(cues))
        return "a win and a draw";
    if (!winner && !says_draw && tell->draw.count > 0)
        return "no draw";
    return !says_end && tell->end.count > 0 ? "an open game" : NULL;
}

static bool check_result(struct audit *audit)
{
    const struct reading *reading = audit->reading;
    enum status status = audit->viewer.event->status;
    const struct tell *silent_part = NULL;
    bool a_part_tells = false;
    for (const struct tell *tell = reading->tells; tell < reading->tells + reading->tell_count;
         tell++) {
        struct sight sight = viewer_sight(&audit->viewer, tell->place);
        if (tell->place >= PLACE_ASKS && !sight_was_taken(&sight))
            continue;
        if (!check_raise(audit, &sight))
            return false;
        cues_fill(&audit->cues, &sight);
        const char *meaning = false_claim(tell, &audit->cues, status);
        if (meaning)
            return slip(audit, tell->place, meaning);
        silent_part = tell->is_part && !silent_part ? tell : silent_part;
        a_part_tells |= tell->is_part && tell_shows_win(tell, &audit->cues);
    }
    if (status_winner(status) && silent_part && !a_part_tells)
        return slip(audit, silent_part->place, "no win");
    if (status == STATUS_DRAW && reading->demands_draws && !reading_tells_draws(reading))
        return slip(audit, reading->tells->place, "no draw");
    return true;
}

static bool check_board(struct audit *audit)
{
    const struct board_map *map = &audit->reading->board;
    if (!board_is_due(map, &audit->recording->game->script.setup, audit->viewer.event) ||
        viewer_is_cut_short(&audit->viewer))
        return true;
    struct sight sight = viewer_sight(&audit->viewer, map->place);
    if (!check_raise(audit, &sight))
        return false;
    struct owners shown = board_shown(map, &sight);
    return memcmp(shown.of, audit->owners.of, sizeof shown.of) == 0 ||
           slip_on_move(audit, map->place, "not the true board");
}

struct slip find_slip(const struct reading *reading, const struct recording *recording)
{
    const struct setup *setup = &recording->game->script.setup;
    struct audit audit = {reading, recording, .owners = owners_of(setup)};
    viewer_open(&audit.viewer, recording, reading->pace);
    if (audit.viewer.transcript.opening.raised)
        return (struct slip){"", .raised = audit.viewer.transcript.opening.raised};
    while (!audit.slip.meaning && viewer_next(&audit.viewer)) {
        owners_play(&audit.owners, setup, audit.viewer.event);
        if (check_move(&audit) && !event_is_futile(audit.viewer.event) && check_result(&audit))
            check_board(&audit);
    }
    viewer_close(&audit.viewer);
    cues_free(&audit.cues);
    return audit.slip;
}
