/* For a language that is translated to JavaScript, and has it as its `host`. */
#ifndef LANGUAGES_JAVASCRIPT_JAVASCRIPT_H
#define LANGUAGES_JAVASCRIPT_JAVASCRIPT_H

#include "languages/language.h"

#define JAVASCRIPT_OUT_OF_MEMORY_SIGNS "heap out of memory", "Array buffer allocation failed"

extern const struct language javascript_language;

/* As `prepare`. It runs no tool. */
bool javascript_prepare(struct workshop *workshop);

/*
 * As `build`, once `workshop->sources` lists the translations. `node` is the path of the tool.
 * Errors give the translations' lines.
 */
enum build_result javascript_build(struct workshop *workshop, const char *node);

#endif
