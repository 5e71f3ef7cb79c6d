/*
 * How glue tells the runtime what a submission defines. It is read after the submission, so it
 * includes nothing, and each name has a prefix.
 */
#ifndef GRIDJUDGE_H
#define GRIDJUDGE_H

#ifdef __cplusplus
extern "C" {
#endif

/* Glue takes longer to compile than to run. */
#ifdef __clang__
#define GJ_UNOPTIMIZED __attribute__((optnone))
#else
#define GJ_UNOPTIMIZED __attribute__((optimize("O0")))
#endif

enum gj_kind {
    GJ_OTHER,
    GJ_VOID,
    GJ_BOOL,
    GJ_CHAR,
    GJ_INT,
    GJ_UNSIGNED,
    GJ_ENUM,
    GJ_REAL,
    GJ_CLASS,
    GJ_C_STRING,
    GJ_POINTER,
    GJ_ARRAY,
    /* The library of C++, which is reached through a type's functions. */
    GJ_STRING,
    GJ_OPTIONAL,
    GJ_SMART_POINTER,
    GJ_TUPLE,
    GJ_LIST,
    GJ_MAP,
    /* The runtime's own values. */
    GJ_TEXT,
    GJ_JSON_LIST,
    GJ_PLAN_LIST,
    GJ_SCOPE,
};

/* A place among a container's items. It starts as zeros, but for `type`. */
struct gj_position {
    long index;
    struct gj_type *type;    /* of the item; only a tuple changes it */
    const char *iterator[6]; /* room for one of C++ */
};

struct gj_type {
    enum gj_kind kind;
    unsigned long size;
    struct gj_type *item; /* what it holds, or points to */
    long count;           /* of an array or a tuple; 0 if only a call settles it */
    const char *key;      /* of the submission's own classes and enums */
    int is_plain;         /* a class that can be copied byte by byte */

    /* The item at a position, or null after the last. A string's only item is all its text. */
    void *(*read)(void *container, struct gj_position *position);

    /* Null where it cannot be made. `from` is a text, an item or an object to copy, or null. */
    void (*make)(void *into, void *from);
    void (*add)(void *list, void *item);
    void (*destroy)(void *object);
};

/* Each gives the same type whenever it is asked the same. */
struct gj_type *gj_basic(enum gj_kind kind, unsigned long size);
struct gj_type *gj_pointer(struct gj_type *item);
struct gj_type *gj_array(struct gj_type *item, long count);
struct gj_type *gj_named(enum gj_kind kind, const char *key, unsigned long size); /* 0: unknown */

enum gj_role {
    GJ_FUNCTION,
    GJ_METHOD,
    GJ_FACTORY,     /* a constructor that returns the object */
    GJ_INITIALIZER, /* one that is given zeroed memory, as GJ_SELF */
    GJ_IMPLICIT,    /* the same, for a struct of C, whose fields may then be set in order */
};

enum gj_use {
    /* What a plan gives. */
    GJ_READ,
    GJ_CHANGED, /* a reference, through which it may be changed or kept */
    GJ_MOVED,   /* the routine needs an object of its own */
    GJ_COUNTED, /* a list, which the parameters below describe */
    GJ_SELF,
    /* What the runtime adds, for C. */
    GJ_LENGTH,
    GJ_ROW_LENGTHS,
    GJ_WIDTH,
    GJ_RESULT_LENGTH,
    GJ_RESULTS,
};

/* Takes the address of each argument, and returns that of the result. */
typedef void *gj_invoker(void **arguments, int count);

void gj_register(void (*bind)(void));
void gj_add_routine(enum gj_role role, const char *file, struct gj_type *owner, const char *key,
                    struct gj_type *result, gj_invoker *invoke);
void gj_add_parameter(const char *name, struct gj_type *type, enum gj_use use, int is_optional);
void gj_add_base(struct gj_type *type, struct gj_type *base, void *(*convert)(void *object));
void gj_add_field(struct gj_type *owner, const char *key, struct gj_type *type, long offset);
void gj_add_variable(struct gj_type *owner, const char *key, struct gj_type *type, void *at);
void gj_add_member(struct gj_type *type, const char *key, long long number);

/* Zeroed memory that lasts for the step, or for the game if the step keeps a value. */
void *gj_scratch(unsigned long size);
void gj_destroy_later(void (*destroy)(void *object), void *object);

/* For a language's support. gj_raise() leaves the step at once; gj_note_raise() only records. */
__attribute__((noreturn, format(printf, 2, 3))) void gj_raise(const char *kind, const char *format,
                                                              ...);
void gj_note_raise(const char *kind, const char *text);
void gj_capture(const char *text, unsigned long length);
unsigned gj_entropy(void);

/* Support may define these: to redirect its streams, and to catch its exceptions. */
void gj_start_support(void);
void gj_attempt(void (*step)(void));

#ifdef __cplusplus
}
#endif

#endif
