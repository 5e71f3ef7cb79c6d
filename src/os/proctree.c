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

enum { LARGEST_PROC_FILE = 1 << 20, MOST_LISTED = 2 * MOST_PROCESSES };

/* Fields of /proc/PID/stat, as numbered in proc(5). */
enum { STATE = 3, PARENT = 4, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20 };
enum { RESIDENT_PAGES = 24 };

struct pid_list {
    int count;
    pid_t pids[MOST_LISTED];
};

static bool kernel_lists_children; /* only when it was built with CONFIG_PROC_CHILDREN */

bool proctree_adopt_orphans(void)
{
    struct buffer text = {0};
    kernel_lists_children = file_read("/proc/thread-self/children", &text, LARGEST_PROC_FILE) == 0;
    buffer_free(&text);
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

int thread_read(pid_t thread, const char *name, struct buffer *text)
{
    char path[96];
    (void)snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)thread, (int)thread, name);
    return file_read(path, text, LARGEST_PROC_FILE);
}

/* Leaves zeros if the process is gone. Its name, in brackets, may hold anything. */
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

static pid_t parent_of(pid_t process)
{
    int64_t numbers[RESIDENT_PAGES + 1];
    read_numbers(process, numbers);
    return (pid_t)numbers[PARENT];
}

bool proctree_has(pid_t pid)
{
    while ((pid = parent_of(pid)) > 0)
        if (pid == getpid())
            return true;
    return false;
}

/* The next entry of a folder in /proc that is a number, or 0. */
static pid_t next_number(DIR *listing)
{
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_digit(*entry->d_name))
            return (pid_t)strtol(entry->d_name, NULL, 10);
    return 0;
}

/* Each thread lists the children that it started. */
static void add_listed_children(struct pid_list *list, pid_t thread)
{
    struct buffer text = {0};
    char *rest = thread_read(thread, "children", &text) == 0 ? buffer_text(&text) : "";
    for (long pid; list->count < MOST_LISTED && (pid = strtol(rest, &rest, 10)) > 0;)
        list->pids[list->count++] = (pid_t)pid;
    buffer_free(&text);
}

static void search_for_children(struct pid_list *list, pid_t parent)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return;
    for (pid_t pid; list->count < MOST_LISTED && (pid = next_number(processes));)
        if (parent_of(pid) == parent)
            list->pids[list->count++] = pid;
    closedir(processes);
}

/*
 * Stops short, and returns false, if `visit` does for one of the parent's threads. It may be NULL.
 * A terminal needs both at each line typed, so the threads are listed only once.
 */
static bool add_children(struct pid_list *list, pid_t parent, thread_visitor *visit, void *context)
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/task", (int)parent);
    DIR *threads = opendir(path);
    bool goes_on = true;
    for (pid_t thread; threads && goes_on && (thread = next_number(threads));) {
        goes_on = !visit || visit(context, thread);
        if (goes_on && kernel_lists_children)
            add_listed_children(list, thread);
    }
    if (threads)
        closedir(threads);
    if (goes_on && !kernel_lists_children)
        search_for_children(list, parent);
    return goes_on;
}

static struct pid_list own_children(void)
{
    struct pid_list list = {0};
    add_children(&list, getpid(), NULL, NULL);
    return list;
}

bool proctree_each_thread(thread_visitor *visit, void *context)
{
    struct pid_list list = own_children();
    for (int i = 0; i < list.count; i++)
        if (!add_children(&list, list.pids[i], visit, context))
            return false;
    return true;
}

static bool note_if_running(void *context, pid_t thread)
{
    struct proctree_usage *usage = context;
    struct buffer text = {0};
    if (!usage->is_running && thread_read(thread, "stat", &text) == 0) {
        const char *name_end = strrchr(buffer_text(&text), ')');
        usage->is_running = name_end && starts_with(name_end, ") R");
    }
    buffer_free(&text);
    return true;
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
    struct pid_list list = own_children();
    for (int i = 0; i < list.count; i++) {
        add_usage(&usage, list.pids[i]);
        add_children(&list, list.pids[i], note_if_running, &usage);
    }
    usage.processes = list.count;
    return usage;
}

/* A generation at a time: the children of those killed are adopted, and so come next. */
void proctree_kill(void)
{
    for (int killed = 1; killed > 0;) {
        struct pid_list list = own_children();
        killed = 0;
        for (int i = 0; i < list.count; i++)
            if (getsid(list.pids[i]) != getsid(0) && kill(list.pids[i], SIGKILL) == 0)
                list.pids[killed++] = list.pids[i];
        for (int i = 0; i < killed; i++)
            waitpid(list.pids[i], NULL, 0);
    }
}
