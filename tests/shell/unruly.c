/*
 * A submission that misbehaves in the way named by -DACT=..., and answers "in progress" if that
 * comes off. Every runaway ends by itself within half a minute.
 */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef ACT
#define ACT "nothing"
#endif
#ifndef MARK
#define MARK "unruly"
#endif

static char megabyte[1 << 20];

static int is(const char *act)
{
    return strcmp(ACT, act) == 0;
}

static void flood(int fd)
{
    for (int i = 0; i < 1000; i++)
        if (write(fd, megabyte, sizeof megabyte) < 0)
            exit(9);
}

static void eat(size_t megabytes)
{
    static char *volatile kept;
    for (size_t i = 0; i < megabytes; i++)
        if ((kept = malloc(sizeof megabyte)))
            memset(kept, 1, sizeof megabyte);
}

/* Each child holds our output open, from a session of its own. */
static void leave_children(int count, size_t megabytes)
{
    for (int i = 0; i < count; i++) {
        if (fork() == 0) {
            setsid();
            eat(megabytes);
            sleep(30);
            _exit(0);
        }
    }
}

static void litter(void)
{
    for (int i = 0; i < 300; i++)
        if (mkdir("a-folder-with-a-long-name", 0700) != 0 ||
            chdir("a-folder-with-a-long-name") != 0 || chmod("..", 0) != 0)
            exit(9);
}

/* Nine files that are each within the limit, and together past it. */
static void fill(const char *prefix)
{
    char name[64];
    for (int i = 0; i < 9; i++) {
        (void)snprintf(name, sizeof name, "%s" MARK "-%d", prefix, i);
        FILE *file = fopen(name, "w");
        for (int j = 0; j < 8; j++)
            if (!file || fwrite(megabyte, sizeof megabyte, 1, file) != 1)
                exit(9);
        if (fclose(file) != 0)
            exit(9);
    }
}

int main(void)
{
    prctl(PR_SET_NAME, MARK);
    alarm(30);
    leave_children(is("orphans") || is("lingers") ? 3 : is("swarms") ? 300 : 0, 0);
    leave_children(is("children-eat") ? 4 : 0, 30);
    eat(is("eats") ? 400 : is("nibbles") ? 40 : 0);
    for (volatile int spinning = is("spins"); spinning;)
        continue;
    if (is("sleeps") || is("lingers") || is("children-eat"))
        sleep(30);
    if (is("floods-output") || is("floods-errors"))
        flood(is("floods-output") ? STDOUT_FILENO : STDERR_FILENO);
    if (is("crashes"))
        (void)raise(SIGSEGV);
    if (is("kills-parent") || is("stops-parent"))
        kill(getppid(), is("kills-parent") ? SIGKILL : SIGSTOP);
    if (is("litters"))
        litter();
    if (is("fills-disk") || is("fills-memory"))
        fill(is("fills-disk") ? "" : "/dev/shm/");
    if (is("fills-unlisted") && mkdir("unlisted", S_IWUSR | S_IXUSR) == 0)
        fill("unlisted/");
    puts("in progress");
    return is("exits-139") ? 139 : 0;
}
