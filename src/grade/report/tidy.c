/* Takes out of a grade what is of no use to the reader of its report. */
#include "base/text.h"
#include "grade/report/text.h"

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

/*
 * Drops control sequences, and unless `submission` is NULL, folders. The text is followed by a NUL,
 * and may hold others. Returns its new length.
 */
static size_t edit(char *text, size_t length, const char *submission)
{
    size_t kept = 0;
    bool starts_word = true;
    for (size_t i = 0, skipped; i < length; i += GREATER(skipped, 1)) {
        skipped = control_sequence_length(text + i);
        if (skipped == 0 && submission && starts_word)
            skipped = folder_length(text + i, submission);
        starts_word = skipped == 0 && strchr(" \n\"'(=[", text[i]);
        if (skipped == 0)
            text[kept++] = text[i];
    }
    text[kept] = '\0';
    return kept;
}

static void edit_buffer(struct buffer *text, const char *submission)
{
    text->length = edit(buffer_text(text), text->length, submission);
}

static void edit_quotes(struct grade *grade, const char *submission)
{
    edit_buffer(&grade->reason, submission);
    edit_buffer(&grade->detail, submission);
    for (size_t i = 0; i < grade->notes.count; i++)
        edit(grade->notes.items[i], strlen(grade->notes.items[i]), submission);
    for (size_t i = 0; i < grade->scorecard.count; i++)
        edit_buffer(&grade->scorecard.items[i].evidence, submission);
    for (size_t i = 0; i < grade->group_count; i++) {
        struct ruling *ruling = &grade->groups[i].failure;
        edit_buffer(&ruling->reason, submission);
        edit_buffer(&ruling->difference.summary, submission);
        edit_buffer(&ruling->calls, submission);
        edit_buffer(&ruling->log, submission);
        if (ruling->is_own_game) /* otherwise --save keeps it as it came */
            edit_buffer(&ruling->found, submission);
    }
}

/* A group that does not suit the solution's form is named only if nothing else says why. */
static void list_unchecked_groups(struct grade *grade)
{
    bool is_explained = grade->unchecked.count > 0;
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if ((result->verdict == VERDICT_NG || (result->total == 0 && !is_explained)) &&
            !strvec_contains(&grade->unchecked, result->group->name))
            strvec_add(&grade->unchecked, result->group->name);
    }
}

void grade_tidy(struct grade *grade)
{
    size_t length = grade->reason.length;
    edit_quotes(grade, NULL);
    if (grade->reason.length < length) /* they may be all that is wrong with an answer */
        strvec_add(&grade->notes, "What is quoted had terminal colours or controls in it.");
    if (grade->was_run)
        list_unchecked_groups(grade);
}

void address_candidate(struct report_context *context)
{
    const struct upload *upload = context->candidate->uploads;
    const char *submission = upload ? upload->path : "";
    for (size_t part = 0; !context->is_for_candidate && part < context->part_count; part++) {
        struct grade *grade = context->grades[part];
        edit_quotes(grade, submission);
        edit_buffer(&grade->interface, submission);
        for (size_t i = 0; i < grade->group_count; i++)
            edit_buffer(&grade->groups[i].failure.difference.board, NULL); /* our own colours */
    }
    context->is_for_candidate = true;
}
