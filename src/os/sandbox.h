/* The bubblewrap command line that puts a keeper in a sandbox. */
#ifndef OS_SANDBOX_H
#define OS_SANDBOX_H

#include <stdbool.h>

#include "base/strvec.h"

/* What can be seen from inside, besides the scratch folder and the system's programs. */
struct view {
    const struct strvec *prefixes; /* of a toolchain: only their programs and libraries; or NULL */
    const struct strvec *programs; /* of its own that lie elsewhere; or NULL */
    const char *const *patterns; /* absolute, or names within each prefix; ended by NULL; or NULL */
    const char *shared;          /* the folder that its submissions share; or NULL */
    const char *folder;          /* the submission's own; or NULL */
    bool folder_is_writable;
    bool whole_system; /* read-only, less the system's sockets */
};

/* Adds the arguments up to and with "--". `program` is what will follow them. */
void sandbox_add_arguments(struct strvec *argv, const struct view *view, const char *scratch,
                           const char *program);

/* From inside: what the writable folders take up, which is memory. */
int64_t sandbox_bytes_held(const char *scratch);

/* What to do about a bubblewrap that is installed, but does not work. */
const char *sandbox_advice(void);

#endif
