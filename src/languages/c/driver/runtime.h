/* What the runtime's files share. README.md in languages/ gives the protocol. */
#ifndef RUNTIME_H
#define RUNTIME_H

#define _GNU_SOURCE

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gridjudge.h"

/* A submission's own `read`, `write` or `fork` would be linked in place of the library's. */
#ifdef __GLIBC__
#define GJ_ALIAS_OF(name) __asm__("__" #name)
#else
#define GJ_ALIAS_OF(name) __asm__(#name)
#endif
ssize_t gj_system_read(int fd, void *into, size_t room) GJ_ALIAS_OF(read);
ssize_t gj_system_write(int fd, const void *data, size_t length) GJ_ALIAS_OF(write);
pid_t gj_system_fork(void) GJ_ALIAS_OF(fork);

enum { GJ_REQUESTS = 3, GJ_REPLIES = 4, GJ_MOST_ARGUMENTS = 12 };

/* Mapped apart from the heap, which a submission may wreck. All zeros is empty. */
struct gj_bytes {
    char *data;
    size_t length, capacity;
};

/* arguments.c */
gj_value gj_lookup(gj_value object, const char *key);
bool gj_text_is(gj_value value, const char *text);

/* replies.c */
extern struct gj_bytes gj_reply;
__attribute__((noreturn)) void gj_fail(const char *what);
void gj_append(struct gj_bytes *bytes, const void *data, size_t length);
void gj_open(const char *opening); /* "[" or "{" */
void gj_close(const char *closing);
void gj_put_bytes(const char *text, size_t length);
void gj_put_pair(const char *key, const char *text);
void gj_rewind_reply(size_t length); /* to between two values, outside any list */
bool gj_write(int fd, const char *data, size_t length);
void gj_send(void);

/* catalog.c */
struct gj_routine {
    const char *kind, *owner, *name, *returns;
    gj_invoker *invoke; /* null when it takes what cannot be given */
    int count;
    struct gj_parameter {
        const char *name, *type;
        bool is_optional;
    } parameters[GJ_MOST_ARGUMENTS];
};

void gj_bind_all(void);
void gj_describe(void);
const struct gj_routine *gj_routine_at(gj_value key);
long long gj_member_value(gj_value enum_key, gj_value name);
void gj_put_field(const char *owner, const void *object, gj_value name);

/* guard.c */
struct gj_raised {
    const char *kind;
    char text[256];
    unsigned line;
};

extern bool gj_is_driver;
extern bool gj_is_spoilt; /* a step was cut short, so the process is in no state to be trusted */
void gj_start_guard(void);
void gj_explain_traps(void); /* in a program, for which the signal alone would say little */
const struct gj_raised *gj_guarded(void (*step)(void)); /* null if all went well */
size_t gj_take_printed(const char **text);

/* games.c */
void gj_adopt_plan(gj_value request);
void gj_play(gj_value steps);

#endif
