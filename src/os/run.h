/* One run of a program under limits: what is asked, and what comes of it. */
#ifndef OS_RUN_H
#define OS_RUN_H

#include "base/buffer.h"

enum { MOST_PROCESSES = 64, MOST_THREADS = 1024, SCRATCH_BYTES = 64 << 20 };

enum wiring {
    WIRE_STANDARD, /* input on 0, output on 1, log on 2 */
    WIRE_MERGED,   /* the same, but 2 is output too */
    WIRE_ASIDE,    /* input on 3, output on 4, an unlimited log on 1 and 2; and each line of output
                      starts the time limits afresh */
    WIRE_TERMINAL, /* all three are a terminal. Each line of input is typed once the program waits
                      for it, which starts the time limits afresh. The input never ends */
};

/* Stands in a terminal's output wherever a line was typed. One that is printed comes as 0x1D. */
enum { TYPED_MARK = 0x1E };

struct limits {
    int64_t cpu_ms, idle_ms; /* for a step; it is idle while no thread runs or waits for a core */
    int64_t total_ms;        /* of both kinds together, for the whole run */
    int64_t memory_kib, output_bytes;
    int64_t file_bytes; /* for one file, and in the sandbox for all of them */
};

struct run {
    char *const *argv; /* argv[0] is a path */
    const char *input;
    size_t input_length;
    enum wiring wiring;
    struct limits limits;
    char *const *zygote; /* a command that can start it sooner, as child.h says; or NULL */
    uint64_t seed;       /* unless it is 0, the run's environment has GRIDJUDGE_SEED=seed */
};

enum ending {
    ENDED_BY_EXIT,   /* `code` is the status */
    ENDED_BY_SIGNAL, /* `code` is the signal */
    ENDED_UNSTARTED, /* `code` is an errno value */
    ENDED_UNWATCHED, /* it killed or stopped its keeper, which only happens outside the sandbox */
    ENDED_WAITING,   /* at a terminal, for more input than there was */
    OVER_CPU_TIME,
    OVER_IDLE_TIME,
    OVER_TOTAL_TIME,
    OVER_MEMORY,
    OVER_OUTPUT,
    OVER_FILES,
    OVER_PROCESSES,
};

struct usage {
    enum ending ending;
    int code;
    int64_t cpu_ms; /* under WIRE_ASIDE: of the slowest line */
    int64_t total_ms;
    int64_t memory_kib;
    bool read_input; /* it tried to, at least */
};

/* All zeros is empty. */
struct run_result {
    struct usage usage;
    struct buffer output;
    struct buffer log; /* its last few kilobytes */
};

static inline bool run_succeeded(const struct run_result *result)
{
    return result->usage.ending == ENDED_BY_EXIT && result->usage.code == 0;
}

static inline void run_result_free(struct run_result *result)
{
    buffer_free(&result->output);
    buffer_free(&result->log);
}

#endif
