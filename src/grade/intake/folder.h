/* Finds a submission's files in its folder. */
#ifndef GRADE_INTAKE_FOLDER_H
#define GRADE_INTAKE_FOLDER_H

#include "grade/intake/files.h"

/*
 * Adds the files under `grade->name` that a build may need, in the order of their names, and none
 * yet as a source. False when that settles the grade.
 */
bool folder_gather(struct files *files, struct grade *grade);

#endif
