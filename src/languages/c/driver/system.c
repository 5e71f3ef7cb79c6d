/*
 * Stands in for the clock, pauses and the Windows console, in a program as in the driver. Each
 * definition is weak: it hides the library's, and gives way to the submission's own.
 */
#include "runtime.h"

#include <stdio.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>

#define STAND_IN __attribute__((weak))
#define SECOND 1000000000LL

static bool is_seeded;
static unsigned long long entropy;
static long long start, elapsed; /* in nanoseconds; unless seeded, only skipped pauses elapse */

static long long read_clock(clockid_t id)
{
    struct timespec now = {0};
    if (is_seeded) /* It ticks when it is read, so that a loop that waits for it ends. */
        return (id == CLOCK_PROCESS_CPUTIME_ID ? start % SECOND : start) + (elapsed += 1000003);
    if (syscall(SYS_clock_gettime, id, &now) != 0)
        gj_fail("read the clock");
    return now.tv_sec * SECOND + now.tv_nsec + elapsed;
}

/* SplitMix64. */
unsigned gj_entropy(void)
{
    if (!is_seeded)
        entropy += (unsigned long long)read_clock(CLOCK_REALTIME);
    unsigned long long mixed = entropy += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    return (unsigned)((mixed ^ mixed >> 27) * 0x94D049BB133111EBU >> 32);
}

void gj_seed(long long seed)
{
    is_seeded = true;
    entropy = (unsigned long long)seed;
    start = (SECOND + gj_entropy() % SECOND) * SECOND;
    start += gj_entropy() % SECOND;
    elapsed = 0;
    srand(gj_entropy());
    srand48(gj_entropy());
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved */
STAND_IN int clock_gettime(clockid_t id, struct timespec *now)
{
    long long time = read_clock(id);
    *now = (struct timespec){time / SECOND, time % SECOND};
    return 0;
}

STAND_IN int gettimeofday(struct timeval *now, void *zone)
{
    long long time = read_clock(CLOCK_REALTIME);
    (void)zone;
    *now = (struct timeval){time / SECOND, time % SECOND / 1000};
    return 0;
}

STAND_IN time_t time(time_t *copy)
{
    time_t now = read_clock(CLOCK_REALTIME) / SECOND;
    return copy ? *copy = now : now;
}

STAND_IN clock_t clock(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID) / (SECOND / CLOCKS_PER_SEC);
}

STAND_IN int nanosleep(const struct timespec *pause, struct timespec *left)
{
    (void)left;
    elapsed += pause->tv_sec * SECOND + pause->tv_nsec;
    return 0;
}

STAND_IN int thrd_sleep(const struct timespec *pause, struct timespec *left)
{
    return nanosleep(pause, left);
}

STAND_IN unsigned sleep(unsigned seconds)
{
    elapsed += seconds * SECOND;
    return 0;
}

STAND_IN int usleep(useconds_t microseconds)
{
    elapsed += microseconds * 1000LL;
    return 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

STAND_IN void clrscr(void)
{
}

/* For conio.h: a key is the start of a line, read past the buffer of `stdin` as the real one is. */
int gj_read_key(void)
{
    char key = '\0';
    if (gj_is_driver)
        gj_raise("input", "it read standard input");
    (void)fflush(stdout);
    for (char next = '\0'; next != '\n';) {
        if (gj_system_read(STDIN_FILENO, &next, 1) != 1)
            exit(EXIT_SUCCESS);
        if (!key)
            key = next;
    }
    return key == '\n' ? '\r' : key;
}

static bool is_for_the_console(const char *command)
{
    static const char *const words[] = {"cls",   "clear", "pause", "color",   "title",
                                        "sleep", "mode",  "chcp",  "timeout", "tput"};
    size_t length = strcspn(command, " |&;>");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strlen(words[i]) == length && strncasecmp(command, words[i], length) == 0)
            return true;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): as --wrap names them */
int __real_system(const char *command);

int __wrap_system(const char *command)
{
    return gj_is_driver || (command && is_for_the_console(command)) ? 0 : __real_system(command);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
