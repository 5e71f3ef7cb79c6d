/* What a program in the sandbox may reach. There is one policy, and two ways to enforce it. */
#ifndef OS_SANDBOX_H
#define OS_SANDBOX_H

#include "base/strvec.h"

enum sandbox_kind { NO_SANDBOX, BUBBLEWRAP, LANDLOCK };

/* The one that this machine has. All zeros is none. */
struct sandbox {
    enum sandbox_kind kind;
    char *bubblewrap; /* its path */
    int landlock_abi;
    const struct strvec *allowed; /* the user lets every program read these; or NULL */
};

/* What one program may read, besides the system's programs. Any member may be NULL. */
struct view {
    const struct strvec *toolchain;
    const struct strvec *named; /* by a command */
    const char *shared;         /* the folder that a language's submissions share */
    const char *folder;         /* the submission's own */
    bool folder_is_writable;
};

/* Paths are absolute, and each stands for all that is beneath it. What is readable may be run. */
struct policy {
    enum sandbox_kind kind;
    int landlock_abi;
    bool has_sockets;     /* Unix sockets, since no socket file of another's is within reach */
    const char *scratch;  /* writable, and emptied after each run */
    const char *writable; /* or "" */
    struct strvec readable;
};

/* Free `readable` afterwards. */
struct policy sandbox_policy(const struct sandbox *sandbox, const struct view *view,
                             const char *scratch);

/* Adds whatever matches a shell pattern. `folder` is taken literally, and may be "". */
void sandbox_add_matches(struct strvec *paths, const char *folder, const char *pattern);

/* Adds the programs and libraries under a prefix such as /usr/local. */
void sandbox_add_installation(struct strvec *paths, const char *prefix);

/* From inside: what the files that a run has written take up. It stops counting past `most`. */
int64_t sandbox_bytes_written(const struct policy *policy, int64_t most);

#endif
