#include "grade/infer/entry.h"

#include "base/text.h"
#include "grade/infer/consoles.h"
#include "grade/infer/reading.h"

enum { MOST_TIMEOUTS = 2, MOST_FUNCTIONS_READ = 6, MOST_RIVALS_NAMED = 4 };
enum { STARTS_FOR_CALLS = 40, STARTS_FOR_CONSOLES = 260 };

struct chooser {
    struct prober *prober;
    const struct settings *settings;
    struct entries entries;
    const struct entry *best; /* in the statement's form, or NULL */
    bool has_solution;        /* a `solution` is the entry, whatever else there is */
    int timeouts;
    struct reading console, reading;
    const char *loop_obstacle, *class_obstacle, *program_file;
};

static enum merit best_merit(const struct chooser *chooser)
{
    return chooser->best ? chooser->best->merit : NO_ATTEMPT;
}

static void try_entries(struct chooser *chooser, bool of_programs)
{
    chooser->prober->executor->cpu_ms = 0;
    for (size_t i = 0; i < chooser->entries.count; i++) {
        struct entry *each = &chooser->entries.items[i];
        if (best_merit(chooser) == PASSES || chooser->timeouts == MOST_TIMEOUTS)
            return;
        bool is_program = !each->routine;
        if (is_program != of_programs ||
            (chooser->has_solution && each->standing != IS_THE_SOLUTION))
            continue;
        try_entry(chooser->prober, each);
        chooser->timeouts += each->has_timed_out;
        chooser->has_solution |= each->is_the_entry;
        if (each->merit > best_merit(chooser))
            chooser->best = each;
    }
}

static void read_consoles(struct chooser *chooser, bool are_silent)
{
    struct prober *prober = chooser->prober;
    if (!may_have_a_console(prober))
        return;
    begin_probing(prober, STARTS_FOR_CONSOLES);
    prober->executor->uses_series = true;
    for (size_t i = 0; i < chooser->entries.count && !chooser->console.is_understood; i++) {
        const char *obstacle = NULL;
        if (chooser->entries.items[i].routine ||
            (are_silent && chooser->entries.items[i].merit == NO_ATTEMPT))
            continue;
        struct reading reading =
            read_console(prober, chooser->entries.items[i].text, are_silent, &obstacle);
        if (reading.is_understood || (obstacle && !chooser->loop_obstacle)) {
            chooser->console = reading;
            chooser->program_file = chooser->entries.items[i].file;
            chooser->loop_obstacle = obstacle;
        }
    }
    prober->executor->uses_series = false;
}

/* Has it an item or a line for each move of the first game? */
static bool answers_each_move(const struct reading *reading, enum channel channel)
{
    TRACE_FOR_EACH (trace, &reading->evidence) {
        const struct json *value =
            trace->channel == channel && !trace->parent ? trace->seen->value : NULL;
        size_t answers = json_is(value, JSON_ARRAY) ? value->count : 0;
        for (const char *c = value ? value->text : ""; *c; c++)
            answers += *c == '\n';
        if (answers >= reading->evidence.games.items->count)
            return true;
    }
    return false;
}

/* One call or run has all the moves, and answers just the last of them, or each. */
static struct reading read_whole_games(struct prober *prober, const struct entry *entry)
{
    struct draft_lines draft = {entry->maker, entry->routine, entry->text, .cost = 0};
    struct reading once = read_draft(prober, draft, "", "");
    for (enum channel channel = CHANNEL_REPLY; channel <= CHANNEL_PRINTED; channel++) {
        if (once.evidence.count == 0 || !answers_each_move(&once, channel))
            continue;
        draft.text = FORMAT(prober, "%seach %s\n", entry->text,
                            channel == CHANNEL_REPLY ? "reply" : "printed");
        struct reading each = read_draft(prober, draft, "", "");
        if (!reading_fits_better(&once, &each))
            return each;
    }
    return once;
}

static bool may_play_whole_games(const struct chooser *chooser, const struct entry *entry)
{
    if (!entry->routine)
        return entry->merit == FOREIGN_FORM && !chooser->loop_obstacle;
    return entry->shape == SHAPE_FUNCTION &&
           (entry->standing > MERELY_FITS || routine_is_offered(entry->routine));
}

static struct reading read_functions(struct chooser *chooser, enum standing least,
                                     enum standing most)
{
    struct reading reading = {0};
    for (size_t i = 0, tried = 0;
         i < chooser->entries.count && tried < MOST_FUNCTIONS_READ && !reading.is_understood; i++) {
        const struct entry *each = &chooser->entries.items[i];
        if (!may_play_whole_games(chooser, each) || each->standing < least || each->standing > most)
            continue;
        begin_probing(chooser->prober, each->routine ? STARTS_FOR_CALLS : STARTS_FOR_CONSOLES);
        reading = read_whole_games(chooser->prober, each);
        tried++;
    }
    return reading;
}

/*
 * More can be checked on a class than on a function of all the moves, which may only serve its
 * tests. But a function that gets games wrong is not excused by a class that it uses.
 */
static struct reading read_calls(struct chooser *chooser)
{
    struct reading function = read_functions(
        chooser, chooser->has_solution ? IS_THE_SOLUTION : TAKES_THE_MOVES, IS_THE_SOLUTION);
    if (chooser->has_solution || (function.is_understood && function.results.wrong))
        return function;
    begin_probing(chooser->prober, STARTS_FOR_CALLS);
    struct reading class = chooser->settings->as_program || chooser->prober->game->finish
                               ? (struct reading){0}
                               : read_classes(chooser->prober, &chooser->class_obstacle);
    if (class.is_understood &&
        !(function.is_understood && function.results.tells_draws > class.results.tells_draws))
        return class;
    function =
        function.is_understood ? function : read_functions(chooser, MERELY_FITS, MERELY_FITS);
    return function.is_understood ? function : class;
}

/* Under --outcome-only, an entry in the statement's form is read too, but stays the entry. */
static struct reading read_outcomes(struct chooser *chooser)
{
    struct prober *prober = chooser->prober;
    const struct entry *entry = chooser->best;
    const char *asked_for = prober->entry_name;
    begin_probing(prober, entry->routine ? STARTS_FOR_CALLS : STARTS_FOR_CONSOLES);
    if (entry->routine && entry->shape == SHAPE_CLASS)
        prober->entry_name = entry_name_of(prober, entry->routine, SHAPE_FUNCTION);
    struct reading reading = entry->shape == SHAPE_CLASS
                                 ? read_classes(prober, &chooser->class_obstacle)
                                 : read_whole_games(prober, entry);
    prober->entry_name = asked_for;
    return reading;
}

const char *entry_name_of(struct prober *prober, const struct routine *routine, enum shape shape)
{
    if (shape == SHAPE_CLASS && *routine->owner)
        return routine->owner;
    return FORMAT(prober, "%s%s%s", routine->owner, *routine->owner ? "." : "", routine->key);
}

static const char *note_on_rivals(const struct chooser *chooser, const struct routine *chosen)
{
    struct prober *prober = chooser->prober;
    const char *list = "", *last = "";
    for (size_t i = 0, count = 0; i < chooser->entries.count && count < MOST_RIVALS_NAMED; i++) {
        const struct entry *each = &chooser->entries.items[i];
        if (each->standing == MERELY_FITS || each->routine == chosen ||
            (chosen && *chosen->owner && !strcmp(chosen->owner, each->routine->owner)))
            continue;
        const char *name = entry_name_of(prober, each->routine, each->shape);
        if (strcmp(name, last) != 0)
            list = FORMAT(prober, "%s%s%s", list, count++ > 0 ? ", " : "", name);
        last = name;
    }
    return *list && chosen
               ? FORMAT(prober, "note \"These fit too, and --entry would choose one: %s.\"\n", list)
               : "";
}

static struct finding found_by_reading(struct chooser *chooser, struct reading *reading)
{
    struct prober *prober = chooser->prober;
    const struct routine *routine = reading->draft.routine;
    if (chooser->settings->outcome_only && prober->game->announces_draws &&
        !*reading->results.draw_lines)
        add_claim(&reading->results, &reading->results.draw_lines, "draw", "never");
    const char *loop = chooser->loop_obstacle ? FORMAT(prober, "its console loop was not read: %s",
                                                       chooser->loop_obstacle)
                       : routine              ? find_hidden_loop(prober, reading, &chooser->entries)
                                              : NULL;
    if (loop)
        leave_unread(&reading->results, "loop", loop);
    const char *text = FORMAT(prober, "%s%s", reading_text(prober, reading),
                              note_on_rivals(chooser, reading->draft.routine));
    const char *file = routine ? routine->file : chooser->program_file;
    return (struct finding){text,
                            NULL,
                            routine,
                            file,
                            IN_FORM,
                            .is_read = true,
                            .has_unread_parts = *reading->results.unread_lines != '\0'};
}

static const char *obstacle_of_calls(const struct chooser *chooser)
{
    struct prober *prober = chooser->prober;
    const struct reading *reading = &chooser->reading;
    const struct entry *best = chooser->best;
    const char *name =
        reading->draft.routine ? entry_name_of(prober, reading->draft.routine, SHAPE_FUNCTION) : "";
    if (reading->doubt)
        return FORMAT(prober, "%s was called as below, but %s", name, reading->doubt);
    if (reading->results.tells_wins)
        return FORMAT(prober,
                      "called as below, %s gets most games wrong, and shows no board to prove that "
                      "it was called as meant",
                      name);
    if (reading->evidence.board_finding >= BOARD_ONE_MARK)
        return FORMAT(prober,
                      "%s changes its board, but nothing that it returns, prints or sets, and no "
                      "query, is true to the wins",
                      name);
    if (best)
        return FORMAT(prober, "no answer in the statement's form%s: %s",
                      chooser->settings->strict ? "" : ", and no reading of its own",
                      best->failure ? best->failure : "");
    const char *failure = NULL;
    for (size_t i = 0; i < chooser->entries.count; i++)
        if (!chooser->entries.items[i].routine && chooser->entries.items[i].failure)
            failure = chooser->entries.items[i].failure;
    if (chooser->class_obstacle && !reading->results.items && !failure)
        return FORMAT(prober, "no entry: no way of calling it got through a game; one try: %s",
                      chooser->class_obstacle);
    if (prober->entry_name)
        return FORMAT(prober, "no entry: nothing that fits is named %s", prober->entry_name);
    const char *program =
        failure ? FORMAT(prober, "as a program it ended before reading any input: %s", failure)
        : prober->executor->build->bench.env.program_count > 0
            ? "as a program it never reads its input"
            : "it has no main";
    return FORMAT(prober,
                  "no entry: no function or class that was tried is true to the wins, and %s",
                  program);
}

static struct finding conclude(struct chooser *chooser)
{
    struct prober *prober = chooser->prober;
    const struct entry *best = chooser->best;
    if (chooser->console.is_understood || chooser->reading.is_understood)
        return found_by_reading(chooser, chooser->console.is_understood ? &chooser->console
                                                                        : &chooser->reading);
    if (best_merit(chooser) < PROGRAM_IN_FORM && chooser->loop_obstacle)
        return (struct finding){reading_text(prober, &chooser->console),
                                .obstacle = FORMAT(prober, "its console loop cannot be read: %s",
                                                   chooser->loop_obstacle)};
    if (best_merit(chooser) > FOREIGN_FORM) {
        const char *text = FORMAT(prober, "%s%s", entry_text(prober, best),
                                  note_on_rivals(chooser, best->routine));
        return (struct finding){text, NULL, best->routine, best->file, .merit = best->merit};
    }
    const struct reading *reading = &chooser->reading;
    const char *draft = best ? best->text : NULL;
    if (reading->draft.text && (!best || reading->evidence.board || reading->results.tells_wins))
        draft = reading_text(prober, reading);
    return (struct finding){draft, .obstacle = obstacle_of_calls(chooser)};
}

/* A program that waits without a prompt may be a console game too, unless it reads whole games. */
static void read_the_rest(struct chooser *chooser)
{
    const struct reading *reading = &chooser->reading;
    chooser->reading = read_calls(chooser);
    if (chooser->has_solution || chooser->loop_obstacle ||
        (reading->is_understood && !reading->draft.routine))
        return;
    read_consoles(chooser, true);
    /* Without a class or a board to show for it, it is taken to have failed in the statement's
     * form. */
    if (!reading->is_understood && !reading->evidence.board && !chooser->console.evidence.board)
        chooser->loop_obstacle = NULL;
}

/* A console loop comes before a class: moves may be checked, and wins told, only in the loop. */
struct finding find_entry(struct prober *prober, bool may_read)
{
    struct chooser chooser = {prober, prober->executor->build->settings, list_entries(prober),
                              .best = NULL};
    may_read &= !chooser.settings->strict && prober->checks.count > 0;
    try_entries(&chooser, false);
    if (may_read && best_merit(&chooser) < PROGRAM_IN_FORM && !chooser.has_solution)
        read_consoles(&chooser, false);
    if (!chooser.console.is_understood)
        try_entries(&chooser, true);
    if (best_merit(&chooser) >= PROGRAM_IN_FORM)
        chooser.loop_obstacle = NULL;
    if (may_read && !chooser.console.is_understood && best_merit(&chooser) < PROGRAM_IN_FORM)
        read_the_rest(&chooser);
    else if (may_read && !chooser.console.is_understood && chooser.settings->outcome_only)
        chooser.reading = read_outcomes(&chooser);
    prober->executor->cpu_ms = 0;
    return conclude(&chooser);
}
