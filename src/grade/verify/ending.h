/* The ruling on a game that was never answered: its process ended, or a call raised. */
#ifndef GRADE_VERIFY_ENDING_H
#define GRADE_VERIFY_ENDING_H

#include "base/json.h"
#include "grade/execute/facts.h"
#include "grade/grade.h"
#include "grade/interface/interface.h"
#include "grade/submission/build.h"

/* These append the reason, and return the verdict. */
enum verdict explain_ending(struct buffer *reason, const struct build *build,
                            struct run_result *run);
enum verdict explain_raise(struct buffer *reason, const struct build *build,
                           const struct json *raised);

/* Fills an empty ruling. A raise that is the interface's doing names its line. */
void rule_on_raise(struct ruling *ruling, const struct build *build,
                   const struct interface *interface, const struct directive *line,
                   const struct json *raised);

/* ": KeyError: 3", if the log has such a line. */
void put_last_error(struct buffer *out, const char *log);

/* "FILE:LINE: ", or for an inferred interface the line itself. `line` may be NULL. */
void put_line_place(struct buffer *out, const struct interface *interface,
                    const struct directive *line);

/* loading.c */

/* False, with a refusal, if the driver did not start or the submission does not parse. */
bool check_loading(struct facts *facts, const struct build *build, struct refusal *refusal);

/* The same, if trouble in loading may be why no entry was found. */
bool check_partial_loading(struct facts *facts, const struct build *build, struct refusal *refusal);

/* Notes that matter when its functions are called. */
void note_loading(struct strvec *notes, const struct facts *facts, const struct build *build);

#endif
