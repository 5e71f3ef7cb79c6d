/*
 * Stopping in good order. A signal that would end the process makes every wait return instead, so
 * that each thread cleans up after itself; then the signal takes its course.
 */
#ifndef OS_INTERRUPT_H
#define OS_INTERRUPT_H

#include <stdbool.h>

bool interrupt_install(void);

/* Has the same effect on waits as a signal. */
void interrupt_request(void);
bool interrupted(void);

/* Readable once interrupted; -1 before interrupt_install(). */
int interrupt_fd(void);

/* Dies of the signal that was caught, if one was. */
void interrupt_deliver(void);

#endif
