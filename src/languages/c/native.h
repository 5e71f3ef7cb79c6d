/*
 * Building C or C++. Each source is compiled with glue after it, which tells the runtime in driver/
 * what it defines. One executable is both the submission's program and its driver.
 */
#ifndef LANGUAGES_C_NATIVE_H
#define LANGUAGES_C_NATIVE_H

#include "languages/c/outline.h"
#include "languages/workshop.h"

/* What is put before a source, as the practice sites do. */
enum supply { SUPPLY_NOTHING, SUPPLY_HEADERS, SUPPLY_HEADERS_AND_NAMES };

/* For the glue of one source among several. */
struct project {
    struct words definitions; /* QUALIFIER::NAME, of each function defined apart from its class */
    struct words glued;       /* what an earlier source has bound, such as a class in a header */
};

struct dialect {
    const char *extension;
    const char *const *flags, *const *link_flags; /* ended by NULL */
    const char *headers, *names;                  /* the files in `shared` that are supplied */
    const char *support;                          /* an object file there to link; or NULL */

    /* The two ways to try compiling it, the likelier first. */
    void (*choose_supplies)(const struct tokens *tokens, enum supply supplies[2]);

    /* Defines `static void gj_bind(void)`. */
    void (*put_glue)(struct buffer *out, const struct outline *outline, struct project *project);
};

/* The compiler, and the flags that every compilation must share. */
struct words native_command(const struct workshop *workshop, const struct dialect *dialect);

/* Writes and compiles the runtime. */
bool native_prepare(struct workshop *workshop);

enum build_result native_build(struct workshop *workshop, const struct dialect *dialect);

/* True the first time that it is asked about this name. */
bool project_claim(struct project *project, const char *name);

#endif
