/* For a language that is translated to JavaScript, and has it as its `host`. */
#ifndef LANGUAGES_JAVASCRIPT_JAVASCRIPT_H
#define LANGUAGES_JAVASCRIPT_JAVASCRIPT_H

#include "languages/language.h"

/* The members of a `struct language` that follow from being run by Node, and by our driver. */
#define JAVASCRIPT_TRAITS \
    .watches = true, .prints_slowly = true, .takes_any_space = true, .comment = "//", \
    .input_signs = {"stdin"}, .crash_signs = {"Uncaught exception:"}, \
    .out_of_memory_signs = {"heap out of memory", "Array buffer allocation failed"}, \
    .lack_signs = {"MODULE_NOT_FOUND", "VersionError: it needs"}

extern const struct language javascript_language;

/*
 * As `build`. `scripts` has the JavaScript for each of `env->sources`, and `node` is the tool's
 * path. Errors give the candidate's own lines where FILE.map is a source map that holds their code.
 */
enum build_result javascript_build(struct build_env *env, const char *node,
                                   const struct strvec *scripts);

#endif
