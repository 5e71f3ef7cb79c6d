#include "os/sandbox.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "os/paths.h"

void sandbox_add_matches(struct strvec *paths, const char *folder, const char *pattern)
{
    struct buffer whole = {0};
    for (; *folder; folder++)
        put_format(&whole, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    put_format(&whole, "%s%s", *pattern == '/' ? "" : "/", pattern);
    glob_t matches;
    if (glob(buffer_text(&whole), 0, NULL, &matches) == 0) {
        strvec_add_all(paths, (const char *const *)matches.gl_pathv);
        globfree(&matches);
    }
    buffer_free(&whole);
}

/* Never the prefix itself: that may be a home folder, or /usr with submissions in /usr/src. */
void sandbox_add_installation(struct strvec *paths, const char *prefix)
{
    static const char *const parts[] = {
        "bin",     "sbin", "lib",        "lib32",       "lib64",       "libexec",
        "include", "conf", "pyvenv.cfg", "*-linux-gnu", "*-linux-musl" /* a compiler's sysroot */};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        sandbox_add_matches(paths, prefix, parts[i]);
}

static void add_system(struct strvec *paths)
{
    STRVEC_ADD(paths, "/bin", "/sbin", "/lib", "/lib64", "/usr/share", "/etc/ld.so.cache",
               "/etc/alternatives");
    /* Landlock refuses a file where bubblewrap hides it, and OpenSSL takes a refusal as fatal. */
    STRVEC_ADD(paths, "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies");
    sandbox_add_installation(paths, "/usr");
    sandbox_add_installation(paths, "/usr/local");
}

static void add_list(struct strvec *paths, const struct strvec *list)
{
    if (list)
        strvec_add_all(paths, (const char *const *)list->items);
}

/* A socket file can be connected to on a read-only mount, and a user's folder may hold one. */
static bool may_hold_a_socket(const struct strvec *paths)
{
    struct stat found;
    for (size_t i = 0; paths && i < paths->count; i++)
        if (stat(paths->items[i], &found) != 0 || !S_ISREG(found.st_mode))
            return true;
    return false;
}

struct policy sandbox_policy(const struct sandbox *sandbox, const struct view *view,
                             const char *scratch)
{
    struct policy policy = {sandbox->kind, sandbox->landlock_abi, .scratch = scratch,
                            .writable = view->folder_is_writable ? view->folder : ""};
    if (sandbox->kind == NO_SANDBOX)
        return policy;
    add_system(&policy.readable);
    add_list(&policy.readable, view->toolchain);
    if (view->shared)
        strvec_add(&policy.readable, view->shared);
    if (view->folder)
        strvec_add(&policy.readable, view->folder);
    add_list(&policy.readable, view->named);
    add_list(&policy.readable, sandbox->allowed);
    policy.has_sockets = sandbox->kind == BUBBLEWRAP && !may_hold_a_socket(view->named) &&
                         !may_hold_a_socket(sandbox->allowed);
    return policy;
}

static int64_t file_system_size(const char *path)
{
    struct statvfs found;
    if (statvfs(path, &found) != 0)
        return 0;
    return (int64_t)((found.f_blocks - found.f_bfree) * found.f_frsize +
                     (found.f_files - found.f_ffree) * EMPTY_FILE_BYTES);
}

int64_t sandbox_bytes_written(const struct policy *policy, int64_t most)
{
    if (policy->kind == BUBBLEWRAP)
        return file_system_size(policy->scratch) + file_system_size("/dev/shm");
    return policy->kind == LANDLOCK ? folder_size(policy->scratch, most) : 0;
}
