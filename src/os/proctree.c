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

struct pid_list {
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

static void add_pids(struct pid_list *list, const char *text)
{
    char *end;
    for (long pid; list->count < (int)COUNT_OF(list->pids) && (pid = strtol(text, &end, 10)) > 0;
         text = end)
        list->pids[list->count++] = (pid_t)pid;
}

int thread_read(pid_t thread, const char *name, struct buffer *text)
{
    char path[96];
    (void)snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)thread, (int)thread, name);
    return file_read(path, text, LARGEST_PROC_FILE);
}

/* Visits the entries of a folder in /proc that are numbers. A process may vanish at any step. */
static bool each_number(const char *path, thread_visitor *visit, void *context)
{
    DIR *listing = opendir(path);
    bool goes_on = true;
    for (const struct dirent *entry; listing && goes_on && (entry = readdir(listing));)
        goes_on =
            !is_digit(*entry->d_name) || visit(context, (pid_t)strtol(entry->d_name, NULL, 10));
    if (listing)
        closedir(listing);
    return goes_on;
}

static bool each_thread(pid_t process, thread_visitor *visit, void *context)
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/task", (int)process);
    return each_number(path, visit, context);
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

/* Each thread lists the children that it started. */
static bool add_children_of_thread(void *list, pid_t thread)
{
    struct buffer text = {0};
    if (thread_read(thread, "children", &text) == 0)
        add_pids(list, buffer_text(&text));
    buffer_free(&text);
    return true;
}

static pid_t parent_of(pid_t process)
{
    int64_t numbers[RESIDENT_PAGES + 1];
    read_numbers(process, numbers);
    return (pid_t)numbers[PARENT];
}

struct child_search {
    pid_t parent;
    struct pid_list *list;
};

static bool add_if_child(void *context, pid_t process)
{
    const struct child_search *search = context;
    struct pid_list *list = search->list;
    if (list->count < (int)COUNT_OF(list->pids) && parent_of(process) == search->parent)
        list->pids[list->count++] = process;
    return true;
}

static void add_children(struct pid_list *list, pid_t parent)
{
    if (kernel_lists_children)
        each_thread(parent, add_children_of_thread, list);
    else
        each_number("/proc", add_if_child, &(struct child_search){parent, list});
}

bool proctree_has(pid_t pid)
{
    while ((pid = parent_of(pid)) > 0)
        if (pid == getpid())
            return true;
    return false;
}

struct tree_walk {
    thread_visitor *visit;
    void *context;
    struct pid_list list;
};

static bool visit_and_add_children(void *context, pid_t thread)
{
    struct tree_walk *walk = context;
    return walk->visit(walk->context, thread) &&
           (!kernel_lists_children || add_children_of_thread(&walk->list, thread));
}

/* It runs for each line typed at a terminal, so it lists each process's threads only once. */
bool proctree_each_thread(thread_visitor *visit, void *context)
{
    struct tree_walk walk = {visit, context, {0}};
    add_children(&walk.list, getpid());
    for (int i = 0; i < walk.list.count; i++) {
        if (!each_thread(walk.list.pids[i], visit_and_add_children, &walk))
            return false;
        if (!kernel_lists_children)
            add_children(&walk.list, walk.list.pids[i]);
    }
    return true;
}

static bool is_idle(void *context, pid_t thread)
{
    (void)context;
    struct buffer text = {0};
    const char *name_end =
        thread_read(thread, "stat", &text) == 0 ? strrchr(buffer_text(&text), ')') : NULL;
    bool is_running = name_end && starts_with(name_end, ") R");
    buffer_free(&text);
    return !is_running;
}

bool proctree_is_running(void)
{
    return !proctree_each_thread(is_idle, NULL);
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
    struct pid_list list = {0};
    add_children(&list, getpid());
    for (int i = 0; i < list.count; i++) {
        add_usage(&usage, list.pids[i]);
        add_children(&list, list.pids[i]);
    }
    usage.processes = list.count;
    return usage;
}

/* A generation at a time: the children of those killed are adopted, and so come next. */
void proctree_kill(void)
{
    for (int killed = 1; killed > 0;) {
        struct pid_list list = {0};
        add_children(&list, getpid());
        killed = 0;
        for (int i = 0; i < list.count; i++)
            if (getsid(list.pids[i]) != getsid(0) && kill(list.pids[i], SIGKILL) == 0)
                list.pids[killed++] = list.pids[i];
        for (int i = 0; i < killed; i++)
            waitpid(list.pids[i], NULL, 0);
    }
}
