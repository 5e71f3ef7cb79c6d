/* An interface made ready for a driver: each thing that it evaluates, and when. */
#ifndef GRADE_EXECUTE_PLAN_H
#define GRADE_EXECUTE_PLAN_H

#include "grade/execute/data.h"
#include "languages/build_env.h"

enum { MOST_SMALL_CELLS = 100 };

enum timing {
    AT_START,
    AT_PLAIN_MOVE,
    AT_DIRECTED_MOVE,
    AFTER_ANY_ATTEMPT,
    AFTER_MOVE,
    AFTER_SMALL_MOVE, /* on a board of MOST_SMALL_CELLS at most, since it may be slow */
    AFTER_LAST_MOVE,
    AT_OWN_TURN, /* in place of the last move */
};

/* An expression of the plan. */
struct slot {
    const struct directive *line; /* NULL for the seed */
    const struct expr *expr;
    enum timing timing;
    int argument_count;
    const struct expr **arguments; /* the data in it, which each step carries */
};

/* Where a place's value is kept. Places that are spelt alike share a slot. */
struct binding {
    const struct expr *place;
    size_t slot;
    const struct binding *next;
};

struct plan {
    const struct interface *interface; /* borrowed */
    enum shape shape;
    const struct program *program; /* NULL for calls, and if there is no such program */
    bool is_statement_form;

    /* Those at the start, the move, any directed move, and then the rest in the file's order. */
    struct slot *slots;
    size_t count, move_slot;
    const struct binding *bindings;
    const char *request; /* the line that tells a driver of it */
    struct arena arena;
};

/* The one that it names, or else the first; or NULL. */
const struct program *program_of(const struct interface *interface, const struct build_env *env);

struct plan plan_of(const struct interface *interface, const struct build_env *env);

/* Plays no move, but evaluates these after the set-up, each at player 1's turn and then 2's. */
struct plan plan_of_values(const struct interface *interface, const struct expr *const *values,
                           size_t count);

/* For a `plays` or a `chooses` line, which is the last slot. Its games must have seeds. */
struct plan plan_of_player(const struct interface *interface, const struct build_env *env);

void plan_free(struct plan *plan);

static inline bool plan_takes_each_move(const struct plan *plan)
{
    return plan->shape == SHAPE_CLASS || plan->shape == SHAPE_CONSOLE;
}

static inline bool plan_answers_each_move(const struct plan *plan)
{
    return plan_takes_each_move(plan) || interface_find(plan->interface, LINE_EACH);
}

/* The slot that makes this move: the plain one, or the directed one. */
const struct slot *plan_move(const struct plan *plan, const struct occasion *at);

/* Told of each step of a game, in order. */
typedef void step_visitor(void *context, size_t slot, const struct occasion *at);
void plan_visit_steps(const struct plan *plan, const struct playthrough *game, step_visitor *visit,
                      void *context);

/* A line for a driver. */
void put_game_request(struct buffer *out, const struct plan *plan, const struct playthrough *game);

#endif
