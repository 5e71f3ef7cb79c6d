/* The parts of the grammar, for each other. Those that return bool set the fault when false. */
#ifndef INPUT_GRAMMAR_H
#define INPUT_GRAMMAR_H

#include "input/reader.h"

static inline enum read_result result_of(bool well_formed)
{
    return well_formed ? READ_OK : READ_FAULT;
}

static inline void reader_note(struct reader *reader, enum note note, struct place place)
{
    if (!reader->notes[note].line)
        reader->notes[note] = place;
}

#define PLAYER_ADVICE "; write a player as 1 or 2: 1 for whoever moves first, as X usually does"

/* terms.c: what a token is, and what to say when it is not what was wanted. */
bool token_is(const struct token *token, const char *word, char suffix);
bool token_is_label(const struct token *token, const char *name);
bool token_is_moves_label(const struct token *token, const struct game *game);
bool token_starts_example(const struct reader *reader, const struct token *token);
bool token_starts_game(const struct reader *reader, const struct token *token);
bool token_is_end_line(const struct token *token);
struct phrase current_header_form(const struct reader *reader);
struct phrase move_form(const struct game *game);
struct phrase column_form(const struct game *game);
bool is_cell_name(const char *word); /* as on a chessboard: a1 */
const char *advice_on_word(const char *word);
bool take_number(struct reader *reader, const char *wanted, int64_t *value);
bool refuse_token(struct reader *reader, const char *wanted);

/* header.c */
bool read_header(struct reader *reader, const struct game_name *name);
bool read_preset_header(struct reader *reader, uint64_t line);
bool reread_params(struct reader *reader);
bool take_param(struct reader *reader, int *given); /* and adds to `given` */
bool set_param(struct reader *reader, int index, int64_t value, struct place place);
bool check_params(struct reader *reader);

/* prose.c: lines that are neither headers nor moves. */
enum prose { PROSE_NONE, PROSE_SKIPPED, PROSE_FAULT };
enum prose skip_commentary(struct reader *reader);
enum prose skip_preamble_line(struct reader *reader);
enum prose read_columns(struct reader *reader);
bool end_preamble(struct reader *reader, bool has_header);
bool apply_early_columns(struct reader *reader);
bool refuse_headless(struct reader *reader);

/* moves.c: one move, starting at the next token; or a bracket or line end between two. */
bool take_punctuation(struct reader *reader);
bool read_move(struct reader *reader, struct move *move);
bool check_field(struct reader *reader, int index, const struct move *move, struct place place);
bool check_may_move(struct reader *reader, struct place place);
bool check_one_list(struct reader *reader, struct place place);

/* calls.c */
bool token_starts_calls(struct reader *reader, const struct token *token);
bool begin_calls(struct reader *reader); /* at that token */
bool end_calls(struct reader *reader);
bool skip_output_of_calls(struct reader *reader); /* never fails; false if none comes next */

/* counting.c: after each batch that is read, and at a game's end. */
void settle_moves(struct reader *reader, struct batch *batch);
void settle_game(struct reader *reader);

/* plain.c: what stands next in canonical form, and is already in memory. These never fail. */
void read_plain_moves(struct reader *reader, struct batch *batch); /* and sets `past_same_header` */
void read_same_header(struct reader *reader);

#endif
