#ifndef GRADE_JAVA_H
#define GRADE_JAVA_H

#include <stdbool.h>

/*
 * Java wants a file named after its public class, and to be told which class has main(). Sets each
 * that it finds to a string for the caller to free. False when no class has main().
 */
bool java_find_names(const char *source, char **file_stem, char **main);

#endif
