/* The code in a Jupyter notebook. */
#ifndef GRADE_SUBMISSION_NOTEBOOK_H
#define GRADE_SUBMISSION_NOTEBOOK_H

#include "grade/submission/extract.h"

/* Writes its code cells, less the magics, as extract_code() does for any file. */
bool put_notebook_code(struct buffer *out, const struct buffer *notebook,
                       struct extraction *extraction);

#endif
