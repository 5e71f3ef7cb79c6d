/* The cases that `grade` is asked to put, for each part of its question. */
#ifndef CLI_EXAMS_H
#define CLI_EXAMS_H

#include "cli/command.h"
#include "grade/interface/interface.h"
#include "grade/settings.h"

struct syllabus {
    struct selection selection;
    struct strvec groups, case_paths;
    struct input_options case_options;
    struct selection case_header; /* their preset, if they have one */
    const char *interface_path;   /* or NULL */
    bool thorough;
};

/* All zeros is none. */
struct exams {
    size_t count;
    struct exam of_part[MOST_PARTS];
    struct interface interfaces[MOST_PARTS];
    struct buffer interface_text;
};

/* False once the fault has been reported, and `call` has its status. */
bool exams_set(struct exams *exams, struct invocation *call, const struct syllabus *syllabus,
               const struct settings *settings);
void exams_free(struct exams *exams);

#endif
