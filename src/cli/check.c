#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "judge/compare.h"

enum { EXACT = FIRST_LONG_OPTION, EACH_LINE, ONE_BASED, TESTLIB, ICPC, TESTSET, GROUP, COLOR };

static const struct option_spec options[] = {
    {'g', "game", "'GAME [NUMBERS]'", "the header of an INPUT that has none"},
    EACH_LINE_OPTION(EACH_LINE),
    ONE_BASED_OPTION(ONE_BASED),
    {EXACT, "exact", NULL, "ask for the very same bytes"},
    {TESTLIB, "testlib", NULL, "act as a testlib checker: exit 0, 1 or 3"},
    {TESTSET, "testset", "NAME", "ignored, for testlib"},
    {GROUP, "group", "NAME", "ignored, for testlib"},
    {ICPC, "icpc", NULL, "act as an ICPC output validator: exit 42, 43 or 3"},
    {COLOR, "color", COLOR_CHOICES, "colour in the board"},
    {0},
};

enum role { INPUT, OUTPUT, ANSWER, ROLE_COUNT };

struct check {
    enum { PLAIN, AS_TESTLIB, AS_ICPC } protocol;
    bool wants_xml;
    enum strictness strictness;
    struct selection preset;
    struct input_options input;
    int color;
    const char *paths[ROLE_COUNT];
    char *report_path; /* or NULL */

    struct stream files[ROLE_COUNT];
    struct buffer message; /* the verdict's lines, or the unescaped text of a fault */
};

static bool read_options(struct invocation *call, struct check *check)
{
    check->strictness = call->given[EXACT] ? COMPARE_EXACT : COMPARE_FORGIVING;
    check->input = (struct input_options){NULL, call->given[EACH_LINE], call->given[ONE_BASED]};
    return parse_input_options(call, &check->input, &check->preset) &&
           parse_choice(call, "--color", call->given[COLOR], COLOR_CHOICES, &check->color);
}

/* Found before parsing, since it decides the exit status of a usage error too. */
static bool find_protocol(struct invocation *call, struct check *check)
{
    bool testlib = false, icpc = false;
    for (char **word = call->argv; *word && strcmp(*word, "--") != 0; word++) {
        testlib |= strcmp(*word, "--testlib") == 0;
        icpc |= strcmp(*word, "--icpc") == 0;
    }
    check->protocol = testlib ? AS_TESTLIB : icpc ? AS_ICPC : PLAIN;
    return !(testlib && icpc) || usage_error(call, "choose one of --testlib and --icpc");
}

/* testlib's callers end the line with this word, which getopt would take for five options. */
static void take_appes(struct invocation *call, struct check *check)
{
    check->wants_xml = check->protocol == AS_TESTLIB && call->argc > 1 &&
                       same_word(call->argv[call->argc - 1], "-appes");
    if (check->wants_xml)
        call->argv[--call->argc] = NULL;
}

static bool assign_operands(struct invocation *call, struct check *check)
{
    char **operands = call->operands;
    int count = call->operand_count;
    if (check->protocol == AS_ICPC && count < 3)
        return usage_error(call, "--icpc takes INPUT ANSWER FEEDBACK_DIR");
    if (check->protocol == AS_TESTLIB && (count < 3 + check->wants_xml || count > 4))
        return usage_error(call, "--testlib takes INPUT OUTPUT ANSWER [REPORT [-appes]]");
    if (check->protocol == PLAIN && (count < 2 || count > 3))
        return usage_error(call, "check takes INPUT OUTPUT [ANSWER]");

    bool icpc = check->protocol == AS_ICPC;
    check->paths[INPUT] = operands[0];
    check->paths[OUTPUT] = icpc ? "-" : operands[1];
    check->paths[ANSWER] = operands[icpc ? 1 : 2];
    if (icpc || count == 4)
        check->report_path =
            text_format(icpc ? "%s/judgemessage.txt" : "%s", operands[icpc ? 2 : 3]);
    int from_stdin = 0;
    for (enum role role = INPUT; role < ROLE_COUNT; role++)
        from_stdin += check->paths[role] && strcmp(check->paths[role], "-") == 0;
    return from_stdin <= 1 || usage_error(call, "only one file can be standard input");
}

static enum exit_code fail(struct check *check, enum role role, const struct fault *fault)
{
    put_fault(&check->message, check->files[role].name, fault);
    return worse_code(fault->code, CODE_BAD_INPUT);
}

static void put_wrong_answer(struct check *check, struct difference *difference)
{
    struct buffer *out = &check->message;
    put_format(out, "wrong answer in the game at line %" PRIu64 ", %s\n", difference->game_line,
               buffer_text(&difference->summary));
    if (difference->move_number > 0)
        put_format(out, "  %s:\n%s", buffer_text(&difference->cause),
                   buffer_text(&difference->board));
    put_format(out, "  (line %" PRIu64 " of the output)\n", difference->output_line);
}

static enum exit_code give_verdict(struct check *check, struct comparer *const *comparers)
{
    struct fault fault;
    for (enum role role = OUTPUT; role < ROLE_COUNT && check->paths[role]; role++) {
        struct comparer *comparer = comparers[role - OUTPUT];
        struct difference *difference = &comparer->difference;
        if (comparer->output.source.error)
            fault_set(&fault, CODE_BAD_INPUT, NOWHERE, "cannot read: %s",
                      strerror(comparer->output.source.error));
        else if (role == ANSWER && difference->found)
            fault_set(&fault, CODE_BAD_INPUT, (struct place){difference->output_line, 1},
                      "the answer file is wrong, %s", buffer_text(&difference->summary));
        else
            continue;
        return fail(check, role, &fault);
    }
    if (comparers[0]->difference.found) {
        put_wrong_answer(check, &comparers[0]->difference);
        return CODE_AT_FAULT;
    }
    uint64_t count = comparers[0]->answer_count;
    put_format(&check->message, "ok %" PRIu64 " answer%s\n", count, plural(count));
    return CODE_OK;
}

static enum exit_code compare_files(struct check *check)
{
    struct replay *replay = replay_create((struct replay_options){.input = check->input});
    replay_open(replay, &check->files[INPUT]);
    bool color = check->protocol == PLAIN && wants_color(check->color);
    struct comparer *comparers[2] = {
        comparer_create(&check->files[OUTPUT], check->strictness, color)};
    size_t count = 1;
    if (check->paths[ANSWER])
        comparers[count++] = comparer_create(&check->files[ANSWER], COMPARE_FORGIVING, false);
    enum exit_code code = compare_all(replay, comparers, count)
                              ? give_verdict(check, comparers)
                              : fail(check, INPUT, replay_fault(replay));
    if (check->protocol == PLAIN)
        report_notes(check->files[INPUT].name, replay->reader.notes);
    while (count > 0)
        comparer_destroy(comparers[--count]);
    replay_destroy(replay);
    return code;
}

static enum exit_code open_and_compare(struct check *check)
{
    for (enum role role = INPUT; role < ROLE_COUNT && check->paths[role]; role++) {
        struct fault fault;
        if (stream_open(&check->files[role], check->paths[role], NULL, &fault))
            continue;
        /* Under testlib, a solution that wrote no file has given an empty output. */
        if (role != OUTPUT || check->protocol != AS_TESTLIB ||
            access(check->paths[role], F_OK) == 0)
            return fail(check, role, &fault);
        check->files[role] = stream_from_memory("", 0);
    }
    return compare_files(check);
}

static void put_xml_result(struct buffer *out, enum exit_code code, const char *message)
{
    put_format(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"%s\">",
               code == CODE_OK         ? "accepted"
               : code == CODE_AT_FAULT ? "wrong-answer"
                                       : "fail");
    put_xml(out, message);
    put_text(out, "</result>\n");
}

/* For another judging system: the message goes where it looks, and any fault is exit 3. */
static int report_to_system(struct check *check, enum exit_code code)
{
    struct buffer failure = {0}, xml = {0}, *text = &check->message;
    if (code >= CODE_BAD_INPUT) {
        put_text(&failure, "FAIL ");
        put_visible(&failure, buffer_text(text));
        put_char(&failure, '\n');
        text = &failure;
    }
    if (check->wants_xml) {
        put_xml_result(&xml, code, buffer_text(text));
        text = &xml;
    }
    int error = check->report_path ? file_write(check->report_path, text->data, text->length)
                                   : write_fully(STDERR_FILENO, text->data, text->length);
    buffer_free(&failure);
    buffer_free(&xml);
    if (error && check->report_path)
        complain("%s: cannot write: %s", check->report_path, strerror(error));
    if (error || code >= CODE_BAD_INPUT)
        return CODE_TROUBLE;
    if (check->protocol == AS_ICPC)
        return code == CODE_OK ? ICPC_ACCEPTED : ICPC_REJECTED;
    return (int)code;
}

static int report(struct invocation *call, struct check *check, enum exit_code code)
{
    if (check->protocol != PLAIN)
        return report_to_system(check, code);
    if (code >= CODE_BAD_INPUT)
        complain("%s", buffer_text(&check->message));
    else
        put_text(call->out, buffer_text(&check->message));
    return (int)code;
}

static int run(struct invocation *call)
{
    struct check check = {0};
    bool has_protocol = find_protocol(call, &check);
    take_appes(call, &check);
    if (has_protocol && parse_options(call, NULL, NULL) && read_options(call, &check) &&
        assign_operands(call, &check))
        call->status = report(call, &check, open_and_compare(&check));
    else if (call->status != CODE_OK && check.protocol != PLAIN)
        call->status = CODE_TROUBLE;
    for (enum role role = INPUT; role < ROLE_COUNT; role++)
        stream_close(&check.files[role]);
    buffer_free(&check.message);
    free(check.report_path);
    return call->status;
}

const struct command check_command = {
    .name = "check",
    .summary = "is this output right? If not, where and why",
    .usage = "gridjudge check [OPTION...] INPUT OUTPUT [ANSWER]\n"
             "       gridjudge check --testlib INPUT OUTPUT ANSWER [REPORT [-appes]]\n"
             "       gridjudge check --icpc INPUT ANSWER FEEDBACK_DIR < OUTPUT",
    .details = "Compares OUTPUT with the answers to the games in INPUT, forgiving its form, and\n"
               "explains the first difference. INPUT or OUTPUT may be - for standard input.\n",
    .options = options,
    .run = run,
};
