/* The forms in which `play` writes a game as it goes. */
#ifndef JUDGE_FORMS_H
#define JUDGE_FORMS_H

#include "judge/replay.h"

struct writer;

/* A fault may cut a game short anywhere, so `end` can come without `begin`. Any may be NULL. */
struct form {
    void (*begin)(struct writer *writer);
    void (*step)(struct writer *writer, const struct step *step);
    void (*end)(struct writer *writer, const struct fault *fault); /* NULL when there was none */
};

extern const struct form answers_form, status_form, canonical_form, json_form, show_form;

struct writer {
    const struct form *form;
    struct replay *replay;
    struct buffer *out;
    const char *file;
    bool with_filename, color;
    void (*report_typed_fault)(struct writer *writer, const struct fault *fault);

    const struct match *match;   /* NULL when the game could not begin */
    bool has_games, has_answers; /* written so far: at all, and in this game */
};

/*
 * Plays and writes the game at which replay_next_game() returned `opening`. Returns the fault that
 * cut it short, or NULL.
 */
const struct fault *transcribe_game(struct writer *writer, enum read_result opening);

#endif
