#include "grade/report/plain.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"

/* In place. The text is followed by a NUL, and may hold others. Returns its new length. */
static size_t strip_sequences(char *text, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0, skipped; i < length; i += GREATER(skipped, 1)) {
        skipped = control_sequence_length(text + i);
        if (skipped == 0)
            text[kept++] = text[i];
    }
    text[kept] = '\0';
    return kept;
}

/* Returns whether it had any. */
static bool make_plain(struct buffer *text)
{
    size_t length = text->length;
    if (length > 0)
        text->length = strip_sequences(buffer_text(text), length);
    return text->length < length;
}

void grade_make_plain(struct grade *grade)
{
    if (make_plain(&grade->reason)) /* they may be all that is wrong with an answer */
        strvec_add(&grade->notes, "What is quoted had terminal colours or controls in it.");
    make_plain(&grade->detail);
    for (size_t i = 0; i < grade->notes.count; i++)
        strip_sequences(grade->notes.items[i], strlen(grade->notes.items[i]));
    for (size_t i = 0; i < grade->group_count; i++) {
        struct ruling *ruling = &grade->groups[i].failure;
        make_plain(&ruling->reason);
        make_plain(&ruling->difference.summary);
        make_plain(&ruling->calls);
        make_plain(&ruling->log);
        if (ruling->is_own_game) /* otherwise --save keeps it as it came */
            make_plain(&ruling->found);
    }
}

/* How much of the word at `text` is a folder of this machine's: one that leads to it, or any. */
static size_t folder_length(const char *text, const char *submission)
{
    size_t length = (size_t)(path_base(submission) - submission);
    if (length > 0 && strncmp(text, submission, length + (submission[length] != '\0')) == 0)
        return length;
    text += length = starts_with(text, "file://") ? strlen("file://") : 0;
    if (text[0] != '/' || !is_letter(text[1]))
        return 0;
    size_t end = strcspn(text, " \n\"'():");
    while (text[end - 1] != '/')
        end--;
    return end > 1 ? length + end : 0;
}

void edit_for_candidate(struct buffer *out, size_t start, const struct report_context *context)
{
    if (!context->is_for_candidate)
        return;
    const struct strvec *paths = &context->candidate->paths;
    char *copy = must_copy(buffer_text(out) + start);
    out->length = start;
    const char *submission = paths->count > 0 ? paths->items[0] : "";
    bool starts_word = true;
    for (const char *text = copy; *text;) {
        size_t skipped = *text == '\033' ? control_sequence_length(text)
                         : starts_word   ? folder_length(text, submission)
                                         : 0;
        starts_word = skipped == 0 && strchr(" \n\"'(=[", *text);
        put_bytes(out, text, skipped == 0 ? 1 : 0);
        text += GREATER(skipped, 1);
    }
    free(copy);
}
