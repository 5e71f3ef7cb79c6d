/* The parts of the grammar, for each other. Those that return bool set the fault when false. */
#ifndef INPUT_GRAMMAR_H
#define INPUT_GRAMMAR_H

#include "input/reader.h"

/* words.c: what a token is, and what to say when it is not what was wanted. */
bool token_is(const struct token *token, const char *word, char suffix);
bool token_is_label(const struct token *token, const char *name);
bool token_is_moves_label(const struct token *token, const struct game *game);
bool token_starts_example(const struct reader *reader, const struct token *token);
bool token_is_end_line(const struct token *token);
struct phrase current_header_form(const struct reader *reader);
struct phrase move_form(const struct game *game);
struct phrase column_form(const struct game *game);
bool take_number(struct reader *reader, const char *wanted, int64_t *value);
bool refuse_token(struct reader *reader, const char *wanted);

/* header.c */
bool read_header(struct reader *reader, const struct game_name *name);
bool read_preset_header(struct reader *reader, uint64_t line);
bool reread_params(struct reader *reader);

/* prose.c: lines that are neither headers nor moves. */
enum prose { PROSE_NONE, PROSE_SKIPPED, PROSE_FAULT };
enum prose skip_commentary(struct reader *reader);
enum prose skip_preamble_line(struct reader *reader);
enum prose read_columns(struct reader *reader);
bool end_preamble(struct reader *reader);
bool apply_early_columns(struct reader *reader);
bool refuse_headless(struct reader *reader);

/* moves.c: one move, starting at the next token; or a bracket or line end between two. */
bool take_punctuation(struct reader *reader);
bool read_move(struct reader *reader, struct move *move);

/* plain.c: what stands next in canonical form and is already in memory. These never fail. */
size_t read_plain_moves(struct reader *reader, struct move moves[BATCH_SIZE]);
bool comes_to_same_header(struct reader *reader);
bool read_same_header(struct reader *reader); /* the one that the last game came to, if it did */

#endif
