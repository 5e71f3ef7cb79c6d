/* The forms in which `play` can write a game. */
#ifndef OUTPUT_FORMS_H
#define OUTPUT_FORMS_H

#include "base/buffer.h"
#include "games/match.h"
#include "games/step.h"

/* What a form writes about, and where to. */
struct writer {
    struct buffer *out;
    const char *file;
    bool with_filename, color;
    void (*report_typed_fault)(void *context, const struct fault *fault); /* may be NULL */
    void *context;

    const struct header *header; /* all zeros when nothing is known */
    const struct match *match;   /* NULL when the game could not begin */
    uint64_t moves_read;         /* by the end, a refused one included */
    uint64_t games_written;
    bool has_answers;
};

/* A fault may cut a game short anywhere, so `end` can come without `begin`. Any may be NULL. */
struct form {
    void (*begin)(struct writer *writer);
    void (*step)(struct writer *writer, const struct step *step);
    void (*end)(struct writer *writer, const struct fault *fault); /* NULL when there was none */
};

extern const struct form answers_form, status_form, canonical_form, json_form, show_form;

#endif
