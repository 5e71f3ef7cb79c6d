/* How fast this machine is, so that a time limit judges the algorithm and not the hardware. */
#ifndef OS_SPEED_H
#define OS_SPEED_H

enum { GREATEST_SLOWNESS = 5 };

/* How many times as slow as an ordinary machine it is: from 1 to GREATEST_SLOWNESS. */
int machine_slowness(void);

#endif
