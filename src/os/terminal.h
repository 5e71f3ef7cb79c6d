/* Inside a keeper: a terminal for one run, at which its input is typed a line at a time. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>

/* `screen` is our end, and does not block. False with errno set; what was opened stays so. */
bool terminal_open(int *screen, int *device);

/*
 * Has all that was typed been read, and is every descendant asleep, one of them for want of more?
 * An event loop listens even before it prompts, so one with a timer due within `patience_ms` is
 * not.
 */
bool terminal_is_awaited(int device, int patience_ms);

#endif
