/*
 * The reader: one file of games, in any accepted form, as headers and batches of moves.
 *
 *     while (reader_next_game(reader) == READ_OK)
 *         while (reader_next_moves(reader, &batch) == READ_OK)
 *             ...
 *
 * Memory is constant, but for one record or row. A move is handed over before anything after it, or
 * after its record, is waited for.
 */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "input/selection.h"
#include "input/syntax/fields.h"

enum { BATCH_SIZE = 256, KEY_PARTS = 2, RECENT_IDS = 1024, MAX_DEPTH = 64 };

enum read_result { READ_OK, READ_END, READ_FAULT };

struct input_options {
    const struct selection *preset; /* borrowed; may be NULL */
    bool each_line;                 /* a line's end is a game's; needs a preset */
    bool one_based;                 /* rows and columns are written from 1 */
};

/* What is read without a fault, but perhaps not as it was meant. */
enum note { NOTE_TITLE, NOTE_FROM_ONE, NOTE_JOINED_LINES, NOTE_RETURNING_ID, NOTE_COUNT };

struct header {
    struct setup setup; /* after a fault the game may be NULL, or lack its numbers */
    bool has_params;
    uint64_t line;
    const char *id; /* the file's own name for this game, or NULL */
    bool id_is_number;
};

struct batch {
    size_t count;
    bool names_player; /* then it has one move, and `player` must be the one whose turn it is */
    int64_t player;
    struct move moves[BATCH_SIZE];
    struct place places[BATCH_SIZE];
};

/* A line of words above the first game: a title, or the names of a table's columns. */
struct word_line {
    struct place place; /* NOWHERE when there is none */
    bool is_under_columns;
    int count;
    char words[MAX_FIELDS][32];
};

enum notation {
    NOTATION_TEXT,
    NOTATION_RECORD, /* in these two the moves are one list, whose end is the game's */
    NOTATION_CALLS,
    NOTATION_TABLE, /* and in these they are rows */
    NOTATION_OBJECT_ROWS,
};

/* What the current game has shown so far, for the rules on how moves are laid out. */
struct layout {
    enum notation notation;
    const struct game_name *name; /* in its header, if that is in the file */
    uint64_t move_count;
    uint64_t call_count;
    uint64_t last_move_line;
    uint64_t long_first_line; /* if several words stand on it with no header or bracket */
    struct place header_end;  /* the last token of the header, if it is in the file */
    int list_depth;           /* how many pairs of brackets hold all the moves */
    struct place empty_pair;  /* of brackets, which only a game of no moves may have */
    char *past_same_header;   /* in the source, when the game ended at its own header again */
    bool is_table;
    bool may_have_end_line; /* though the game has ended without one */
    bool has_zero;          /* as a row or a column */
    struct place past_edge; /* the first that is just off the board */
    bool has_long_run;      /* moves of one number have shared a line or a pair of brackets */
    bool is_closed;         /* what follows is a pasted example's output */
};

struct records {
    struct place array;    /* of the '[' that holds them, or NOWHERE */
    uint64_t column;       /* at which the last one started, or 0 */
    uint64_t end;          /* its offset in the source, or 0 while that is unknown */
    struct bookmark moves; /* where its list of them starts */
};

/* A table's row of column names. */
struct table_head {
    char separator;
    size_t count;
    int named_count;
    struct column {
        const char *name;
        size_t index;
    } columns[MOST_NAMES];  /* those that mean something, from the left */
    uint64_t units_line;    /* of a row just under it that holds no move, or 0 */
    struct selection known; /* from -g or a header; all zeros with neither */
};

struct bracket {
    char symbol;
    struct place place;
};

struct reader {
    struct header header;
    struct place notes[NOTE_COUNT]; /* where each first applies, for the caller to tell and clear */

    /* The rest is for the files of this folder. */
    struct input_options options;
    bool is_typed, past_preamble;
    struct word_line title, columns;
    struct layout layout;
    struct records records;
    struct table_head table;
    char row_key[KEY_PARTS][MAX_TOKEN + 1]; /* what the rows of this game share */
    uint64_t recent_keys[RECENT_IDS];       /* hashed */

    struct token token; /* one of lookahead */
    bool has_token;
    enum token_kind previous; /* the last token taken; line ends count only outside brackets */
    int commas;               /* since then */
    int depth, lowest_depth;  /* of brackets: now, and since the last move */

    /* From here on it is mostly buffers, which are not cleared. */
    char id[MAX_TOKEN + 1];
    struct bracket open[MAX_DEPTH];
    struct fields record, row;
    struct lexer lexer;
};

/* The stream is borrowed. */
void reader_open(struct reader *reader, struct stream *stream, struct input_options options);
void reader_close(struct reader *reader);

/* READ_OK leaves the game in `header`. */
enum read_result reader_next_game(struct reader *reader);

/* READ_END is the end of the game. */
enum read_result reader_next_moves(struct reader *reader, struct batch *batch);

/* After a fault, the reader's or the caller's: skips to where the next game starts. */
void reader_recover(struct reader *reader);

/*
 * After a fault on `line` among a game's moves: if they are being typed, drops the rest of that
 * line so that the game can go on, and returns true.
 */
bool reader_resume(struct reader *reader, uint64_t line);

/* A move as the file has it, which under `one_based` is not as it is played. */
struct move reader_as_written(const struct reader *reader, struct move move);

static inline struct fault *reader_fault(struct reader *reader)
{
    return &reader->lexer.fault;
}

/* A few words for a message, returned by value. */
struct phrase {
    char text[96];
};

/* "NAME ROWS COLS K", under the given name. */
struct phrase header_form(const struct game *game, const char *name);

#endif
