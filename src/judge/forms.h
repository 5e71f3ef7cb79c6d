/* The forms in which `play` can write a game. */
#ifndef JUDGE_FORMS_H
#define JUDGE_FORMS_H

#include "base/buffer.h"
#include "judge/replay.h"

/* What a form writes about, and where to. */
struct page {
    struct buffer *out;
    const char *file;
    bool with_filename, color;
    const struct replay *replay; /* NULL for a file that could not be opened */
    uint64_t games_written;
    bool game_is_begun, has_answers;
};

/* A fault may cut a game short anywhere, so `end` can come without `begin`. Any may be NULL. */
struct form {
    void (*begin)(struct page *page);
    void (*step)(struct page *page, const struct step *step);
    void (*end)(struct page *page, const struct fault *fault); /* NULL when there was none */
};

extern const struct form answers_form, status_form, canonical_form, json_form, show_form;

/*
 * Plays and writes the game for which replay_next_game() returned `opening`. Returns the fault that
 * cut it short, or NULL.
 */
const struct fault *form_write_game(const struct form *form, struct page *page,
                                    struct replay *replay, enum read_result opening);

/* For a file that could not be opened. */
void form_write_failure(const struct form *form, struct page *page, const struct fault *fault);

/* Of the game being written; all zeros when nothing is known. */
const struct header *page_header(const struct page *page);

#endif
