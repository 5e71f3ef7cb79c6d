#ifndef GRADE_REPORT_SAVE_H
#define GRADE_REPORT_SAVE_H

#include "base/shelf.h"
#include "grade/grade.h"

/*
 * Keeps each reported case as NAME-GROUP.in, .out and .found. Unless `number` is 0 it
 * goes in front, since submissions from different folders often share a name.
 */
bool save_failures(const struct grade *grade, const struct shelf *shelf, size_t number,
                   struct fault *fault);

#endif
