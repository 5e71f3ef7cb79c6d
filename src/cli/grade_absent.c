/* Built in place of grade.c, grade/ and os/ on systems other than Linux. */
#include <stdlib.h>

#include "cli/command.h"
#include "cli/diagnose.h"
#include "os/keeper.h"

static int run(struct invocation *call)
{
    (void)call;
    complain("this build has no grade, which needs Linux; 'gen --suite' and 'check' work anywhere");
    return CODE_TROUBLE;
}

void keeper_serve(int count, char *const *arguments)
{
    (void)count;
    (void)arguments;
    exit(run(NULL));
}

const struct command grade_command = {.name = "grade", .summary = "(needs Linux)", .run = run};
const struct command review_command = {.name = "review", .summary = "(needs Linux)", .run = run};
