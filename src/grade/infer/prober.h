/* Tries drafts of an interface on a few games. All that it returns lasts until it is closed. */
#ifndef GRADE_INFER_PROBER_H
#define GRADE_INFER_PROBER_H

#include "grade/execute/facts.h"
#include "grade/verify/check_games.h"

/* A draft, and what it showed. */
struct trial {
    struct interface interface;
    struct plan plan;
    const struct routine *routine; /* whose other trials are dropped if this one hangs; or NULL */
    struct recording *recordings;  /* one a game; all zeros where it was not played */
    enum ending *endings;
    size_t count;
    int strikes; /* for the processes that it brought down */
    bool (*is_promising)(const struct recording *first); /* if not, it plays no more; or NULL */
    struct trial *older;
};

struct games {
    const struct playthrough *items;
    size_t count;
};

struct prober {
    struct executor *executor;
    const struct exam *exam;
    const struct game *game;
    const struct facts *facts;
    const char *entry_name; /* the only one wanted, or NULL */
    const char *only_file;  /* in which the entry is to be, or NULL */
    struct check_games checks;
    struct strvec literals; /* short texts in the source, which may be marks */
    bool assigns_minus_one; /* which may be a mark too */
    int starts_left;        /* of processes, or as much other work: what bounds a search */
    struct arena arena;
    struct trial *newest;
    struct kept_game *kept;
};

/* Set the members before `checks`, and zero the rest. */
void prober_open(struct prober *prober);
void prober_close(struct prober *prober);

/* Shortens the time limit, and allows a search so many starts. */
void begin_probing(struct prober *prober, int starts);

/* NULL if the text does not parse, as when a name is no name of ours. */
struct trial *trial_of(struct prober *prober, const char *text);

/* Plays every game on every trial, in as few processes as it can. Trials may be NULL. */
void trials_run(struct prober *prober, struct trial *const *trials, size_t count,
                struct games games);

/* The same, with less time for each game. */
void queries_run(struct prober *prober, struct trial *const *trials, size_t count,
                 struct games games);

/* Parses and plays one. A text that does not parse gives a trial in which nothing was played. */
const struct trial *try_draft(struct prober *prober, const char *text, struct games games);

/* Room for games that the prober will free. */
struct playthrough *prober_add_games(struct prober *prober, size_t count);

/* Is it a name by which --entry may ask for this routine? */
bool routine_is_wanted(const struct prober *prober, const struct routine *routine);

/* Is it there to be called by its author's users, and not a helper or a test? */
bool routine_is_offered(const struct routine *routine);

bool routine_is_called_solution(const struct routine *routine);

bool source_has(struct prober *prober, const char *text);

/* Returns a copy of the line at `*text`, which may be NULL, and steps past it; NULL at the end. */
const char *take_line(struct prober *prober, const char **text);

/* Text in quotes, as an interface spells it; NULL for one with control characters. */
const char *quoted(struct prober *prober, const char *text, size_t length);

#define FORMAT(prober, ...) arena_format(&(prober)->arena, __VA_ARGS__)

#endif
