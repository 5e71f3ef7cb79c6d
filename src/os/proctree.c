#define _GNU_SOURCE
#include "os/proctree.h"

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
enum { STATE = 3, PARENT = 4, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20 };
enum { RESIDENT_PAGES = 24 };

struct roll {
    int count;
    pid_t pids[2 * MOST_PROCESSES];
};

static bool kernel_lists_children; /* only when it was built with CONFIG_PROC_CHILDREN */

bool proctree_adopt_orphans(void)
{
    struct buffer text = {0};
    kernel_lists_children = file_read("/proc/thread-self/children", &text, LARGEST_PROC_FILE) == 0;
    buffer_free(&text);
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

/* Leaves zeros if the process is gone. Its name comes second, in brackets, and may hold anything.
 */
static void read_numbers(pid_t process, int64_t numbers[RESIDENT_PAGES + 1])
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/stat", (int)process);
    struct buffer text = {0};
    const char *field =
        file_read(path, &text, LARGEST_PROC_FILE) == 0 ? strrchr(buffer_text(&text), ')') : NULL;
    for (int number = STATE; number <= RESIDENT_PAGES; number++) {
        field = field ? strchr(field + 1, ' ') : NULL;
        numbers[number] = field ? strtoll(field, NULL, 10) : 0;
    }
    buffer_free(&text);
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

static void seek_children(struct roll *roll, pid_t parent)
{
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        int64_t numbers[RESIDENT_PAGES + 1] = {0};
        if (is_digit(entry->d_name[0]))
            read_numbers((pid_t)strtol(entry->d_name, NULL, 10), numbers);
        if (numbers[PARENT] == parent)
            add_pids(roll, entry->d_name);
    }
    if (processes)
        closedir(processes);
}

static void add_children(struct roll *roll, pid_t parent)
{
    if (kernel_lists_children)
        each_thread(parent, add_children_of_thread, roll);
    else
        seek_children(roll, parent);
}

void proctree_each_thread(thread_visitor *visit, void *context)
{
    struct roll roll = {0};
    add_children(&roll, getpid());
    for (int i = 0; i < roll.count && each_thread(roll.pids[i], visit, context); i++)
        add_children(&roll, roll.pids[i]);
}

static bool note_running(void *is_running, pid_t process, const char *thread)
{
    struct buffer text = {0};
    const char *name_end =
        thread_read(process, thread, "stat", &text) ? strrchr(buffer_text(&text), ')') : NULL;
    *(bool *)is_running = name_end && starts_with(name_end, ") R");
    buffer_free(&text);
    return !*(bool *)is_running;
}

bool proctree_is_running(void)
{
    bool is_running = false;
    proctree_each_thread(note_running, &is_running);
    return is_running;
}

static void add_usage(struct proctree_usage *usage, pid_t pid)
{
    int64_t numbers[RESIDENT_PAGES + 1];
    read_numbers(pid, numbers);
    for (int number = USER_TIME; number <= CHILDREN_SYSTEM_TIME; number++)
        usage->cpu_ms += numbers[number] * 1000 / sysconf(_SC_CLK_TCK);
    usage->threads += (int)numbers[THREADS];
    usage->memory_kib += numbers[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024);
}

struct proctree_usage proctree_measure(void)
{
    struct proctree_usage usage = {0};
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
void proctree_kill(void)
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
