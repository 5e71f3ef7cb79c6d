/* The function that a starter must define, in terms that name no game. */
#ifndef LANGUAGES_STARTER_H
#define LANGUAGES_STARTER_H

#include "base/buffer.h"
#include "base/strvec.h"

enum move_type { MOVES_ARE_WORDS, MOVES_ARE_NUMBERS, MOVES_ARE_TUPLES };
enum answer_type { ANSWERS_ARE_TEXTS, ANSWERS_ARE_BOOLEANS, ANSWERS_ARE_NUMBERS, ANSWER_IS_TEXT };

/* solution(NUMBERS..., MOVES) */
struct starter {
    struct strvec numbers; /* the names of its first parameters, which are whole numbers */
    const char *moves;     /* the name of its last, which is a list */
    struct strvec fields;  /* the names of a move's parts */
    enum move_type move_type;
    enum answer_type answer_type; /* all but the last are lists, with an item a move */
    const char *first_answer;     /* for ANSWER_IS_TEXT: one to return until there is code */
};

/* Writes each name between `before` and `after`. */
void put_each(struct buffer *out, const char *before, const struct strvec *names,
              const char *after);

#endif
