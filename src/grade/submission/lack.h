/* What a submission needs and does not have, which is never its author's fault. */
#ifndef GRADE_SUBMISSION_LACK_H
#define GRADE_SUBMISSION_LACK_H

#include "grade/submission/files.h"
#include "os/runner.h"

/* Says that it needs `name`: a package, or a file that lies beside the one given. */
void put_lack(struct buffer *out, const struct files *files, const char *name);

/* Says so, if a compiler's message is about a name that is also that of a source beside it. */
bool put_lack_behind_error(struct buffer *out, const struct files *files, const char *message);

/* Says so, if what a failed run printed or raised shows that the sandbox kept something from it. */
bool put_lack_in_sandbox(struct buffer *out, const struct site *site, const char *message);

#endif
