#include "grade/submission/host_setup.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "grade/submission/toolchain.h"
#include "os/interrupt.h"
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
    host->run = runner_run;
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

bool host_add_sandbox(struct host *host, struct fault *fault)
{
    host->bubblewrap = program_find("bwrap");
    if (!host->bubblewrap)
        return fault_set(fault, CODE_TROUBLE, NOWHERE,
                         "bwrap is not on PATH; install the package bubblewrap");
    struct site site = {host->bubblewrap, .work_folder = host->work_folder, .path = ""};
    struct runner runner = {.site = &site};
    struct fault failure;
    bool works = runner_start(&runner, &failure);
    runner_stop(&runner);
    if (works)
        return true;
    free(host->bubblewrap);
    host->bubblewrap = NULL;
    return fault_set(fault, CODE_TROUBLE, NOWHERE, "%.140s; %s", failure.message, sandbox_advice());
}

void host_close(struct host *host)
{
    if (work_folder)
        proctree_kill(); /* whatever outlived a keeper that a submission killed */
    remove_work_folder();
    free(work_folder);
    work_folder = NULL;
    toolchains_destroy(host->toolchains);
    free(host->bubblewrap);
    interrupt_deliver();
}
