/* What to give a console game before its moves. What a prompt says sets only the costs. */
#ifndef GRADE_INFER_QUESTIONS_H
#define GRADE_INFER_QUESTIONS_H

#include "grade/infer/prober.h"

enum { MOST_GUESSES = 32 };

/* Costs. */
enum { HINTED = 0, LIKELY_GUESS = 2, UNHINTED = 3, AGAINST_THE_PROMPT = 7 };

struct guesses {
    bool is_question, wants_move; /* as the prompt reads */
    size_t count;
    struct guess {
        const char *text; /* as an interface spells it, less the quotes */
        int cost;
        bool is_blind; /* a number that nothing offered, which may change the rules */
    } items[MOST_GUESSES];
};

/* `lines` are the draft's so far, and `prompt` is the last thing that was asked. */
struct guesses guess_answers(struct prober *prober, const char *lines, const char *output,
                             const char *prompt);

/* For a program that printed this, and ended without reading. */
struct guesses guess_arguments(struct prober *prober, const char *output);

/* Types the answers in `lines`, and no move. */
const struct trial *run_to_the_first_move(struct prober *prober, const char *lines);

/* The last line that has words in it. */
const char *last_line(struct prober *prober, const char *output);

/* Does `output` end with the prompt that either player got in that game? */
bool asks_for_a_move(struct prober *prober, const struct recording *game, const char *output);

/* What to type at a question that comes after each move; NULL if this is none. */
const char *answer_between_moves(const char *prompt);

#endif
