/* Inside a keeper: a terminal for one run, at which its input is typed a line at a time. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>

/* `screen` is the keeper's end, and does not block. False with errno set; what was opened stays so.
 */
bool terminal_open(int *screen, int *device);

/* Has all that was typed been read, and is every descendant asleep, one of them in a read? */
bool terminal_is_awaited(int device);

#endif
