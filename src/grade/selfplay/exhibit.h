/* One game that a solution played by itself, held to the rules. */
#ifndef GRADE_SELFPLAY_EXHIBIT_H
#define GRADE_SELFPLAY_EXHIBIT_H

#include "grade/grade.h"
#include "grade/reading/viewer.h"
#include "grade/selfplay/sheet.h"

/* All zeros is empty. */
struct exhibit {
    struct ruling ruling; /* NG when a move had no board of its own */
    char *result;         /* what it returned, if not the boards, as JSON; or NULL */
    char first_mark;
    struct playthrough game;     /* as far as it was legal */
    struct json_document spoken; /* what it said at each move, as a console's steps */
};

/* Rules on the boards in `text`, unless there is a verdict already. `game` takes cells as moves. */
void exhibit_examine(struct exhibit *exhibit, const char *text, const struct style *style,
                     const struct game *game);
void exhibit_free(struct exhibit *exhibit);

#endif
