/* Finds the routine that makes one move, among methods and functions, and reads it. */
#ifndef GRADE_INFER_CLASSES_H
#define GRADE_INFER_CLASSES_H

#include "grade/infer/reading.h"

/*
 * The one on which most can be checked. If none is understood, it is the one that got furthest, and
 * `obstacle` may get a sentence on what stopped the likeliest.
 */
struct reading read_classes(struct prober *prober, const char **obstacle);

#endif
