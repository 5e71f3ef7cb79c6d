/* Telling what a build lacks from the candidate's mistakes. On a lack, `said` becomes its name. */
#ifndef LANGUAGES_C_LACKS_H
#define LANGUAGES_C_LACKS_H

#include "languages/build_env.h"

enum build_result refusal_or_missing_header(struct buffer *said);

/*
 * Only the standard libraries are linked. True if the linker failed, and one of `headers` belongs
 * to another: it is neither standard nor in one of `folders`.
 */
bool blame_library(struct buffer *said, const struct strvec *headers, const struct strvec *folders);

/* The linker's last word, which is the only one called an error, says nothing. */
void name_what_is_undefined(struct buffer *said);

#endif
