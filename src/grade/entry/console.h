/* Reads a program that prompts for its moves. */
#ifndef GRADE_ENTRY_CONSOLE_H
#define GRADE_ENTRY_CONSOLE_H

#include "grade/entry/search.h"

/* Does it print something, and then wait for input? */
bool prompts_for_input(struct lab *lab, const struct plan *program);

/* NULL when the search's best finding is a reading of it; else why there is none. */
const char *search_console(struct search *search, const struct plan *program);

#endif
