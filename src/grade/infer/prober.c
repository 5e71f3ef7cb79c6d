#include "grade/infer/prober.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/infer/vocabulary.h"

/* A crash costs little and a limit much, so a trial is dropped after many of one or two of the
 * other. */
enum { MOST_STRIKES = 8, STRIKES_FOR_A_LIMIT = 4 };

/* What counts as a start. A language offers a series where starting is slow. */
enum { STARTS_FOR_A_SERIES = 10, GAMES_FOR_A_START = 500, PROGRAM_MS = 10, CALLS_MS = 100 };
/* For one game, beside loading. A query that needs more is a search for a good move. */
enum { PROBE_CPU_MS = 500, QUERY_CPU_MS = 50 };
enum { LONGEST_LITERAL = 6, MOST_LITERALS = 4, MOST_WORDS_SEEN = 1000 };

struct kept_game {
    struct playthrough *games;
    size_t count;
    struct kept_game *older;
};

/* Single letters, and short words that come twice. */
static struct strvec short_literals(const struct files *files)
{
    struct strvec seen = {0}, repeated = {0};
    FOR_EACH (const struct file, file, files) {
        for (size_t i = 0;
             file->is_source && i < file->text.length && repeated.count < MOST_LITERALS; i++) {
            const char *quote = file->text.data + i;
            size_t length = 0, room = LESSER(file->text.length - i - 1, LONGEST_LITERAL + 1);
            while (length < room && (is_letter(quote[length + 1]) || is_digit(quote[length + 1])))
                length++;
            if ((*quote != '"' && *quote != '\'') || length == 0 || length == room ||
                quote[length + 1] != *quote)
                continue;
            char word[LONGEST_LITERAL + 1] = "";
            memcpy(word, quote + 1, length);
            struct strvec *list = length == 1 || strvec_contains(&seen, word) ? &repeated : &seen;
            if (!strvec_contains(list, word) && seen.count < MOST_WORDS_SEEN)
                strvec_add(list, word);
        }
    }
    strvec_free(&seen);
    return repeated;
}

bool source_has(struct prober *prober, const char *text)
{
    FOR_EACH (struct file, file, prober->executor->build->files)
        if (file->is_source && strstr(buffer_text(&file->text), text))
            return true;
    return false;
}

void prober_open(struct prober *prober)
{
    check_games_compose(&prober->checks, prober->exam);
    prober->literals = short_literals(prober->executor->build->files);
    prober->assigns_minus_one =
        source_has(prober, "= -1") || source_has(prober, "=-1") || source_has(prober, "1, -1");
}

/* What loading the solution took is allowed on top, twice over. */
static void limit_cpu(struct prober *prober, int64_t cpu_ms)
{
    prober->executor->cpu_ms = cpu_ms + 2 * prober->facts->run.usage.cpu_ms;
}

/* A guess that hangs must not take the whole time limit to say so. */
void begin_probing(struct prober *prober, int starts)
{
    limit_cpu(prober, PROBE_CPU_MS);
    prober->starts_left = starts;
}

void prober_close(struct prober *prober)
{
    for (struct trial *trial = prober->newest; trial; trial = trial->older) {
        for (size_t i = 0; i < trial->count; i++)
            recording_free(&trial->recordings[i]);
        plan_free(&trial->plan);
        interface_free(&trial->interface);
    }
    for (const struct kept_game *kept = prober->kept; kept; kept = kept->older)
        for (size_t i = 0; i < kept->count; i++)
            playthrough_free(&kept->games[i]);
    check_games_free(&prober->checks);
    strvec_free(&prober->literals);
    arena_free(&prober->arena);
}

struct playthrough *prober_add_games(struct prober *prober, size_t count)
{
    struct kept_game *kept = arena_allocate(&prober->arena, 1, sizeof *kept);
    *kept = (struct kept_game){arena_allocate(&prober->arena, count, sizeof *kept->games), count,
                               prober->kept};
    prober->kept = kept;
    return kept->games;
}

struct trial *trial_of(struct prober *prober, const char *text)
{
    struct trial *trial = arena_allocate(&prober->arena, 1, sizeof *trial);
    struct fault fault;
    *trial = (struct trial){.interface.game = prober->game, .older = prober->newest};
    prober->newest = trial;
    if (!interface_parse(&trial->interface, text, strlen(text), &fault))
        return NULL;
    trial->plan = plan_of(&trial->interface, &prober->executor->build->bench.env);
    return trial;
}

struct round {
    struct trial *const *trials;
    size_t trial_count, game_count;
    size_t *cells; /* for each request: its trial's index times `game_count`, plus its game's */
    size_t next;   /* the first cell that has not been dealt with */
    size_t played; /* by the last call of execute() */
    bool is_interrupted;
};

static void strike(struct round *round, struct trial *trial, enum ending ending, bool is_first_game)
{
    bool is_limit = ending >= OVER_CPU_TIME;
    trial->strikes += is_limit ? STRIKES_FOR_A_LIMIT : !trial->plan.program;
    trial->strikes += is_first_game && trial->strikes > 0 ? MOST_STRIKES : 0;
    for (size_t i = 0; is_limit && is_first_game && trial->routine && i < round->trial_count; i++)
        if (round->trials[i] && round->trials[i]->routine == trial->routine)
            round->trials[i]->strikes = MOST_STRIKES;
}

static bool keep(void *context, size_t index, struct recording *recording, struct run_result *run)
{
    struct round *round = context;
    size_t cell = round->cells[index], game = cell % round->game_count;
    struct trial *trial = round->trials[cell / round->game_count];
    trial->recordings[game] = *recording;
    trial->endings[game] = run->usage.ending;
    *recording = (struct recording){0};
    round->next = cell + 1;
    round->played++;
    if (trial->recordings[game].is_broken_off)
        strike(round, trial, run->usage.ending, game == 0);
    bool is_dropped = game == 0 && trial->is_promising && !trial->is_promising(trial->recordings);
    trial->strikes += is_dropped ? MOST_STRIKES : 0;
    round->is_interrupted =
        is_dropped || (trial->recordings[game].is_broken_off && trial->strikes > 0);
    return !round->is_interrupted;
}

/* Returns how many requests there are from `round->next` on. */
static size_t list_requests(struct round *round, struct request *requests, struct games games)
{
    size_t count = 0;
    for (size_t cell = round->next; cell < round->trial_count * games.count; cell++) {
        const struct trial *trial = round->trials[cell / games.count];
        if (trial && trial->strikes < MOST_STRIKES) {
            round->cells[count] = cell;
            requests[count++] = (struct request){&trial->plan, &games.items[cell % games.count]};
        }
    }
    return count;
}

/* A run that is slow beyond loading, as with a computer player, counts as several starts. */
static int count_starts(const struct prober *prober, const struct plan *plan, size_t played,
                        int64_t spent_ms)
{
    int starts = !plan->program          ? 1 + (int)played / GAMES_FOR_A_START
                 : plan_has_series(plan) ? STARTS_FOR_A_SERIES
                                         : (int)played;
    int64_t start_ms = (plan->program ? PROGRAM_MS : CALLS_MS) + prober->facts->run.usage.total_ms;
    return GREATER(starts, (int)(spent_ms / start_ms));
}

void trials_run(struct prober *prober, struct trial *const *trials, size_t count,
                struct games games)
{
    struct round round = {trials, count, games.count,
                          must_allocate(count * games.count, sizeof(size_t)),
                          .is_interrupted = true};
    struct request *requests = must_allocate(count * games.count, sizeof *requests);
    for (size_t i = 0; i < count; i++) {
        if (!trials[i])
            continue;
        trials[i]->count = games.count;
        trials[i]->recordings =
            arena_allocate(&prober->arena, games.count, sizeof(struct recording));
        trials[i]->endings = arena_allocate(&prober->arena, games.count, sizeof(enum ending));
    }
    for (size_t listed; round.is_interrupted && prober->starts_left > 0 &&
                        (listed = list_requests(&round, requests, games)) > 0;) {
        const struct budget *budget = &prober->executor->build->account->budget;
        int64_t spent_ms = budget->spent_ms;
        round.is_interrupted = false;
        round.played = 0;
        if (!execute(prober->executor, requests, listed, keep, &round))
            prober->starts_left = 0;
        prober->starts_left -=
            count_starts(prober, requests->plan, round.played, budget->spent_ms - spent_ms);
    }
    free(requests);
    free(round.cells);
}

void queries_run(struct prober *prober, struct trial *const *trials, size_t count,
                 struct games games)
{
    int64_t usual_ms = prober->executor->cpu_ms;
    limit_cpu(prober, QUERY_CPU_MS);
    trials_run(prober, trials, count, games);
    prober->executor->cpu_ms = usual_ms;
}

const struct trial *try_draft(struct prober *prober, const char *text, struct games games)
{
    struct trial *trial = trial_of(prober, text);
    if (!trial) {
        trial = prober->newest;
        trial->strikes = MOST_STRIKES;
    }
    trials_run(prober, &trial, 1, games);
    return trial;
}

/* "Game.move" answers to that, to "Game" and to "move". */
bool routine_is_wanted(const struct prober *prober, const struct routine *routine)
{
    const char *name = prober->entry_name;
    size_t length = strlen(routine->owner);
    if (prober->only_file && strcmp(routine->file, prober->only_file) != 0)
        return false;
    return !name || strcmp(routine->key, name) == 0 || strcmp(routine_name(routine), name) == 0 ||
           (length > 0 && starts_with(name, routine->owner) &&
            (!name[length] ||
             (name[length] == '.' && strcmp(name + length + 1, routine->key) == 0)));
}

bool routine_is_offered(const struct routine *routine)
{
    return !routine->is_private && !routine->is_test && is_name(routine->key) &&
           !(!*routine->owner && routine->required == 0 && mentions(routine->key, TOPIC_TEST));
}

bool routine_is_called_solution(const struct routine *routine)
{
    return word_spells(routine_name(routine), "solution");
}

const char *take_line(struct prober *prober, const char **text)
{
    const char *line = *text;
    if (!line || !*line)
        return NULL;
    size_t length = strcspn(line, "\n");
    *text += length + (line[length] != '\0');
    return arena_copy(&prober->arena, line, length);
}

const char *quoted(struct prober *prober, const char *text, size_t length)
{
    struct buffer out = {0};
    bool is_text = true;
    put_char(&out, '"');
    for (size_t i = 0, size; i < length && is_text; i += size) {
        uint32_t c = 0;
        size = utf8_decode(text + i, length - i, &c);
        is_text = size > 0 &&
                  (c == '\n' || c == '\t' || (c >= ' ' && c < 0x7F) || (c > 0xA0 && c != 0xFEFF));
        put_text(&out, c < 0x7F && strchr("\n\t\"\\{", (int)c) ? "\\" : "");
        put_bytes(&out, c == '\n' ? "n" : c == '\t' ? "t" : text + i, size);
    }
    put_char(&out, '"');
    const char *result = arena_take(&prober->arena, &out);
    return is_text ? result : NULL;
}
