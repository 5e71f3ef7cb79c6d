/* For a language that is translated to JavaScript, and has it as its `host`. */
#ifndef LANGUAGES_JAVASCRIPT_JAVASCRIPT_H
#define LANGUAGES_JAVASCRIPT_JAVASCRIPT_H

#include "languages/language.h"

#define JAVASCRIPT_INPUT_SIGNS "stdin"
#define JAVASCRIPT_CRASH_SIGNS "Uncaught exception:"
#define JAVASCRIPT_OUT_OF_MEMORY_SIGNS "heap out of memory", "Array buffer allocation failed"
#define JAVASCRIPT_LACK_SIGNS "MODULE_NOT_FOUND", "VersionError: it needs"

extern const struct language javascript_language;

/*
 * As `build`. `scripts` has the JavaScript for each of `env->sources`, and `node` is the tool's
 * path. Errors give the candidate's own lines where FILE.map is a source map that holds their code.
 */
enum build_result javascript_build(struct build_env *env, const char *node,
                                   const struct strvec *scripts);

#endif
