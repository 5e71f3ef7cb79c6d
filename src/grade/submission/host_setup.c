#include "grade/submission/host_setup.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

bool host_open(struct host *host, struct fault *fault)
{
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && *temporary ? temporary : "/tmp";
    host->toolchains = toolchains_create();
    uint64_t descriptors = raise_descriptor_limit();
    if (descriptors < LEAST_DESCRIPTORS)
        return fault_set(fault, CODE_TROUBLE, NOWHERE,
                         "ulimit -n allows %" PRIu64 " open files, and grading needs %d",
                         descriptors, LEAST_DESCRIPTORS);
    if (!interrupt_install() || !proctree_adopt_orphans() || atexit(remove_work_folder) != 0 ||
        !(work_folder = folder_make_unique(temporary, "gridjudge-")))
        return fault_set(fault, CODE_TROUBLE, NOWHERE, "cannot set up in %s: %s", temporary,
                         strerror(errno));
    host->work_folder = work_folder;
    return true;
}

/* Gives it to the host if it works, or else appends why not. Only a run enters Landlock. */
static bool try_sandbox(struct host *host, struct sandbox sandbox, struct buffer *problem)
{
    struct site site = {.sandbox = sandbox, .work_folder = host->work_folder, .path = ""};
    struct runner runner = {.site = &site};
    struct run_result result = {0};
    struct fault fault;
    bool works = runner_run(&runner, &(struct run){.argv = (char *[]){"/", NULL}, .input = ""},
                            &result, &fault);
    runner_stop(&runner);
    run_result_free(&result);
    if (works)
        host->sandbox = sandbox;
    else
        put_format(problem, "%.140s", fault.message);
    return works;
}

static bool add_bubblewrap(struct host *host, struct buffer *problem)
{
    struct sandbox sandbox = {BUBBLEWRAP, program_find("bwrap"), .allowed = host->sandbox.allowed};
    if (!sandbox.bubblewrap)
        put_text(problem, "bwrap is not on PATH");
    else if (try_sandbox(host, sandbox, problem))
        return true;
    free(sandbox.bubblewrap);
    return false;
}

static bool add_landlock(struct host *host, struct buffer *problem)
{
    struct sandbox sandbox = {LANDLOCK, NULL, landlock_abi(), host->sandbox.allowed};
    if (sandbox.landlock_abi >= 1)
        return try_sandbox(host, sandbox, problem);
    put_text(problem, errno == EOPNOTSUPP ? "the kernel was started with it off"
                                          : "the kernel lacks it, or a container forbids it");
    return false;
}

bool host_add_sandbox(struct host *host, struct fault *fault)
{
    struct buffer bubblewrap = {0}, landlock = {0};
    bool added =
        add_bubblewrap(host, &bubblewrap) || add_landlock(host, &landlock) ||
        fault_set(fault, CODE_TROUBLE, NOWHERE,
                  "no sandbox: neither bubblewrap (%s) nor Landlock (%s). Install the package "
                  "bubblewrap and allow user namespaces, or use Linux 5.13 or later; or pass "
                  "--sandbox off for code that you trust",
                  buffer_text(&bubblewrap), buffer_text(&landlock));
    buffer_free(&bubblewrap);
    buffer_free(&landlock);
    return added;
}

void host_close(struct host *host)
{
    if (work_folder)
        proctree_kill(); /* whatever outlived a keeper that a submission killed */
    remove_work_folder();
    free(work_folder);
    work_folder = NULL;
    toolchains_destroy(host->toolchains);
    free(host->sandbox.bubblewrap);
    interrupt_deliver();
}
