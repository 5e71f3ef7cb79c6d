/*
 * What a game is: one `const struct game` of data and callbacks. An engine takes moves and says
 * what each did, as plain data; it does no input or output, never exits, and has no globals.
 */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"
#include "base/rng.h"
#include "games/question.h"

enum {
    MAX_PARAMS = 3,
    MAX_FIELDS = 3,
    MAX_MOVE_WORD = 8, /* bytes of a move written as a word, with its NUL */
    MAX_ANSWER = 32,   /* bytes of an answer, with its newline */
    MAX_DESCRIPTION = 128,
};

#define NO_LIMIT UINT64_MAX

struct casebook;
struct draft;
struct game;

/* A header: a game and its numbers, all within the judge's bounds. Unused numbers are 0. */
struct setup {
    const struct game *game;
    int params[MAX_PARAMS];
};

/* The numbers of a move as they were written; any of them may be out of range. */
struct move {
    int64_t field[MAX_FIELDS];
};

/* A win's value is the winner's number. */
enum status { STATUS_OPEN, STATUS_PLAYER_1_WON, STATUS_PLAYER_2_WON, STATUS_DRAW };

enum effect {
    /* The game goes on after these. */
    MOVE_PLAYED,
    MOVE_DISPUTED, /* played, but versions of the puzzle differ, so a fair case has none */
    MOVE_INVALID,  /* answered without changing anything */
    MOVE_TOO_LATE, /* the same, after the end */
    MOVE_UNUSED,   /* left over: no answer, no change */
    /* These are refusals. */
    MOVE_ILLEGAL,
    MOVE_PAST_LIMIT,
    MOVE_NO_MEMORY,
};

struct cell {
    int row, col;
};

#define NO_CELL ((struct cell){-1, -1})

/* `length` cells from `start`, each `step` from the last. */
struct line {
    struct cell start, step;
    int length;
};

/* What one move did. It must make sense alone: the state has moved on by the end of a batch. */
struct event {
    enum effect effect;
    enum status status; /* after the move */
    int player;
    struct cell cell;   /* where the move was made, or NO_CELL */
    struct line line;   /* the winning line or the squares reached; length 0 for none */
    uint32_t detail;    /* the game's own, for format_answers() and describe_move() */
    const char *reason; /* static; completes "the move ...", for any effect but MOVE_PLAYED */
};

struct square {
    int owner;      /* 0 when empty */
    int64_t height; /* 0 in games without stacks */
};

struct range {
    int64_t min, max;
};

/* One number of the header. */
struct param {
    const char *name;
    struct range judged; /* what the judge accepts */
    struct range fair;   /* what the statement promises */
    struct range small;  /* what is drawn when the number is left out */
};

/* One number of a move, or its only word. */
struct field {
    const char *name, *other_name; /* as a table's column */
    int64_t fair_max; /* when not 0: the statement's bound, and negative values are malformed */
};

enum answer_kind {
    ANSWER_TEXT,    /* a line a move, from format_answers() */
    ANSWER_BOOLEAN, /* a move: did it win? */
    ANSWER_WINNER,  /* a move: the winner's number, or 0 */
    ANSWER_STATUS,  /* one status, at the end of the game */
};

/* A named group of test cases. `tests` says what they test. */
struct group {
    const char *name, *tests;
    void (*build)(struct casebook *book);
    int direction; /* for groups that differ only in this; their book has it */
};

enum play_style {
    PLAY_UNIFORM, /* turns alternate, and every valid move is as likely */
    PLAY_VARIED,  /* whatever else a fair case may hold, too */
};

struct game {
    const char *name, *summary;
    const char *statement; /* Markdown; its ```input blocks are the group `examples` */
    const struct question *question;

    /* The board is `fixed_side` square, else params[0] square, else params[0] x params[1]. */
    int fixed_side;
    int param_count;
    struct param params[MAX_PARAMS];
    int field_count;
    struct field fields[MAX_FIELDS];
    int coordinate_count;   /* how many of a move's numbers, from the first, are rows or columns */
    const char *moves_name; /* the function's last parameter */
    uint64_t fair_move_limit;   /* or NO_LIMIT, where the board is the only one */
    uint64_t judged_move_limit; /* past which moves are MOVE_PAST_LIMIT; 0 for none */

    bool has_stacks;         /* squares have heights, and no line wins */
    bool may_forget_cells;   /* under `assume_valid` it keeps no board */
    bool announces_draws;    /* so a solution must, in whatever form */
    bool takes_bad_attempts; /* a move off the board or on a taken cell is answered, not refused */

    /*
     * Where some moves go one of four ways, and field 2 is 0 for the rest and from 1 for those:
     * what such a move is called, and the ways in order, as a line of an interface spells them.
     */
    const char *directed_verb, *directions;

    enum answer_kind answer_kind;
    const char *answer_form;    /* for people: what an answer looks like */
    const char *answer_pattern; /* ANSWER_TEXT: the same as a shell pattern */

    const struct group *groups; /* `large` last, then a NULL name */

    /* The engine. Its state starts as `state_size` zero bytes. */
    size_t state_size;

    /*
     * Starts a game, reusing the last one's memory, at a cost that no earlier game's size adds to.
     * `assume_valid` lets it skip checks that take memory. False when memory runs out.
     */
    bool (*reset)(void *state, const struct setup *setup, bool assume_valid);

    /*
     * Plays moves in order, writing an event for each. Stops at a refusal, which it also writes and
     * which changes nothing. Returns the number of moves not refused.
     */
    size_t (*apply)(void *state, const struct move *moves, size_t count, struct event *events);

    /* `cell` is on the board. Not to be asked of an engine that has forgotten its cells. */
    struct square (*square)(const void *state, struct cell cell);

    /* A move that is neither refused nor disputed. Only called while the game is open. */
    struct move (*random_move)(struct draft *draft, enum play_style style);

    /* The rest may be NULL. */

    /* Frees what the state points to. */
    void (*destroy)(void *state);

    /* Who would be making this move in an open game. NULL where a move names its own player. */
    int (*mover)(const void *state, const struct move *move);

    /*
     * For a move that was played: completes "move 5 ...", with a NUL. NULL where a move takes a
     * cell, and may complete a line.
     */
    void (*describe_move)(const struct event *event, char text[MAX_DESCRIPTION]);

    /* Makes one automatic move, once the list has ended. False when none is left to make. */
    bool (*finish)(void *state, struct event *event);

    /* Where it plays itself, on 3 x 3 cells: the same game, with cells for moves. */
    const struct game *by_hand;

    /* For a rule between numbers that are each in range: returns the one broken, or NULL. */
    const char *(*check_params)(const int *params);

    /*
     * ANSWER_TEXT: writes a line for each event that is not MOVE_UNUSED, using up to MAX_ANSWER
     * bytes for each, and returns the end. A line holds nothing that JSON would escape.
     */
    char *(*format_answers)(const struct event *events, size_t count, char *out);

    /*
     * For moves that are words. Parsing reads the move that a string starts with, in any case and
     * knowing nothing of the board, and returns its length, or 0.
     */
    size_t (*parse_move)(const char *text, struct move *move);
    void (*format_move)(const struct move *move, char word[MAX_MOVE_WORD]);
    const char *move_form; /* for people: how such a word is written */

    /*
     * One random attempt, on a fresh draft, at a game that ends as wanted (never STATUS_OPEN). The
     * caller looks at the result, and tries again. NULL where random play gets there soon enough.
     */
    void (*build_outcome)(struct draft *draft, enum status wanted);

    /* For games small enough to walk: cases for every position, and every complete game. */
    void (*every_position)(struct casebook *book);
    void (*every_game)(struct casebook *book);
};

static inline int opponent(int player)
{
    return 3 - player;
}

static inline enum status status_won_by(int player)
{
    return player == 1 ? STATUS_PLAYER_1_WON : STATUS_PLAYER_2_WON;
}

/* 0 when nobody has won. */
static inline int status_winner(enum status status)
{
    return status == STATUS_DRAW ? 0 : (int)status;
}

static inline bool event_is_played(const struct event *event)
{
    return event->effect <= MOVE_DISPUTED;
}

/* An attempt that is answered, but changes nothing. */
static inline bool event_is_futile(const struct event *event)
{
    return event->effect == MOVE_INVALID || event->effect == MOVE_TOO_LATE;
}

/* An `apply` made from a function that plays one move, or returns the rule that it breaks. */
static inline size_t apply_each(const char *(*play)(void *, const struct move *, struct event *),
                                void *state, const struct move *moves, size_t count,
                                struct event *events)
{
    for (size_t i = 0; i < count; i++) {
        const char *broken = play(state, &moves[i], &events[i]);
        if (broken) {
            events[i] = (struct event){.effect = MOVE_ILLEGAL, .cell = NO_CELL, .reason = broken};
            return i;
        }
    }
    return count;
}

#define REASON_GAME_OVER "comes after the end of the game"
#define REASON_OFF_BOARD "is off the board"
#define REASON_OCCUPIED "is on an occupied cell"

#endif
