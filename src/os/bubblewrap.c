#include "os/bubblewrap.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "os/paths.h"

static void add_links(struct strvec *argv, struct strvec *made, const char *path);

static void add_if_link(struct strvec *argv, struct strvec *made, const char *path)
{
    char target[PATH_MAX] = "", folder[PATH_MAX];
    char *parent = path_parent(path);
    if (readlink(path, target, sizeof target - 1) > 0 && realpath(*parent ? parent : "/", folder)) {
        char *link = text_format("%s%s", folder[1] ? folder : "", strrchr(path, '/'));
        char *next = text_format("%s/%s", *target == '/' ? "" : folder, target);
        if (!strvec_contains(made, link)) {
            strvec_add(made, link);
            STRVEC_ADD(argv, "--symlink", target, link);
            add_links(argv, made, next);
        }
        free(link);
        free(next);
    } else if (ends_with(path, "/..") && realpath(parent, folder)) {
        STRVEC_ADD(argv, "--dir", folder);
    }
    free(parent);
}

/* Files are mounted where they really are, so the links on the way to them are made anew. */
static void add_links(struct strvec *argv, struct strvec *made, const char *path)
{
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        char *part = text_format("%.*s", (int)(end - path), path);
        if (end[-1] != '/')
            add_if_link(argv, made, part);
        free(part);
    }
}

/* Each mount takes time, so none is made within another. */
static void add_mounts(struct strvec *argv, const struct strvec *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        bool is_covered = false;
        for (size_t j = 0; j < paths->count; j++)
            is_covered |= j != i && path_is_within(paths->items[i], paths->items[j]);
        if (!is_covered)
            STRVEC_ADD(argv, "--ro-bind-try", paths->items[i], paths->items[i]);
    }
}

/*
 * --new-session is not needed: the runner starts bubblewrap in a session with no terminal. The
 * keeper bounds what is written, since --size came only with bubblewrap 0.7. It also ends when the
 * grader does; --die-with-parent would end it with the thread that started it.
 */
void bubblewrap_add_arguments(struct strvec *argv, const struct policy *policy, const char *start)
{
    struct strvec links = {0}, mounts = {0};
    bool shows_root = false;
    STRVEC_ADD(argv, "--unshare-all", "--as-pid-1", "--cap-drop", "ALL");
    for (char *const *path = policy->readable.items; *path; path++) {
        char real[PATH_MAX];
        if (!realpath(*path, real))
            continue;
        add_links(argv, &links, *path);
        shows_root |= !real[1];
        if (real[1] && !strvec_contains(&mounts, real))
            strvec_add(&mounts, real);
    }
    if (shows_root) /* before the rest, which it would cover */
        STRVEC_ADD(argv, "--ro-bind", "/", "/");
    STRVEC_ADD(argv, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/dev/shm", "--dir", start);
    add_mounts(argv, &mounts);
    if (*policy->writable)
        STRVEC_ADD(argv, "--bind", policy->writable, policy->writable);
    /* The two that are remounted are otherwise large, writable file systems in memory. */
    STRVEC_ADD(argv, "--tmpfs", policy->scratch, "--remount-ro", "/dev", "--remount-ro", "/", "--");
    strvec_free(&links);
    strvec_free(&mounts);
}
