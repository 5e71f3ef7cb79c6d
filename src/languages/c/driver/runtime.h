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

enum { GJ_REQUESTS = 3, GJ_REPLIES = 4, GJ_MOST_ARGUMENTS = 13 };

/* memory.c */

/* Mapped apart from the heap, which a submission may wreck. All zeros is empty. */
struct bytes {
    char *data;
    size_t length, capacity;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `entry` is being declared */
#define FOR_EACH_ENTRY(tag, entry, table) \
    for (struct tag *entry = (void *)(table).data; \
         (entry) && (char *)(entry) < (table).data + (table).length; (entry)++)
/* NOLINTEND(bugprone-macro-parentheses) */

void gj_append(struct bytes *bytes, const void *data, size_t length);
void *gj_zeroed(size_t size);  /* on the heap, and never freed: see serve.c */
void *gj_keep(void *at);       /* makes what is there last for the game, and returns it */
void gj_release_scratch(void); /* after a step */
void gj_reset_scratch(void);   /* before a game */

/* values.c */

/* A whole number may be in `number`, with no address. A GJ_SCOPE is at a type, or null for all. */
struct value {
    struct gj_type *type;
    void *at;
    long long number; /* or the length of one of the runtime's own lists */
};

struct cursor {
    struct value list, item;
    struct gj_position position;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define FOR_EACH_ITEM(each, of) for (struct cursor each = {.list = (of)}; gj_advance(&(each));)
/* NOLINTEND(bugprone-macro-parentheses) */

extern struct gj_type gj_void, gj_bool, gj_integer, gj_text, gj_json_list, gj_plan_list, gj_scope;

#define GJ_NULL ((struct value){.type = &gj_void})
#define GJ_NUMBER(whole) ((struct value){&gj_integer, .number = (whole)})

static inline bool is_integral(const struct gj_type *type)
{
    return type->kind >= GJ_BOOL && type->kind <= GJ_ENUM;
}

/* Reads a number or a string, and follows what points to an object or holds a value. */
struct value gj_unwrap(struct value value);
void gj_store(void *into, size_t size, long long number);
double gj_read_real(struct value real);
bool gj_is_list(struct value value);
bool gj_advance(struct cursor *cursor); /* through a list, a map or a text */
long gj_length(struct value list);
struct value gj_item(struct value container, struct value key);

/* requests.c: a piece of JSON is the place where it starts. */
const char *gj_first(const char *list); /* these two give null if there is none */
const char *gj_next(const char *item);
struct value gj_decode(const char *json);
struct value gj_take(const char **item); /* decodes it, and moves on to the next */

/* replies.c */
extern struct bytes gj_reply;
__attribute__((noreturn)) void gj_fail(const char *what);
void gj_put_raw(const char *text);
void gj_put_quoted(const char *text, size_t length);
void gj_put_item(const char *json); /* this and the next two write a comma first, if one is due */
void gj_put_integer(long long number);
/* It has only %s, which takes null, or a text that it quotes. */
__attribute__((format(printf, 1, 2))) void gj_put(const char *format, ...);
bool gj_write(int fd, const char *data, size_t length);
void gj_send(void);

/* observe.c */
void gj_put_value(struct value value);

/* catalog.c */
struct routine {
    enum gj_role role;
    const char *file, *key;
    struct gj_type *owner, *result;
    gj_invoker *invoke; /* null when it takes what cannot be given */
    bool takes_object;  /* as a method does; in C, so may one that starts it afresh */
    int count;
    struct parameter {
        const char *name;
        struct gj_type *type;
        enum gj_use use;
        bool is_optional;
        long offset; /* of the field that it sets, in a GJ_IMPLICIT */
    } parameters[GJ_MOST_ARGUMENTS];
};

struct variable {
    enum { GLOBAL, FIELD, MEMBER } storage; /* a class's static variable is global */
    struct gj_type *owner, *type;
    const char *key;
    void *at;
    long offset;
};

extern struct bytes gj_routines, gj_variables;
void gj_bind_all(void);
bool gj_is_called(const struct gj_type *type, const char *key);
bool gj_is_a(const struct gj_type *type, const struct gj_type *ancestor);
void gj_put_bases(const struct gj_type *type);
void *gj_as_base(struct value object, const struct gj_type *ancestor); /* null if it is not one */
bool gj_belongs_to(struct value holder, const struct gj_type *owner);
struct value gj_read_variable(const struct variable *variable, struct value holder);

/* facts.c */
void gj_describe(char *const *passed_over); /* pairs of a file and what it lacks */
void gj_put_names(struct value holder);

/* convert.c */
enum fit { MISFIT, LOOSE_FIT, EXACT_FIT };
enum fit gj_fit(struct value value, struct gj_type *type);
void gj_convert(struct value value, struct gj_type *type, void *into);

/* The address to pass. A value that the routine may change is replaced by what is passed. */
void *gj_argument(struct value *given, const struct parameter *parameter);

/* calls.c */
struct call {
    const struct routine *routine;
    struct value self; /* with no type if it is among those given, and no address until made */
    struct value given[GJ_MOST_ARGUMENTS];
    int count;
};

/*
 * Sets the routine that fits best, of those among `choices` that the receiver has. False if none
 * fits, and the routine is then null if it has none at all.
 */
bool gj_choose(struct call *call, struct value receiver, struct bytes choices);
bool gj_choose_constructor(struct call *call, struct gj_type *type, struct value list);
struct value gj_invoke(struct call *call);

/* guard.c */
extern struct raised {
    const char *kind, *file;
    char text[256];
    unsigned line;
    struct value searched[2]; /* for a name that is absent */
} gj_raised;

extern bool gj_is_driver;
extern bool gj_is_tainted; /* a call was cut short, so the heap cannot be trusted */
void gj_start_guard(void);
bool gj_guarded(void (*step)(void)); /* false if it raised */
size_t gj_take_printed(const char **text);

/* expressions.c */
void gj_compile_plan(const char *list);
struct value gj_evaluate(const char *step);
void gj_forget_variables(void);
bool gj_lacks_game(void); /* it was to be set, and has no value */

/* games.c */
void gj_adopt_plan(const char *request);
/* Adds what it writes to the log to `*logged`. Returns whether this process may play another. */
bool gj_play(const char *steps, size_t *logged);

/* system.c */
void gj_seed(long long seed);
int gj_read_key(void);

#endif
