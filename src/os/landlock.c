#define _GNU_SOURCE
#include "os/landlock.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* From <linux/landlock.h>, which the machine that builds may lack, or have an older one of. */
enum { CALL_CREATE_RULESET = 444, CALL_ADD_RULE, CALL_RESTRICT_SELF };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SIGNAL = 1 << 1 };

enum right {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_AND_REMOVE = 0x1FF << 4, /* a right for each kind of file */
    MOVE = 1 << 13,
    TRUNCATE = 1 << 14,

    READ = EXECUTE | READ_FILE | READ_FOLDER,
    OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
};

struct ruleset_attributes {
    uint64_t file_rights, network_rights, scopes;
};

struct path_rule {
    uint64_t rights;
    int32_t fd;
};

int landlock_abi(void)
{
    return (int)syscall(CALL_CREATE_RULESET, NULL, (size_t)0, ASK_VERSION);
}

static bool allow_descriptor(int ruleset, int fd, uint64_t rights)
{
    struct stat found;
    if (fstat(fd, &found) != 0)
        return false;
    struct path_rule rule = {S_ISDIR(found.st_mode) ? rights : rights & OF_A_FILE, fd};
    return syscall(CALL_ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0) == 0;
}

/* What cannot be found needs no rule. */
static bool allow(int ruleset, const char *const *paths, uint64_t rights)
{
    bool allowed = true;
    for (; allowed && *paths; paths++) {
        int fd = open(*paths, O_PATH | O_CLOEXEC);
        if (fd >= 0) {
            allowed = allow_descriptor(ruleset, fd, rights);
            close(fd);
        }
    }
    return allowed;
}

/* The rest of /proc shows the user's processes and connections, and /dev/shm their files. */
static bool add_rules(int ruleset, const struct policy *policy, uint64_t all, int input)
{
    static const char *const facts[] = {
        "/proc/self/maps",   "/proc/self/stat",    "/proc/self/statm",
        "/proc/self/status", "/proc/self/cmdline", "/proc/self/environ",
        "/proc/cpuinfo",     "/proc/meminfo",      NULL};
    static const char *const devices[] = {"/dev/null",    "/dev/zero", "/dev/full", "/dev/random",
                                          "/dev/urandom", "/dev/tty",  NULL};
    return allow(ruleset, (const char *const *)policy->readable.items, READ) &&
           allow(ruleset, (const char *const[]){policy->scratch, policy->writable, NULL}, all) &&
           allow(ruleset, (const char *const[]){"/proc/self", NULL}, READ_FOLDER) &&
           allow(ruleset, facts, READ_FILE) && allow(ruleset, devices, READ_FILE | WRITE_FILE) &&
           (!isatty(input) || allow_descriptor(ruleset, input, READ_FILE | WRITE_FILE));
}

/* With no new privileges, not even root regains them at an exec. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

bool landlock_enter(const struct policy *policy, int input)
{
    int abi = policy->landlock_abi;
    struct ruleset_attributes governed = {.file_rights =
                                              READ | WRITE_FILE | MAKE_AND_REMOVE |
                                              (abi >= LANDLOCK_ABI_MOVES ? MOVE : 0U) |
                                              (abi >= LANDLOCK_ABI_TRUNCATION ? TRUNCATE : 0U),
                                          .scopes = abi >= LANDLOCK_ABI_SIGNALS ? SCOPE_SIGNAL : 0};
    int ruleset = (int)syscall(CALL_CREATE_RULESET, &governed, sizeof governed, 0);
    if (ruleset < 0)
        return false;
    bool entered = add_rules(ruleset, policy, governed.file_rights, input) && drop_capabilities() &&
                   syscall(CALL_RESTRICT_SELF, ruleset, 0) == 0;
    close(ruleset);
    return entered;
}
