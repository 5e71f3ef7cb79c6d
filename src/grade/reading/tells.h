/* What one place says of the result, going by the games in which its cues show. */
#ifndef GRADE_READING_TELLS_H
#define GRADE_READING_TELLS_H

#include "grade/reading/evidence.h"

/* A place that tells fewer of the wins than this is a helper that looks at some lines only. */
enum { MOST_WINS_PERCENT = 60 };

/* A tell, and how far it agrees with the rules. */
struct witness {
    struct tell tell;
    game_set wins_told, wins_invented;
    game_set ends_told, ends_invented;
    game_set draws_invented;
    bool wins_by_number;
};

/*
 * A solution with a bug must still be read, so a cue may be missing from some wins, and may show in
 * a few games that are not won.
 */
struct witness witness_of(const struct evidence *evidence, int place);

#endif
