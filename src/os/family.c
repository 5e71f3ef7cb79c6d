#define _GNU_SOURCE
#include "os/family.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/io.h"
#include "base/text.h"
#include "os/run.h"

enum { LARGEST_PROC_FILE = 1 << 20 };

/* Fields of /proc/PID/stat, as numbered in proc(5). */
enum { STATE = 3, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20, RESIDENT_PAGES = 24 };

struct roll {
    int count;
    pid_t pids[2 * MOST_PROCESSES];
};

bool family_adopt_orphans(void)
{
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

static void add_pids(struct roll *roll, const char *text)
{
    char *end;
    for (long pid; roll->count < (int)COUNT_OF(roll->pids) && (pid = strtol(text, &end, 10)) > 0;
         text = end)
        roll->pids[roll->count++] = (pid_t)pid;
}

bool thread_read(pid_t process, const char *thread, const char *name, struct buffer *text)
{
    char path[96];
    (void)snprintf(path, sizeof path, "/proc/%d/task/%.16s/%s", (int)process, thread, name);
    return file_read(path, text, LARGEST_PROC_FILE) == 0;
}

/* A process may vanish at any step. */
static bool each_thread(pid_t process, thread_visitor *visit, void *context)
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/task", (int)process);
    DIR *threads = opendir(path);
    bool goes_on = true;
    for (const struct dirent *thread; threads && goes_on && (thread = readdir(threads));)
        goes_on = !is_digit(thread->d_name[0]) || visit(context, process, thread->d_name);
    if (threads)
        closedir(threads);
    return goes_on;
}

/* Each thread lists the children that it started. */
static bool add_children_of_thread(void *roll, pid_t process, const char *thread)
{
    struct buffer text = {0};
    if (thread_read(process, thread, "children", &text))
        add_pids(roll, buffer_text(&text));
    buffer_free(&text);
    return true;
}

static void add_children(struct roll *roll, pid_t parent)
{
    each_thread(parent, add_children_of_thread, roll);
}

void family_each_thread(thread_visitor *visit, void *context)
{
    struct roll roll = {0};
    add_children(&roll, getpid());
    for (int i = 0; i < roll.count && each_thread(roll.pids[i], visit, context); i++)
        add_children(&roll, roll.pids[i]);
}

static void add_usage(struct family_usage *usage, pid_t pid)
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/stat", (int)pid);
    struct buffer text = {0};
    /* The name comes second, in brackets, and may itself hold anything. */
    const char *field =
        file_read(path, &text, LARGEST_PROC_FILE) == 0 ? strrchr(buffer_text(&text), ')') : NULL;
    for (int number = STATE; field && (field = strchr(field, ' ')) && number <= RESIDENT_PAGES;
         number++) {
        int64_t value = strtoll(++field, NULL, 10);
        if (number >= USER_TIME && number <= CHILDREN_SYSTEM_TIME)
            usage->cpu_ms += value * 1000 / sysconf(_SC_CLK_TCK);
        else if (number == THREADS)
            usage->threads += (int)value;
        else if (number == RESIDENT_PAGES)
            usage->memory_kib += value * (sysconf(_SC_PAGESIZE) / 1024);
    }
    buffer_free(&text);
}

struct family_usage family_measure(void)
{
    struct family_usage usage = {0};
    struct roll roll = {0};
    add_children(&roll, getpid());
    for (int i = 0; i < roll.count; i++) {
        add_usage(&usage, roll.pids[i]);
        add_children(&roll, roll.pids[i]);
    }
    usage.processes = roll.count;
    return usage;
}

/* A generation at a time: the children of those killed are adopted, and so come next. */
void family_kill(void)
{
    for (int killed = 1; killed > 0;) {
        struct roll roll = {0};
        add_children(&roll, getpid());
        killed = 0;
        for (int i = 0; i < roll.count; i++)
            if (getsid(roll.pids[i]) != getsid(0) && kill(roll.pids[i], SIGKILL) == 0)
                roll.pids[killed++] = roll.pids[i];
        for (int i = 0; i < killed; i++)
            waitpid(roll.pids[i], NULL, 0);
    }
}
