#include "os/sandbox.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/io.h"
#include "base/text.h"

#define SHARED_MEMORY "/dev/shm"

enum { BYTES_A_FILE = 1024 }; /* that the kernel spends on an empty one */

static void show(struct strvec *argv, const char *path)
{
    STRVEC_ADD(argv, "--ro-bind-try", path, path);
}

/* Never the prefix itself: that may be a home folder, or /usr with submissions in /usr/src. */
static void show_prefix(struct strvec *argv, const char *prefix)
{
    static const char *const parts[] = {"bin",     "sbin",    "lib",  "lib32",     "lib64",
                                        "libexec", "include", "conf", "pyvenv.cfg"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *path = text_format("%s/%s", prefix, parts[i]);
        struct stat found;
        if (stat(path, &found) == 0)
            show(argv, path);
        free(path);
    }
}

static bool is_system_prefix(const char *prefix)
{
    return !*prefix || strcmp(prefix, "/usr") == 0 || strcmp(prefix, "/usr/local") == 0 ||
           starts_with(prefix, "/usr/lib");
}

static void show_system(struct strvec *argv)
{
    static const char *const paths[] = {
        "/bin", "/sbin", "/lib", "/lib64", "/usr/share", "/etc/ld.so.cache", "/etc/alternatives"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        show(argv, paths[i]);
    show_prefix(argv, "/usr");
    show_prefix(argv, "/usr/local");
}

static void show_matches(struct strvec *argv, const char *pattern)
{
    glob_t matches;
    if (glob(pattern, 0, NULL, &matches) != 0)
        return;
    for (size_t i = 0; i < matches.gl_pathc; i++)
        show(argv, matches.gl_pathv[i]);
    globfree(&matches);
}

static void show_installation(struct strvec *argv, const char *prefix, const char *const *patterns)
{
    show_prefix(argv, prefix);
    for (; patterns && *patterns; patterns++) {
        char *path = text_format("%s/%s", prefix, *patterns);
        if (**patterns != '/')
            show(argv, path);
        free(path);
    }
}

static void show_view(struct strvec *argv, const struct view *view)
{
    if (view->whole_system) {
        STRVEC_ADD(argv, "--ro-bind", "/", "/", "--tmpfs", "/run");
        return;
    }
    show_system(argv);
    for (size_t i = 0; view->prefixes && i < view->prefixes->count; i++)
        if (!is_system_prefix(view->prefixes->items[i]))
            show_installation(argv, view->prefixes->items[i], view->patterns);
    for (size_t i = 0; view->programs && i < view->programs->count; i++)
        if (!is_system_prefix(view->programs->items[i]))
            show(argv, view->programs->items[i]);
    for (const char *const *pattern = view->patterns; pattern && *pattern; pattern++)
        if (**pattern == '/')
            show_matches(argv, *pattern);
}

/*
 * --new-session is not needed: the runner starts bubblewrap in a session with no terminal. The
 * keeper bounds what is written, since --size came only with bubblewrap 0.7. It also ends when the
 * grader does; --die-with-parent would end it with the thread that started it.
 */
void sandbox_add_arguments(struct strvec *argv, const struct view *view, const char *scratch,
                           const char *program)
{
    STRVEC_ADD(argv, "--unshare-all", "--as-pid-1", "--cap-drop", "ALL");
    show_view(argv, view);
    STRVEC_ADD(argv, "--proc", "/proc", "--dev", "/dev", "--tmpfs", SHARED_MEMORY);
    show(argv, program);
    if (view->shared)
        show(argv, view->shared);
    if (view->folder)
        STRVEC_ADD(argv, view->folder_is_writable ? "--bind" : "--ro-bind", view->folder,
                   view->folder);
    STRVEC_ADD(argv, "--tmpfs", scratch);
    /* Each of these is otherwise a large, writable tmpfs. */
    STRVEC_ADD(argv, "--remount-ro", "/dev", "--remount-ro", view->whole_system ? "/run" : "/");
    strvec_add(argv, "--");
}

static int64_t bytes_held_in(const char *path)
{
    struct statvfs found;
    if (statvfs(path, &found) != 0)
        return 0;
    return (int64_t)((found.f_blocks - found.f_bfree) * found.f_frsize +
                     (found.f_files - found.f_ffree) * BYTES_A_FILE);
}

int64_t sandbox_bytes_held(const char *scratch)
{
    return bytes_held_in(scratch) + bytes_held_in(SHARED_MEMORY);
}

static bool apparmor_forbids_namespaces(void)
{
    struct buffer setting = {0};
    bool forbids =
        file_read("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", &setting, 16) == 0 &&
        *buffer_text(&setting) == '1';
    buffer_free(&setting);
    return forbids;
}

const char *sandbox_advice(void)
{
    if (access("/.dockerenv", F_OK) == 0 || access("/run/.containerenv", F_OK) == 0)
        return "this is a container; see CONTAINMENT in the manual for the options to start it "
               "with";
    if (apparmor_forbids_namespaces())
        return "AppArmor forbids user namespaces; CONTAINMENT in the manual has a profile for "
               "bwrap";
    return "it needs user namespaces; see CONTAINMENT in the manual";
}
