/* Games in canonical form. */
#ifndef OUTPUT_CANONICAL_H
#define OUTPUT_CANONICAL_H

#include "base/buffer.h"
#include "games/script.h"

/* These write no newline. `separator` goes between numbers. */
void put_header(struct buffer *out, const struct setup *setup);
void put_params(struct buffer *out, const struct setup *setup, const char *separator);
void put_move(struct buffer *out, const struct game *game, const struct move *move,
              const char *separator);

/* These write whole lines. */
void put_header_line(struct buffer *out, const struct setup *setup);
void put_move_lines(struct buffer *out, const struct game *game, const struct move *moves,
                    size_t count);
void put_script(struct buffer *out, const struct script *script);

/* The header, then the moves as a JSON array, which the reader takes too. No newline. */
void put_script_line(struct buffer *out, const struct script *script);

#endif
