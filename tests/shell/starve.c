/*
 * Linked in front of the allocator: allocation number $FAIL_ALLOCATION fails, and says so. And to
 * this build the kernel is older. Its Landlock is no later than version $LANDLOCK_ABI; and it does
 * not list a thread's children, which is slow, unless the binary has been given its usual name.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/io.h"
#include "base/text.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
int __real_file_read(const char *path, struct buffer *into, size_t limit);
int __real_landlock_abi(void);

static atomic_bool is_exiting;

/* What allocates after this is not ours, but the coverage run-time. */
static void note_exit(void)
{
    is_exiting = true;
}

static bool must_fail(void)
{
    static atomic_long count;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (chosen && count == 0 && atexit(note_exit) != 0)
        abort();
    if (!chosen || is_exiting || ++count != strtol(chosen, NULL, 10))
        return false;
    (void)fputs("starved\n", stderr);
    return true;
}

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return must_fail() ? NULL : __real_realloc(memory, size);
}

int __wrap_file_read(const char *path, struct buffer *into, size_t limit)
{
    bool is_missing =
        ends_with(path, "/children") && ends_with(program_invocation_name, "-starved");
    return is_missing ? ENOENT : __real_file_read(path, into, limit);
}

int __wrap_landlock_abi(void)
{
    const char *chosen = getenv("LANDLOCK_ABI");
    int abi = __real_landlock_abi();
    return chosen ? LESSER(abi, (int)strtol(chosen, NULL, 10)) : abi;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
