/* A line is typed only once the program waits for it, whatever else it waits for first. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>

#include "os/paths.h"
#include "os/proctree.h"
#include "os/watch.h"
#include "support.h"

/* This process plays the keeper. Each program prompts twice, and then repeats what was typed. */
static void expect_turns(const char *interpreter, char *option, char *code)
{
    char *path = program_find(interpreter);
    if (!path)
        cr_skip_test("needs %s", interpreter);
    sigset_t exits;
    cr_assert(sigemptyset(&exits) == 0 && sigaddset(&exits, SIGCHLD) == 0);
    cr_assert(sigprocmask(SIG_BLOCK, &exits, NULL) == 0 && proctree_adopt_orphans());
    struct keeper keeper = {.grader = -1, .child_exits = signalfd(-1, &exits, SFD_NONBLOCK)};
    struct run run = {.argv = (char *[]){path, option, code, NULL},
                      .input = "a\nb\n",
                      .input_length = 4,
                      .wiring = WIRE_TERMINAL,
                      .limits = {60000, 60000, 60000, 1 << 20, 1 << 20, 1 << 20},
                      .seed = 7};
    struct run_result result = {0};
    cr_assert(watch_run(&keeper, &run, &result));
    cr_assert_str_eq(buffer_text(&result.output), "1?\0362?\036ab7");
    run_result_free(&result);
    free(path);
}

Test(terminal, a_shell_that_reads_a_pipe_is_not_waiting)
{
    expect_turns("sh", "-c",
                 "x=$(sleep 0.05); printf 1?; read a; x=$(sleep 0.05); printf 2?; read b;"
                 "printf $a$b$GRIDJUDGE_SEED");
}

Test(terminal, nor_is_a_filter_on_its_output)
{
    expect_turns("sh", "-c",
                 "{ sleep 0.05; printf 1?; read a; sleep 0.05; printf 2?; read b; printf "
                 "${a}${b}7; } | cat");
}

Test(terminal, select_and_poll_count_only_on_the_terminal)
{
    expect_turns("python3", "-c",
                 "import os, select\n"
                 "other, poll = os.pipe()[0], select.poll()\n"
                 "select.select([other], [], [], 0.05); os.write(1, b'1?')\n"
                 "select.select([other, 0], [], []); a = os.read(0, 9)[:1]\n"
                 "poll.register(other); poll.poll(50); os.write(1, b'2?')\n"
                 "poll.register(0, select.POLLIN); poll.poll()\n"
                 "os.write(1, a + os.read(0, 9)[:1] + b'7')");
}

Test(terminal, an_event_loop_runs_its_timers_first)
{
    expect_turns("node", "-e",
                 "const lines = require('readline').createInterface(process.stdin);"
                 "const ask = (text) => new Promise((answer) => setTimeout(() => {"
                 "  process.stdout.write(text); lines.once('line', answer); }, 50));"
                 "(async () => { process.stdout.write(await ask('1?') + await ask('2?') + 7);"
                 "  lines.close(); })()");
}
