/* The ways in which a requirement is judged. Each settles an item that is not yet checked. */
#ifndef GRADE_REVIEW_CHECKS_H
#define GRADE_REVIEW_CHECKS_H

#include "grade/execute/facts.h"
#include "grade/grade.h"
#include "grade/verify/verifier.h"

/* One part of the question, once it has been graded. */
struct subject {
    const struct build *build;
    struct facts *facts;
    struct grade *grade;
    const struct grade *next_part;     /* or NULL */
    const struct interface *interface; /* NULL unless the groups were run */
    unsigned sound_lines;              /* a bit for each keyword whose claims were found right */
};

#define LINE_BIT(keyword) (1U << (keyword))

/* A copy without the lines whose keywords are in `dropped`. It borrows their values. */
struct interface interface_without(const struct interface *interface, unsigned dropped);

/* groups.c */
bool check_groups(struct item *item, const struct subject *subject, const char *excepted);
bool check_claims(struct item *item, struct subject *subject, unsigned claims);
bool group_fails(const struct subject *subject, const struct interface *interface,
                 const char *name);

/* shown.c */
void check_board(struct item *item, struct subject *subject);
void check_result(struct item *item, struct subject *subject);
void check_bad_attempts(struct item *item, struct subject *subject);
void check_turns(struct item *item, struct subject *subject);

/* growth.c */
void check_time(struct item *item, struct subject *subject);
void check_memory(struct item *item, struct subject *subject);

/* player.c */
void check_random_player(struct item *item, struct subject *subject);

/* own_tests.c */
void check_own_tests(struct item *item, struct subject *subject);

/* tester.c: `request` is its input. False when the host has given up. */
bool tester_run(const struct bench *bench, const struct language *language, const char *request,
                uint64_t seed, struct run_result *result);

/* What follows "--- KIND:" in a line of a tester's output, or NULL. */
const char *tester_says(const char *line, const char *kind);

#endif
