/*
 * The reader: one file of games, in any accepted form, as headers and batches of moves.
 *
 *     while (reader_next_game(reader) == READ_OK)
 *         while (reader_next_moves(reader, &batch) == READ_OK)
 *             ...
 *
 * Memory is constant. A move is handed over before anything after it is waited for.
 */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "games/registry.h"
#include "input/cursor.h"

enum { BATCH_SIZE = 256 };

enum read_result { READ_OK, READ_END, READ_FAULT };

/* A game named apart from its moves, as by --game, with the first `given` of its numbers. */
struct selection {
    const struct game_name *name;
    struct setup setup;
    int given;
};

struct header {
    struct setup setup; /* after a fault the game may be NULL, or lack its numbers */
    bool has_params;
    uint64_t line;
};

/* The first move is at `place`, and each other starts the line after the one before. */
struct batch {
    struct place place;
    size_t count;
    struct move moves[BATCH_SIZE];
};

/* A line of words above the first game: a title, or the names of a table's columns. */
struct wordy_line {
    struct place place; /* NOWHERE when there is none */
    int count;
    char words[MAX_FIELDS][32];
};

/* What the current game has shown so far, for the rules on how moves are laid out. */
struct layout {
    uint64_t move_count;
    uint64_t last_move_line;
    struct place header_end; /* the last token of the header, if it is in the file */
    int list_depth;          /* how many pairs of brackets hold all the moves */
    struct place empty_pair; /* of brackets, which only a game of no moves may have */
    char *past_same_header;  /* in the source, when the game ended at its own header again */
    bool is_table;
    bool has_long_run; /* moves of one number have shared a line or a pair of brackets */
    bool is_closed;    /* what follows is a pasted example's output */
};

struct reader {
    struct header header;
    struct place skipped_title; /* set when titles are skipped, for the caller to note and clear */

    /* The rest is for the files of this folder. */
    const struct selection *preset;
    bool past_preamble;
    struct wordy_line title, columns;
    struct layout layout;
    struct cursor cursor;
};

/* `preset` may be NULL. It and the stream are borrowed. */
void reader_open(struct reader *reader, struct stream *stream, const struct selection *preset);

/* READ_OK leaves the game in `header`. */
enum read_result reader_next_game(struct reader *reader);

/* READ_END is the end of the game. */
enum read_result reader_next_moves(struct reader *reader, struct batch *batch);

/* After a fault, the reader's or the caller's: skips to where the next game starts. */
void reader_recover(struct reader *reader);

static inline struct fault *reader_fault(struct reader *reader)
{
    return &reader->cursor.fault;
}

/* Is `setup` of the selected game, and with its numbers if it has them? */
bool selection_covers(const struct selection *selection, const struct setup *setup);

/* A few words for a message, returned by value. */
struct phrase {
    char text[96];
};

/* "NAME ROWS COLS K", under the given name. */
struct phrase header_form(const struct game *game, const char *name);

/* Reads "GAME [NUMBERS]", as a header is read. */
bool selection_parse(const char *text, struct selection *selection, struct fault *fault);

#endif
