#include <errno.h>

#include "base/io.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "judge/load.h"

enum { ICPC = FIRST_LONG_OPTION };
enum { LARGEST_CASE = 16 << 20 }; /* several times any that a statement allows */

static const struct option_spec options[] = {
    {'g', "game", "'GAME [NUMBERS]'", "the game that each file must be of"},
    {ICPC, "icpc", NULL, "exit 42 for a fair case and 43 for any other"},
    {0},
};

static bool read_case(struct stream *file, struct buffer *text, struct fault *fault)
{
    int error = read_to_end(file->fd, text, LARGEST_CASE);
    if (error == EFBIG)
        return fault_set(fault, CODE_AT_FAULT, NOWHERE, "larger than any statement allows");
    return !error || fault_set(fault, CODE_BAD_INPUT, NOWHERE, "cannot read: %s", strerror(error));
}

static enum exit_code validate_file(const char *path, const struct selection *wanted)
{
    struct stream file;
    struct fault fault;
    struct buffer text = {0};
    bool valid = stream_open(&file, path, NULL, &fault) && read_case(&file, &text, &fault) &&
                 validate_case(text.data, text.length, wanted, &fault);
    buffer_free(&text);
    stream_close(&file);
    return valid ? CODE_OK : report_fault(file.name, &fault);
}

static int run(struct invocation *call)
{
    struct selection wanted;
    if (!parse_options(call, NULL, NULL) || !parse_preset(call, call->given['g'], &wanted))
        return call->status;
    enum exit_code code = CODE_OK;
    for (char *const *path = input_paths(call); *path; path++)
        code = worse_code(code, validate_file(*path, call->given['g'] ? &wanted : NULL));
    if (call->given[ICPC] && code <= CODE_AT_FAULT)
        return code == CODE_OK ? ICPC_ACCEPTED : ICPC_REJECTED;
    return (int)code;
}

const struct command validate_command = {
    .name = "validate",
    .summary = "is this a fair test case?",
    .usage = "gridjudge validate [OPTION...] [FILE...]",
    .details =
        "Succeeds, silently, when each FILE is one game in canonical form, legal, and within\n"
        "the constraints of its statement. Otherwise gives the reason and exits 1.\n",
    .options = options,
    .run = run,
};
