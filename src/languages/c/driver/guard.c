/* Runs a step of the submission: captures what it prints, and survives however it ends. */
#include "runtime.h"

#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>

enum { MOST_PRINTED = 8192 };

bool gj_is_tainted;
struct raised gj_raised;
static sigjmp_buf escape;
static volatile sig_atomic_t is_in_step;
static char printed[2 * MOST_PRINTED + 1];
static size_t printed_length;

void gj_capture(const char *text, unsigned long length)
{
    size_t kept = length < MOST_PRINTED ? length : MOST_PRINTED;
    if (printed_length + kept >= sizeof printed) {
        memmove(printed, printed + printed_length - MOST_PRINTED, MOST_PRINTED);
        printed_length = MOST_PRINTED;
    }
    memcpy(printed + printed_length, text + length - kept, kept);
    printed_length += kept;
}

size_t gj_take_printed(const char **text)
{
    size_t length = printed_length < MOST_PRINTED ? printed_length : MOST_PRINTED;
    *text = printed + printed_length - length;
    printed_length = 0;
    return length;
}

void gj_note_raise(const char *kind, const char *text)
{
    gj_raised.kind = kind;
    if (snprintf(gj_raised.text, sizeof gj_raised.text, "%s", text) < 0)
        gj_fail("note what was raised");
}

void gj_raise(const char *kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!is_in_step || vsnprintf(gj_raised.text, sizeof gj_raised.text, format, arguments) < 0)
        gj_fail("go on");
    va_end(arguments);
    gj_raised.kind = kind;
    siglongjmp(escape, 1);
}

/* A checked container says what was wrong before it aborts. */
static const char *abort_text(void)
{
    printed[printed_length] = '\0';
    char *found = strstr(printed, "Assertion '");
    if (!found)
        return "SIGABRT, an abort";
    found[strcspn(found, "\n")] = '\0';
    printed_length = 0;
    return strstr(found, "size()") ? "an index out of range" : found;
}

static void on_crash(int number)
{
    if (!is_in_step) {
        if (signal(number, SIG_DFL) == SIG_ERR || raise(number) != 0)
            _exit(EXIT_FAILURE);
        return;
    }
    if (errno == ENOMEM)
        gj_raise("memory", "out of memory");
    gj_raise("runtime", "%s",
             number == SIGABRT  ? abort_text()
             : number == SIGFPE ? "SIGFPE, a division by zero"
             : number == SIGILL || number == SIGTRAP
                 ? "SIGILL, a trap"
                 : "SIGSEGV, a bad pointer or too deep a recursion");
}

static void catch_crashes(void)
{
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char stack[1 << 16];
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    bool is_set = sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL) == 0;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        is_set = is_set && sigaction(numbers[i], &action, NULL) == 0;
    if (!is_set)
        gj_fail("catch signals");
}

static ssize_t write_captured(void *cookie, const char *text, size_t length)
{
    (void)cookie;
    gj_capture(text, length);
    return (ssize_t)length;
}

static ssize_t refuse_read(void *cookie, char *into, size_t room)
{
    (void)cookie, (void)into, (void)room;
    gj_raise("input", "it read standard input");
}

static void replace_streams(void)
{
    cookie_io_functions_t functions = {.read = refuse_read, .write = write_captured};
    FILE *in = fopencookie(NULL, "r", functions), *out = fopencookie(NULL, "w", functions);
    if (!in || !out || setvbuf(out, NULL, _IONBF, 0) != 0)
        gj_fail("replace the standard streams");
#ifdef __GLIBC__ /* elsewhere they are constants */
    stdin = in;
    stdout = stderr = out;
#endif
}

__attribute__((weak)) void gj_start_support(void)
{
}

__attribute__((weak)) void gj_attempt(void (*step)(void))
{
    step();
}

void gj_start_guard(void)
{
    if (fflush(NULL) != 0)
        gj_fail("write the log");
    gj_start_support();
    replace_streams();
    catch_crashes();
}

bool gj_guarded(void (*step)(void))
{
    gj_raised.kind = NULL;
    gj_raised.line = 0;
    errno = 0;
    is_in_step = true;
    if (sigsetjmp(escape, 0) == 0)
        gj_attempt(step);
    else if (gj_raised.kind && !strstr("absent misfit declined", gj_raised.kind))
        gj_is_tainted = true;
    is_in_step = false;
    return !gj_raised.kind;
}

/* How the data that -fsanitize gives its handlers begins. */
struct source_place {
    const char *path;
    unsigned line;
};

static _Noreturn void fail_at(const struct source_place *place, const char *text)
{
    const char *slash = strrchr(place->path, '/');
    gj_raised.file = slash ? slash + 1 : place->path;
    gj_raised.line = place->line;
    if (is_in_step)
        gj_raise("runtime", "%s", text);
    (void)fprintf(stderr, "\n%s:%u: error: %s\n", gj_raised.file, place->line, text);
    _exit(EXIT_FAILURE);
}

/* The compiler, and the linker's --wrap, send calls here and choose these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __real_exit(int status);
void __real___assert_fail(const char *claim, const char *file, unsigned line, const char *function);

void __ubsan_handle_out_of_bounds_abort(void *place, void *index)
{
    (void)index;
    fail_at(place, "an index out of range");
}

void __ubsan_handle_missing_return(void *place)
{
    fail_at(place, "the end of a function that must return a value");
}

void __wrap_exit(int status)
{
    if (is_in_step)
        gj_raise("exit", "exit()");
    __real_exit(status);
}

void __wrap___assert_fail(const char *claim, const char *file, unsigned line, const char *function)
{
    gj_raised.file = file;
    gj_raised.line = line;
    if (is_in_step)
        gj_raise("own", "a failed assertion: %s", claim);
    __real___assert_fail(claim, file, line, function);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
