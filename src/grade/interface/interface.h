/*
 * An interface: how a solution is built, moved and read. It is a list of lines, which the manual
 * describes under INTERFACES. It is data, and nothing here runs anything.
 */
#ifndef GRADE_INTERFACE_INTERFACE_H
#define GRADE_INTERFACE_INTERFACE_H

#include "base/arena.h"
#include "base/fault.h"
#include "games/game.h"
#include "grade/interface/expr.h"

enum { LARGEST_INTERFACE = 64 << 10, MOST_DIRECTIVES = 100, DEEPEST_EXPR = 24, MOST_DIGITS = 9 };

enum keyword {
    /* Before a game. */
    LINE_NEW,
    LINE_PLAYERS,
    LINE_DIRECTIONS,
    LINE_FIRST,
    LINE_PROGRAM,
    LINE_ARGUMENT,
    LINE_ANSWER,
    /* A move. */
    LINE_VALID,
    LINE_MOVE,
    LINE_DIRECTED, /* spelt as the game's `directed_verb` */
    LINE_MOVES,
    LINE_TYPE,
    LINE_PAUSE,
    LINE_RETRY,
    /* After a move. */
    LINE_THEN,
    LINE_WIN,
    LINE_WINNER,
    LINE_DRAW,
    LINE_OVER,
    LINE_BOARD,
    LINE_LOG,
    /* About the whole. */
    LINE_ANSWERS,
    LINE_EACH,
    LINE_PLAYS,
    LINE_CHOOSES,
    LINE_UNREAD,
    LINE_SKIP,
    LINE_NOTE,
    KEYWORD_COUNT,
};

/* The words that may follow some keywords, in the order of the parser's table. */
enum pause { PAUSE_TAKEN, PAUSE_OUTSIDE, PAUSE_MOVE };
enum retry { RETRY_MOVE, RETRY_LINE, RETRY_START };
enum aspect {
    ASPECT_WIN,
    ASPECT_WINNER,
    ASPECT_DRAW,
    ASPECT_BOARD,
    ASPECT_BAD_ATTEMPTS,
    ASPECT_OUT_OF_TURN,
    ASPECT_LOOP,
    ASPECT_OTHER_GAMES,
    ASPECT_TURNS,
};

/* PLACE is VALUE, or PLACE has VALUE. A claim is a list of these, and holds if any does. */
struct test {
    const struct expr *place, *value;
    bool is_has, is_negated;
    const struct test *next;
};

/* One line. */
struct directive {
    enum keyword keyword;
    bool stands_alone; /* it begins with `also` */
    int number;        /* in its file */
    const char *head, *rest;
    int option;
    const struct expr *value;     /* the first, if it takes several */
    const struct test *claims[2]; /* the second only for `winner`; none for `never` */
    const struct directive *next;
};

/* All zeros is empty. */
struct interface {
    const struct game *game;
    const char *file; /* borrowed; NULL for one that was inferred */
    const struct directive *lines;
    struct arena arena;
};

/* How moves reach the solution. */
enum shape {
    SHAPE_FUNCTION, /* one call has them all */
    SHAPE_CLASS,    /* a call each */
    SHAPE_PROGRAM,  /* a canonical game is its input */
    SHAPE_CONSOLE,  /* they are typed at a terminal */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `line` is being declared */
#define INTERFACE_FOR_EACH(line, interface) \
    for (const struct directive *line = (interface)->lines; line; line = line->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Fills in an empty interface, whose `game` and `file` are set. Free it even after a fault. */
bool interface_parse(struct interface *interface, const char *text, size_t length,
                     struct fault *fault);

/* Has it the lines that grading needs, and none that contradict each other? */
bool interface_check(const struct interface *interface, struct fault *fault);

void interface_free(struct interface *interface);

/* Text that parses to the same interface. */
void put_interface(struct buffer *out, const struct interface *interface);

/* The first such line, or NULL. */
const struct directive *interface_find(const struct interface *interface, enum keyword keyword);
const struct directive *interface_find_option(const struct interface *interface,
                                              enum keyword keyword, int option);

/* The `plays` or `chooses` line of an automated player that has its own chance, or NULL. */
const struct directive *interface_player(const struct interface *interface);

enum shape interface_shape(const struct interface *interface);

/* What a `move` line calls. */
static inline const struct expr *move_call(const struct directive *move)
{
    return move->value->kind == EXPR_SET ? move->value->subject : move->value;
}

/* Is the solution told whose move it is? */
bool interface_passes_player(const struct interface *interface);

/* Does its first `win` line ask whether the player who moved has won? */
bool interface_asks_about_mover(const struct interface *interface);

/* Does an `unread` or a `skip` line set this aside? */
bool interface_omits(const struct interface *interface, enum aspect aspect);

/* Can the solution's own name be written bare? If not, it is written after "game.". */
bool is_free_name(const char *name);
bool is_name(const char *text);

#endif
