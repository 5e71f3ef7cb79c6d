/* Setting a host up, and clearing away after it. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "grade/submission/toolchain.h"
#include "os/interrupt.h"
#include "os/landlock.h"
#include "os/paths.h"
#include "os/proctree.h"

enum { LEAST_DESCRIPTORS = 32 }; /* with fewer, a runtime may fail and a solution take the blame */

/* Global, so that running out of memory in any thread still clears it away. */
static char *work_folder;

static void remove_work_folder(void)
{
    if (work_folder)
        folder_remove(work_folder);
}

bool host_open(struct host *host)
{
    static struct pool pool;
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && *temporary ? temporary : "/tmp";
    pool.spare = host->settings->jobs - 1;
    host->pool = &pool;
    host->sandbox.allowed = &host->settings->allowed;
    host->toolchains = toolchains_create(host);
    uint64_t descriptors = raise_descriptor_limit();
    if (descriptors < LEAST_DESCRIPTORS)
        return host_give_up(host, "ulimit -n allows %" PRIu64 " open files, and grading needs %d",
                            descriptors, LEAST_DESCRIPTORS);
    if (!interrupt_install() || !proctree_adopt_orphans() || atexit(remove_work_folder) != 0 ||
        !(work_folder = folder_make_unique(temporary, "gridjudge-")))
        return host_give_up(host, "cannot set up in %s: %s", temporary, strerror(errno));
    host->work_folder = work_folder;
    return true;
}

/* Gives it to the host if it works. Only a run enters Landlock. */
static bool try_sandbox(struct host *host, struct sandbox sandbox, struct fault *fault)
{
    struct site site = {.sandbox = sandbox, .work_folder = host->work_folder, .path = ""};
    struct runner runner = {.site = &site};
    struct run run = {.argv = (char *[]){"/", NULL}, .input = ""};
    struct run_result result = {0};
    bool works = runner_run(&runner, &run, &result, fault);
    runner_stop(&runner);
    run_result_free(&result);
    if (works)
        host->sandbox = sandbox;
    return works;
}

bool host_add_sandbox(struct host *host, struct fault *fault)
{
    struct fault bubblewrap = {.message = "bwrap is not on PATH"}, landlock;
    struct sandbox sandbox = {BUBBLEWRAP, program_find("bwrap"), .allowed = host->sandbox.allowed};
    if (sandbox.bubblewrap && try_sandbox(host, sandbox, &bubblewrap))
        return true;
    free(sandbox.bubblewrap);
    sandbox = (struct sandbox){LANDLOCK, NULL, landlock_abi(), host->sandbox.allowed};
    if (sandbox.landlock_abi < 1)
        fault_set(&landlock, CODE_TROUBLE, NOWHERE, "the kernel %s",
                  errno == EOPNOTSUPP ? "was started with it off"
                                      : "lacks it, or a container forbids it");
    else if (try_sandbox(host, sandbox, &landlock))
        return true;
    return fault_set(fault, CODE_TROUBLE, NOWHERE,
                     "no sandbox: neither bubblewrap (%.140s) nor Landlock (%.140s). Install the "
                     "package bubblewrap and allow user namespaces, or use Linux 5.13 or later; or "
                     "pass --sandbox off for code that you trust",
                     bubblewrap.message, landlock.message);
}

enum exit_code host_close(struct host *host, enum exit_code code)
{
    if (work_folder)
        proctree_kill(); /* whatever outlived a keeper that a submission killed */
    remove_work_folder();
    free(work_folder);
    work_folder = NULL;
    toolchains_destroy(host->toolchains);
    free(host->sandbox.bubblewrap);
    interrupt_deliver();
    return interrupted() ? CODE_TROUBLE : code;
}
