#ifndef CLI_CUSTOM_CASES_H
#define CLI_CUSTOM_CASES_H

#include "games/script.h"
#include "input/reader.h"

/* Adds the games of a file, or of a folder's .in files in order of name, which must be of the
 * selection. That is also their preset if they have none. Reports its own faults. */
enum exit_code load_custom_cases(const char *path, const struct selection *selection,
                                 struct input_options options, struct script_list *cases);

#endif
