/* A game as an interviewer asks for it, with the interface left open. */
#ifndef GAMES_QUESTION_H
#define GAMES_QUESTION_H

#include <stdbool.h>

struct event;

/* How a requirement is judged. Each but the last two also needs its groups to pass. */
enum check_kind {
    CHECK_GROUPS,
    CHECK_BOARD,         /* every valid move shows it */
    CHECK_WIN,           /* it is told, with the winner */
    CHECK_DRAW,          /* it is told */
    CHECK_BAD_ATTEMPTS,  /* they change nothing */
    CHECK_TURNS,         /* the caller does not keep them */
    CHECK_TIME,          /* a move takes no longer on a larger board */
    CHECK_MEMORY,        /* it grows with neither the cells nor the moves */
    CHECK_FIRST_VERSION, /* of two, the one that keeps the board */
    CHECK_OWN_TESTS,
    CHECK_RANDOM_PLAYER,
};

struct requirement {
    const char *id, *asks;
    const char *game; /* the part of the question that it belongs to */
    enum check_kind check;
    const char *groups;  /* that it rests on, each between spaces; NULL for all */
    const char *wording; /* for CHECK_WIN: what is to be said, with X for the winner */
};

struct question {
    const char *text;       /* Markdown */
    const char *class_name; /* of its starter */
    const char *move_task;  /* a sentence: what that class's `move` is to do */

    /* Ended by a NULL id. A game that none belongs to has its groups for requirements. */
    const struct requirement *requirements;

    /* Optional: a rule of the statement that the question leaves out, so that it fails nothing. */
    struct {
        bool (*decides)(const struct event *event);
        const char *group, *remark; /* the remark is made if that group fails */
    } unasked;
};

#endif
