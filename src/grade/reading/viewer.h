/* Walks a transcript, pairing what was shown with the move that it is about. */
#ifndef GRADE_READING_VIEWER_H
#define GRADE_READING_VIEWER_H

#include "grade/calls/playthrough.h"
#include "grade/calls/steps.h"
#include "grade/reading/reading.h"

/* A game as it was performed. */
struct recording {
    const struct plan *plan;
    const struct playthrough *game;
    const struct json *steps; /* NULL when its process ended badly */
    struct json_document document;
};

struct viewer {
    size_t index; /* of the event */
    const struct event *event;
    struct turn turn; /* its move is not taken when the solution never got so far */

    enum pace pace;
    const struct playthrough *game;
    struct transcript transcript;
    struct sight whole; /* of a function or a program */
    const struct json *item;
    const char *line;
    struct buffer line_text;
};

void viewer_open(struct viewer *viewer, const struct recording *recording, enum pace pace);

/* False after the last, when the viewer is closed; else it needs viewer_close(). */
bool viewer_next(struct viewer *viewer);
void viewer_close(struct viewer *viewer);

/* Did the solution stop here, with moves still to come? */
static inline bool viewer_is_cut_short(const struct viewer *viewer)
{
    return viewer->pace == PACE_EACH_CALL && viewer->transcript.next >= viewer->transcript.end &&
           (viewer->index + 1 < viewer->game->count || !sight_was_taken(&viewer->turn.move));
}

struct sight viewer_sight(const struct viewer *viewer, int place);

/* How many items a function returned in a list, or how many lines a program printed. */
size_t recording_item_count(const struct recording *recording);

#endif
