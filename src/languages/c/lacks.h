/* Telling what a build lacks from the candidate's mistakes. `said` is the tool's last message. */
#ifndef LANGUAGES_C_LACKS_H
#define LANGUAGES_C_LACKS_H

#include "languages/c/native.h"

/* The name of the file that stands in for a header of another system, or NULL. */
const char *stand_in_for(const char *header);

/* The header that the preprocessor could not find, or NULL. The caller frees it. */
char *missing_header(struct buffer *said);

/* Writes a stand-in for it in `folder`: one of the above, or else an empty one. */
bool supply_header(struct build_env *env, const char *folder, const char *header);

/* The first of `headers` that is neither standard nor in one of `folders`, or NULL. */
const char *foreign_header(const struct strvec *headers, const struct strvec *folders);

/* Does the linker say that this object file uses what nothing defines? */
bool uses_undefined(struct buffer *said, const char *object);

/*
 * These return true when they have put a reason in `said`: that the compiler is too old for the
 * first error's line or for `header`, which may be NULL; and that a function is only declared.
 */
bool blame_compiler(struct build_env *env, const struct dialect *dialect, const char *header);
bool blame_absent_file(struct buffer *said, const struct outline *outline);

/* The linker's last word, which is the only one called an error, says nothing. */
void name_what_is_undefined(struct buffer *said);

#endif
