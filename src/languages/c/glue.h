/* Glue: code that is compiled after a source, and tells the runtime in driver/ what it defines. */
#ifndef LANGUAGES_C_GLUE_H
#define LANGUAGES_C_GLUE_H

#include "languages/c/outline.h"

/* What the glue of one source must know of the others. */
struct project {
    struct strvec definitions; /* QUALIFIER::NAME, of each function defined apart from its class */
    struct strvec glued;       /* what an earlier source has bound, such as a class in a header */
    bool is_minimal; /* the glue has failed to compile, and is to leave out all that it can */
};

struct glue {
    const struct outline *outline;
    struct project *project;
    struct buffer *out;     /* takes what comes before gj_bind() */
    struct buffer bindings; /* the body of gj_bind() */
    struct arena arena;
    int serial; /* the last number that a generated name was given */
};

/* Formats a piece of code, which lasts until the glue is written. */
#define CODE(glue, ...) arena_format(&(glue)->arena, __VA_ARGS__)

/* A language's part: fills in `out` and `bindings` from the outline. */
typedef void glue_generator(struct glue *glue);
glue_generator generate_c_glue;

void put_glue(struct buffer *out, const struct outline *outline, struct project *project,
              glue_generator *generate);

/* True the first time that any source's glue asks about this name. */
bool glue_claim(struct glue *glue, const char *name);

#endif
