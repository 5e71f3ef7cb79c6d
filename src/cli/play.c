#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "cli/infile.h"
#include "judge/transcribe.h"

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
    const struct form *form;
    struct selection preset;
    struct replay_options replay_options;
    int color;
    bool keep_going;

    struct replay *replay;
    struct writer writer;
    enum exit_code code;
};

static bool choose_form(struct invocation *call, struct playback *playback, const struct form *form)
{
    if (playback->form != &answers_form && playback->form != form)
        return usage_error(call, "choose one of --status, --json, --show and --canonical");
    playback->form = form;
    return true;
}

static bool apply_option(struct invocation *call, void *settings, int id, const char *value)
{
    struct playback *playback = settings;
    switch (id) {
    case 'g':
        playback->replay_options.input.preset = &playback->preset;
        return parse_preset(call, value, &playback->preset);
    case EACH_LINE:
        return playback->replay_options.input.each_line = true;
    case ONE_BASED:
        return playback->replay_options.input.one_based = true;
    case 's':
        return choose_form(call, playback, &status_form);
    case JSON:
        return choose_form(call, playback, &json_form);
    case SHOW:
        return choose_form(call, playback, &show_form);
    case CANONICAL:
        return choose_form(call, playback, &canonical_form);
    case 'H':
        return playback->writer.with_filename = true;
    case 'k':
        return playback->keep_going = true;
    case ASSUME_VALID:
        return playback->replay_options.assume_valid = true;
    default:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &playback->color);
    }
}

static bool may_go_on(const struct playback *playback)
{
    return !playback->writer.out->error && (playback->code == CODE_OK || playback->keep_going);
}

/* The answers go first, so that a terminal shows the two in order. */
static void report(void *context, const struct fault *fault)
{
    struct playback *playback = context;
    if (buffer_flush(playback->writer.out))
        playback->code = worse_code(playback->code, report_fault(playback->writer.file, fault));
}

static void report_any_notes(struct playback *playback)
{
    struct place *notes = playback->replay->reader.notes;
    uint64_t any = 0;
    for (enum note note = 0; note < NOTE_COUNT; note++)
        any |= notes[note].line;
    if (any && buffer_flush(playback->writer.out))
        report_notes(playback->writer.file, notes);
}

static void play_games(struct playback *playback)
{
    struct replay *replay = playback->replay;
    enum read_result opening;
    while (may_go_on(playback) && (opening = replay_next_game(replay)) != READ_END) {
        report_any_notes(playback);
        const struct fault *fault =
            transcribe_game(playback->form, &playback->writer, replay, opening);
        report_any_notes(playback);
        if (fault)
            report(playback, fault);
        if (fault && may_go_on(playback))
            reader_recover(&replay->reader);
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
    struct infile file;
    struct fault fault;
    bool opened = infile_open(&file, operands[0], playback->writer.out, &fault);
    playback->writer.file = file.name;
    if (opened) {
        file.stream.is_typed = isatty(file.stream.fd);
        playback->keep_going |= file.stream.is_typed;
        replay_open(playback->replay, &file.stream);
        play_games(playback);
    } else {
        transcribe_failure(playback->form, &playback->writer, &fault);
        report(playback, &fault);
        hint_at_usage(call, operands);
    }
    infile_close(&file);
}

static int run(struct invocation *call)
{
    struct playback playback = {
        .form = &answers_form,
        .writer = {.out = call->out, .report_typed_fault = report, .context = &playback}};
    if (!parse_options(call, &playback, apply_option) ||
        !check_input_options(call, &playback.replay_options.input))
        return call->status;
    if (playback.form == &show_form) {
        playback.writer.color = wants_color(playback.color);
        playback.replay_options.move_by_move = true;
        playback.replay_options.assume_valid = false; /* a picture needs the cells */
    }
    if (call->operand_count == 0 && isatty(STDIN_FILENO))
        complain("type %s, one a line; 'end' ends a game, Ctrl-D quits (--help for more)",
                 playback.replay_options.input.preset
                     ? "moves"
                     : "a header ('gridjudge rules' lists them), then moves");

    playback.replay = replay_create(playback.replay_options);
    for (char *const *paths = input_paths(call); *paths && may_go_on(&playback); paths++)
        play_file(call, &playback, paths);
    replay_destroy(playback.replay);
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
