/* The cases that `grade` is asked to put, for each part of its question. */
#ifndef CLI_EXAMS_H
#define CLI_EXAMS_H

#include "cli/command.h"
#include "grade/interface/interface.h"
#include "grade/settings.h"

/* All zeros is none. */
struct exams {
    /* What is asked for. */
    struct selection selection;
    struct strvec groups, case_paths;
    struct input_options case_options;
    const char *interface_path; /* or NULL */
    bool thorough;

    /* Filled in by exams_set(). */
    size_t count;
    struct exam of_part[MOST_PARTS];
    struct interface interfaces[MOST_PARTS];
    struct buffer interface_text;
};

/* False once the fault has been reported, and `call` has its status. */
bool exams_set(struct exams *exams, struct invocation *call, const struct settings *settings);
void exams_free(struct exams *exams);

#endif
