#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "judge/forms.h"

enum { JSON = FIRST_LONG_OPTION, SHOW, CANONICAL, EACH_LINE, ONE_BASED, ASSUME_VALID, COLOR };

static const struct option_spec options[] = {
    {'g', "game", "'GAME [NUMBERS]'", "the header of files that have none"},
    EACH_LINE_OPTION(EACH_LINE),
    ONE_BASED_OPTION(ONE_BASED),
    {'s', "status", NULL, "one status line a game"},
    {JSON, "json", NULL, "one JSON object a game"},
    {SHOW, "show", NULL, "draw the board after each move"},
    {CANONICAL, "canonical", NULL, "the input again, in canonical form"},
    {'H', "with-filename", NULL, "start answers and statuses with FILE:LINE"},
    {'k', "keep-going", NULL, "after a fault, go on with the next game"},
    {ASSUME_VALID, "assume-valid", NULL, "skip the checks that need memory for each move"},
    {COLOR, "color", COLOR_CHOICES, "colour in --show"},
    {0},
};

struct playback {
    struct writer writer; /* first, so that one pointer serves for both */
    bool keep_going;
    enum exit_code code;
};

static bool choose_form(struct invocation *call, const struct form **form)
{
    static const struct {
        int id;
        const struct form *form;
    } forms[] = {
        {'s', &status_form}, {JSON, &json_form}, {SHOW, &show_form}, {CANONICAL, &canonical_form}};
    int count = 0;
    *form = &answers_form;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (call->given[forms[i].id]) {
            *form = forms[i].form;
            count++;
        }
    }
    return count <= 1 ||
           usage_error(call, "choose one of --status, --json, --show and --canonical");
}

static bool may_go_on(const struct playback *playback)
{
    return !playback->writer.out->error && (playback->code == CODE_OK || playback->keep_going);
}

/* The answers go first, so that a terminal shows the two in order. */
static void report(struct writer *writer, const struct fault *fault)
{
    struct playback *playback = (struct playback *)writer;
    if (buffer_flush(writer->out))
        playback->code = worse_code(playback->code, report_fault(writer->file, fault));
}

static void report_any_notes(const struct writer *writer)
{
    struct place *notes = writer->replay->reader.notes;
    uint64_t any = 0;
    for (enum note note = 0; note < NOTE_COUNT; note++)
        any |= notes[note].line;
    if (any && buffer_flush(writer->out))
        report_notes(writer->file, notes);
}

static void play_games(struct playback *playback)
{
    struct writer *writer = &playback->writer;
    enum read_result opening;
    while (may_go_on(playback) && (opening = replay_next_game(writer->replay)) != READ_END) {
        report_any_notes(writer);
        const struct fault *fault = transcribe_game(writer, opening);
        report_any_notes(writer);
        if (fault)
            report(writer, fault);
        if (fault && may_go_on(playback))
            reader_recover(&writer->replay->reader);
    }
}

/* A name that is no file is often a game, or a command. */
static void hint_at_usage(const struct invocation *call, char *const *operands)
{
    if (call->perhaps_meant && operands == call->operands)
        complain("did you mean 'gridjudge %s'?", call->perhaps_meant);
    if (!registry_find(operands[0]))
        return;
    bool has_number = operands[1] && is_digit(operands[1][0]);
    complain("to give the game on the command line, use -g: gridjudge -g '%s%s%s'", operands[0],
             has_number ? " " : "", has_number ? operands[1] : "");
}

static void play_file(const struct invocation *call, struct playback *playback,
                      char *const *operands)
{
    struct writer *writer = &playback->writer;
    struct stream file;
    bool opened = stream_open(&file, operands[0], writer->out, replay_fault(writer->replay));
    file.is_typed = opened && isatty(file.fd);
    playback->keep_going |= file.is_typed;
    writer->file = file.name;
    replay_open(writer->replay, &file);
    if (opened) {
        play_games(playback);
    } else {
        report(writer, transcribe_game(writer, READ_FAULT));
        hint_at_usage(call, operands);
    }
    stream_close(&file);
}

static int run(struct invocation *call)
{
    struct playback playback = {.writer = {.out = call->out, .report_typed_fault = report}};
    struct writer *writer = &playback.writer;
    struct selection preset;
    int color = COLOR_AUTO;
    if (!parse_options(call, NULL, NULL))
        return call->status;
    struct input_options input = {NULL, call->given[EACH_LINE], call->given[ONE_BASED]};
    if (!choose_form(call, &writer->form) || !parse_input_options(call, &input, &preset) ||
        !parse_choice(call, "--color", call->given[COLOR], COLOR_CHOICES, &color))
        return call->status;
    if (call->operand_count == 0 && isatty(STDIN_FILENO))
        complain("type %s, one a line; 'end' ends a game, Ctrl-D quits (--help for more)",
                 input.preset ? "moves" : "a header ('gridjudge rules' lists them), then moves");

    bool draws = call->given[SHOW]; /* which needs the cells, as they are after each move */
    playback.keep_going = call->given['k'];
    writer->with_filename = call->given['H'];
    writer->color = draws && wants_color(color);
    writer->replay =
        replay_create((struct replay_options){input, call->given[ASSUME_VALID] && !draws, draws});
    for (char *const *paths = input_paths(call); *paths && may_go_on(&playback); paths++)
        play_file(call, &playback, paths);
    replay_destroy(writer->replay);
    return (int)playback.code;
}

const struct command play_command = {
    .name = "play",
    .summary = "replay move lists and write the answers (the default)",
    .usage = "gridjudge [play] [OPTION...] [FILE...]",
    .details =
        "Replays the games in each FILE, or on standard input, and writes their answers.\n"
        "A game is a header line, then one move a line; or a JSON record, or a table's rows.\n",
    .options = options,
    .run = run,
};
