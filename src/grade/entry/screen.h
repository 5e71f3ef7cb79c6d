/* A first, cheap look at guesses about a class. */
#ifndef GRADE_ENTRY_SCREEN_H
#define GRADE_ENTRY_SCREEN_H

#include "grade/entry/lab.h"

/*
 * Plays a game under each class's plan. Drops those under which the first moves raise, and puts
 * first the method that does most: the one that a user of the class would call.
 */
void screen_plans(struct lab *lab, struct plans *plans);

#endif
