/* The command that shows a failure again. */
#ifndef GRADE_REPORT_REPEAT_H
#define GRADE_REPORT_REPEAT_H

#include "grade/report/report.h"

/* What a command that repeats a failure needs an option for. */
enum repeat_need {
    FOR_VERDICT, /* always */
    FOR_SUITE,   /* to meet the same cases of our own */
    FOR_CUSTOM,  /* to meet the user's cases */
    NEED_COUNT,
};

/* The user's options, as shell words. Set `command` and zero the rest. */
struct repeat_options {
    const char *command; /* as "grade" */
    struct buffer words[NEED_COUNT];
    struct buffer files, file_texts; /* the same options: with paths, and with their contents */
    bool custom_is_gone;             /* the user's cases came from a pipe */
};

/* `value` is NULL for a switch. */
void repeat_add(struct repeat_options *options, enum repeat_need need, const char *name,
                const char *value);

/*
 * For an option that bears on the verdict and names a file, which holds `text`. That stands in for
 * the file where the reader cannot have it: in a candidate's report, or if it was a pipe.
 */
void repeat_add_file(struct repeat_options *options, const char *name, const char *path,
                     const char *text);

/* For the option whose path gives the user's cases. */
void repeat_add_cases(struct repeat_options *options, const char *name, const char *path);
void repeat_options_free(struct repeat_options *options);

/* With its heading. Writes nothing where no command would do it for the report's reader. */
void put_repeat_command(struct buffer *out, const struct report_context *context,
                        const struct grade *grade, const struct group_result *result);

#endif
