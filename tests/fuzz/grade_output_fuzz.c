/*
 * What reads a solution's output: a recording is made of it, an interface is learnt from that, and
 * its claims are checked. Besides not crashing: what is learnt parses, and a reason is safe to
 * show.
 *
 * The input is a pattern for the output of many games. It has a line for each status (open, won by
 * 1, won by 2, drawn) with what a move shows, and then one for each with what a place shows. In a
 * line, @ stands for the next cell's mark, % for the mover's, and ~ for a newline.
 */
#include <assert.h>

#include "grade/execute/console.h"
#include "grade/infer/reading.h"
#include "grade/infer/results.h"
#include "grade/verify/claims.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { STATUS_COUNT = STATUS_DRAW + 1, SIDE = 3, CELLS = SIDE * SIDE };

static const char *const drafts[] = {"new Game()\nmove play(row, col)\nlog game\n", "type square\n",
                                     "move play(moves)\neach reply\n", "program\neach printed\n"};

struct output {
    const char *pattern;
    const struct plan *plan;
    struct buffer text;
};

static char mark_at(const struct occasion *at, int cell)
{
    for (const struct event *event = at->game->events; event <= at->game->events + at->move;
         event++)
        if (event->cell.row * SIDE + event->cell.col == cell)
            return " XO"[event->player];
    return '.';
}

static void put_pattern_line(struct output *output, int first, const struct occasion *at)
{
    const struct event *event = &at->game->events[at->move];
    const char *c = output->pattern;
    for (int line = 0; *c && line < first + (int)event->status; c++)
        line += *c == '\n';
    for (int cell = 0; *c && *c != '\n'; c++)
        put_char(&output->text, (char)(*c == '@'   ? mark_at(at, cell++ % CELLS)
                                       : *c == '%' ? " XO"[event->player]
                                       : *c == '~' ? '\n'
                                                   : *c));
}

static void put_step(void *context, size_t slot, const struct occasion *at)
{
    struct output *output = context;
    put_char(&output->text, output->text.length > 0 ? ',' : '[');
    if (slot < output->plan->move_slot)
        put_text(&output->text, "null");
    else
        put_pattern_line(output, slot > output->plan->move_slot ? STATUS_COUNT : 0, at);
}

static void record(struct recording *recording, const char *pattern)
{
    const struct plan *plan = recording->plan;
    const struct playthrough *game = recording->game;
    struct output output = {pattern, plan, {0}};
    struct buffer *text = &output.text;
    if (plan->shape < SHAPE_PROGRAM) {
        plan_visit_steps(plan, game, put_step, &output);
        put_char(text, ']');
        recording->is_broken_off = !recording_take_reply(recording, text->data, text->length);
    } else {
        for (struct occasion at = {plan->interface, game, 0}; at.move < game->count; at.move++) {
            put_char(text, plan->shape == SHAPE_CONSOLE ? TYPED_MARK : '\n');
            put_pattern_line(&output, 0, &at);
        }
        struct run_result run = {.output = *text};
        recording->is_broken_off = plan->shape == SHAPE_CONSOLE; /* so that a trace is sought */
        if (plan->shape == SHAPE_CONSOLE)
            recording_take_run(recording, &run, NULL);
        else
            recording_take_output(recording, game->count - 1, text->data, text->length);
        *text = run.output;
        buffer_free(&run.log);
    }
    recording_share_out(recording);
    buffer_free(text);
}

/* With no starts left the prober runs nothing, and leaves the recordings to be filled. */
static struct trial *play(struct prober *prober, const char *draft, struct games games,
                          const char *pattern)
{
    static const struct program program = {0};
    struct trial *trial = trial_of(prober, draft);
    assert(trial);
    trials_run(prober, &trial, 1, games);
    trial->plan.program = trial->plan.shape >= SHAPE_PROGRAM ? &program : NULL;
    for (size_t i = 0; i < games.count; i++) {
        recording_reset(&trial->recordings[i], &trial->plan, &games.items[i]);
        record(&trial->recordings[i], pattern);
    }
    return trial;
}

static void check_safe(struct buffer *reason)
{
    for (const char *c = buffer_text(reason); *c; c++)
        assert((unsigned char)*c >= ' ');
}

static void judge(const struct trial *trial, const struct evidence *evidence)
{
    const struct build *build = evidence->prober->executor->build;
    struct verifier verifier = {trial->plan, build->settings, .boards = NULL};
    struct board_place board = {.line = interface_find(&trial->interface, LINE_BOARD)};
    struct buffer reason = {0};
    find_missing_test(&reason, &verifier, trial->recordings, trial->count);
    check_safe(&reason);
    buffer_free(&reason);
    if (board.line) {
        board.map = *evidence->map;
        verifier.boards = &board;
    }
    for (const struct recording *each = trial->recordings; each < trial->recordings + trial->count;
         each++) {
        struct violation violation = find_violation(&verifier, each);
        struct ruling ruling = {0};
        if (violation.meaning)
            rule_on_violation(&ruling, build, &violation, each);
        check_safe(&ruling.reason);
        ruling_free(&ruling);
    }
}

static void learn_and_judge(struct prober *prober, const char *draft, const char *pattern)
{
    struct games games = games_for(prober, draft);
    struct reading reading = reading_of_draft((struct draft_lines){.text = draft});
    reading.evidence = evidence_of(prober, play(prober, draft, games, pattern), games);
    if (reading.evidence.count == 0)
        return;
    reading.results = results_of(&reading.evidence);
    if (reading.results.tells_wins)
        add_winner_lines(&reading.results, &reading.evidence, (const char *[]){NULL, NULL});
    games.count = FEW_CHECK_GAMES;
    judge(play(prober, reading_text(prober, &reading), games, pattern), &reading.evidence);
}

/* Made once, since composing its games takes longer than all the rest. */
static struct prober first_prober(void)
{
    static const struct settings settings = {0};
    static const struct files files = {0};
    static const struct facts facts = {0};
    static const struct build build = {.settings = &settings, .files = &files};
    static struct executor executor = {.build = &build};
    static struct exam exam;
    static struct prober prober = {&executor, &exam, .facts = &facts};
    if (!prober.game) {
        struct fault fault;
        bool is_game = selection_parse("tictactoe", &exam.selection, &fault);
        assert(is_game);
        suite_build(&exam.suite, &exam.selection, 1, SWEEP_PROGRAM, NULL);
        prober.game = exam.selection.setup.game;
        prober_open(&prober);
    }
    return prober;
}

/* The first byte chooses the shape. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct prober prober = first_prober();
    learn_and_judge(&prober, drafts[data[0] % COUNT_OF(drafts)],
                    arena_copy(&prober.arena, (const char *)data + 1, size - 1));
    prober.checks.count = 0; /* they are the first prober's */
    prober_close(&prober);
    return 0;
}
