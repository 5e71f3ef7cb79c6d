/* What the parts of `grade` share: the settings, the suite, and what is known of a submission. */
#ifndef GRADE_GRADER_H
#define GRADE_GRADER_H

#include "judge/compare.h"
#include "os/pool.h"
#include "os/runner.h"
#include "suite/suite.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_NG,
    VERDICT_SKIP,
};

static inline const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "NG", "SKIP"};
    return names[verdict];
}

static inline bool verdict_is_limit(enum verdict verdict)
{
    return verdict >= VERDICT_TLE && verdict <= VERDICT_OLE;
}

enum shape { SHAPE_UNKNOWN, SHAPE_FUNCTION, SHAPE_CLASS, SHAPE_PROGRAM };

static inline const char *shape_name(enum shape shape)
{
    static const char *const names[] = {NULL, "function", "class", "program"};
    return names[shape];
}

/* Fixed before the first submission is looked at. */
struct grader {
    struct selection selection;
    struct suite suite;
    bool is_chosen[MAX_GROUPS];
    uint64_t seed;
    int64_t cpu_ms, memory_mib;
    int jobs;
    const char *entry_name; /* or NULL */
    bool as_program, outcome_only, color;
    char *bubblewrap; /* its path, or NULL for no sandbox */
    char *work_folder;
    struct toolchain *toolchains; /* one a language */
    struct pool *pool;

    /* Called from any thread. After `give_up` every run fails, and no verdict is to be trusted. */
    void (*give_up)(void *context, const struct fault *fault);
    void (*note_progress)(void *context, size_t done, size_t total);
    void *context;
};

/* What became of one game. All zeros is AC. */
struct outcome {
    enum verdict verdict;
    struct buffer reason;         /* one line, safe for a terminal */
    struct difference difference; /* for WA */
    struct buffer found, log;     /* as they came */
};

struct failure {
    struct outcome outcome;
    struct script script;
    bool needs_other_games; /* alone, the game passes */
};

struct group_result {
    const struct suite_group *group;
    enum verdict verdict;
    size_t passed, total;
    int64_t cpu_ms, memory_kib; /* the most that one game took, and that one process did */
    struct failure failure;     /* when the group ran and did not pass */
};

static inline bool group_failed(const struct group_result *result)
{
    return result->verdict != VERDICT_AC && result->verdict != VERDICT_SKIP;
}

/* All that is reported of a submission. */
struct grade {
    const char *name;
    char *const *command; /* or NULL for a file */
    enum shape shape;
    char *entry; /* or NULL */
    enum verdict verdict;
    bool lacks_toolchain;
    struct buffer reason; /* one line, safe for a terminal */
    struct buffer detail; /* for CE and NG: lines, as they came */
    size_t group_count, passed_count;
    struct group_result groups[MAX_GROUPS]; /* the chosen ones */
    const struct group_result *shortest;    /* the failure to show first, or NULL */
};

#endif
