/* The pieces of the reports for people, which the other forms quote. */
#ifndef GRADE_REPORT_TEXT_H
#define GRADE_REPORT_TEXT_H

#include "base/escape.h"
#include "grade/report/reason.h"
#include "grade/report/report.h"

#define NO_SANDBOX_NOTE "Graded without a sandbox."

enum { GAP = 2 }; /* between columns */
enum { STATUS_WIDTH = sizeof "not checked" - 1 };

/* The verdict that a requirement is shown as. */
static inline enum verdict item_verdict(const struct item *item)
{
    return item->status == MET ? VERDICT_AC : item->status == NOT_MET ? VERDICT_WA : VERDICT_NG;
}

static inline const char *grade_game(const struct grade *grade)
{
    return grade->exam->selection.name->name;
}

/* Padded to `width`, and in the verdict's colour if colour is wanted. */
void put_colored(struct buffer *out, const struct report_context *context, const char *text,
                 enum verdict verdict, size_t width);

/* At most `width` characters of a text that is safe already. Returns how many it wrote. */
size_t put_clipped(struct buffer *out, const char *text, size_t width);

/* The share of the groups that passed, or `for_none` if it was not graded. */
void put_score(struct buffer *out, const struct grade *grade, const char *for_none);

void put_sandbox_warning(struct buffer *out, const struct report_context *context);

/* `lead`, and then what was not checked. False, with nothing written, if all was. */
bool put_unchecked(struct buffer *out, const char *lead, const struct grade *grade);

/* The verdict, each group's, and the notes. */
void put_summary(struct buffer *out, const struct report_context *context,
                 const struct grade *grade);

/* The game that a group failed on, what went wrong, and how to repeat it. */
void put_failure(struct buffer *out, const struct report_context *context,
                 const struct grade *grade, const struct group_result *result);

/* With its heading. Writes nothing where no command would do it for the report's reader. */
void put_repeat_command(struct buffer *out, const struct report_context *context,
                        const struct grade *grade, const struct group_result *result);

/* The shell words that give the submission to a command, each after a space. */
void put_submission_words(struct buffer *out, const struct report_context *context);

#endif
