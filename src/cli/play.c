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

struct player {
    const struct form *form;
    struct selection preset;
    struct replay_options replay_options;
    int color;
    bool keep_going;

    struct replay *replay;
    struct page page;
    enum exit_code code;
};

static bool choose_form(struct invocation *call, struct player *player, const struct form *form)
{
    if (player->form != &answers_form && player->form != form)
        return usage_error(call, "choose one of --status, --json, --show and --canonical");
    player->form = form;
    return true;
}

static bool apply_option(struct invocation *call, void *settings, int id, const char *value)
{
    struct player *player = settings;
    switch (id) {
    case 'g':
        player->replay_options.input.preset = &player->preset;
        return parse_preset(call, value, &player->preset);
    case EACH_LINE:
        return player->replay_options.input.each_line = true;
    case ONE_BASED:
        return player->replay_options.input.one_based = true;
    case 's':
        return choose_form(call, player, &status_form);
    case JSON:
        return choose_form(call, player, &json_form);
    case SHOW:
        return choose_form(call, player, &show_form);
    case CANONICAL:
        return choose_form(call, player, &canonical_form);
    case 'H':
        return player->page.with_filename = true;
    case 'k':
        return player->keep_going = true;
    case ASSUME_VALID:
        return player->replay_options.assume_valid = true;
    default:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &player->color);
    }
}

static bool may_go_on(const struct player *player)
{
    return !player->page.out->error && (player->code == CODE_OK || player->keep_going);
}

/* The answers go first, so that a terminal shows the two in order. */
static void report(void *context, const struct fault *fault)
{
    struct player *player = context;
    if (buffer_flush(player->page.out))
        player->code = worse_code(player->code, report_fault(player->page.file, fault));
}

static void report_any_notes(struct player *player)
{
    struct place *notes = player->replay->reader.notes;
    uint64_t any = 0;
    for (enum note note = 0; note < NOTE_COUNT; note++)
        any |= notes[note].line;
    if (any && buffer_flush(player->page.out))
        report_notes(player->page.file, notes);
}

static void play_games(struct player *player)
{
    struct replay *replay = player->replay;
    enum read_result opening;
    while (may_go_on(player) && (opening = replay_next_game(replay)) != READ_END) {
        report_any_notes(player);
        const struct fault *fault = transcribe_game(player->form, &player->page, replay, opening);
        report_any_notes(player);
        if (fault)
            report(player, fault);
        if (fault && may_go_on(player))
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

static void play_file(const struct invocation *call, struct player *player, char *const *operands)
{
    struct infile file;
    struct fault fault;
    bool opened = infile_open(&file, operands[0], player->page.out, &fault);
    player->page.file = file.name;
    if (opened) {
        file.stream.is_typed = isatty(file.stream.fd);
        player->keep_going |= file.stream.is_typed;
        replay_open(player->replay, &file.stream);
        play_games(player);
    } else {
        transcribe_failure(player->form, &player->page, &fault);
        report(player, &fault);
        hint_at_usage(call, operands);
    }
    infile_close(&file);
}

static void say_what_is_awaited(const struct player *player)
{
    complain("type %s, one a line; 'end' ends a game, Ctrl-D quits (--help for more)",
             player->replay_options.input.preset
                 ? "moves"
                 : "a header ('gridjudge rules' lists them), then moves");
}

static int run(struct invocation *call)
{
    struct player player = {.form = &answers_form,
                            .page = {.out = call->out, .report_slip = report, .context = &player}};
    if (!parse_options(call, &player, apply_option) ||
        !check_input_options(call, &player.replay_options.input))
        return call->status;
    if (player.form == &show_form) {
        player.page.color = wants_color(player.color);
        player.replay_options.move_by_move = true;
        player.replay_options.assume_valid = false; /* a picture needs the cells */
    }
    if (call->operand_count == 0 && isatty(STDIN_FILENO))
        say_what_is_awaited(&player);

    player.replay = replay_create(player.replay_options);
    for (char *const *paths = input_paths(call); *paths && may_go_on(&player); paths++)
        play_file(call, &player, paths);
    replay_destroy(player.replay);
    return (int)player.code;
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
