/* An interface made ready to judge games by. It holds no guess: only what the interface says. */
#ifndef GRADE_VERIFY_VERIFIER_H
#define GRADE_VERIFY_VERIFIER_H

#include "grade/execute/execute.h"
#include "grade/verify/board.h"

struct board_place {
    const struct directive *line;
    struct board_map map;
    const struct board_place *next;
};

/* All zeros is empty. It must not be moved once it is open. */
struct verifier {
    struct plan plan;
    const struct settings *settings;
    unsigned conventions; /* for True and False, as far as the examples have shown */
    const struct board_place *boards;

    /* The solution's own values that tests name, such as Status.WON: evaluated once. */
    struct plan value_plan;
    struct playthrough two_turns;
    struct recording values;

    struct arena arena;
};

/*
 * Plays a few games, to see that the solution has what the lines name and where its board lies.
 * False with a refusal, or when the host has given up. Close it either way.
 */
bool verifier_open(struct verifier *verifier, const struct build *build,
                   const struct interface *interface, const struct exam *exam,
                   struct refusal *refusal);
void verifier_close(struct verifier *verifier);

/* `value` is a test's, and is not data. */
const struct json *verifier_value(const struct verifier *verifier, const struct expr *value,
                                  int player);

#endif
