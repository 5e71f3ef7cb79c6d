/* A search, cheapest first, over lists of answers and ways to type a move. */
#include "grade/infer/consoles.h"

#include "base/text.h"
#include "grade/infer/questions.h"
#include "grade/infer/reading.h"
#include "grade/infer/spellings.h"
#include "grade/verify/ending.h"

enum { MOST_NODES = 300, MOST_ANSWERS = 8, MOST_READINGS = 5, LONGEST_PROMPT = 80 };
enum { ALREADY_ANSWERED = 4, NO_PROGRESS = 5 }; /* costs */
enum { STARTS_FOR_A_READING = 40 };

/* The first lines of a draft, and what to try after them. */
struct node {
    enum { GIVE_ANSWERS, TYPE_COMMON_MOVES, TYPE_RARE_MOVES, READ_SPELLING } kind;
    const char *lines;        /* so far */
    const char *prompt;       /* the last that was seen */
    const char *output;       /* that the answers led to, once they have been given */
    const struct node *asker; /* the node that led to that prompt */
    int cost;
    int doubt; /* more cost, most of which is forgiven if the program takes the answer */
    int answer_count;
    bool was_repeated; /* the prompt had come just before, too */
    bool has_blind_answer;
    bool is_visited;
};

struct search {
    struct prober *prober;
    struct reading best;
    const struct node *likeliest; /* at which moves were first typed */
    const char *crash;            /* that those moves led to, or NULL */
    bool is_silent, has_loop;
    int readings;
    size_t count;
    struct node nodes[MOST_NODES];
};

static void add_node(struct search *search, struct node node)
{
    node.output = NULL;
    node.is_visited = false;
    if (search->count < MOST_NODES)
        search->nodes[search->count++] = node;
}

static void add_answers(struct search *search, const struct node *after,
                        const struct guesses *guesses)
{
    FOR_EACH (const struct guess, each, guesses) {
        struct node node = *after;
        node.lines = FORMAT(search->prober, "%sanswer \"%s\"\n", after->lines, each->text);
        node.doubt = each->cost;
        node.has_blind_answer |= each->is_blind;
        add_node(search, node);
    }
}

/* Has another answer led to the same place? Two choices of a menu may only seem to. */
static bool is_reached_already(const struct search *search, const struct node *node)
{
    FOR_EACH_OF (const struct node, other, search->nodes, search->count)
        if (other != node && other->output && other->answer_count == node->answer_count &&
            !strcmp(other->output, node->output))
            return true;
    return false;
}

static void add_next_nodes(struct search *search, struct node node)
{
    struct guesses answers = guess_answers(search->prober, node.lines, node.output, node.prompt);
    bool wants_move = answers.wants_move;
    struct node answering = node;
    answering.cost += wants_move ? AGAINST_THE_PROMPT : 0;
    if (answering.answer_count++ < MOST_ANSWERS)
        add_answers(search, &answering, &answers);
    node.kind = TYPE_COMMON_MOVES;
    node.doubt = wants_move ? 0 : answers.is_question ? UNHINTED + 1 : 1;
    add_node(search, node);
    node.kind = TYPE_RARE_MOVES;
    node.doubt += wants_move ? 1 : UNHINTED + 2;
    add_node(search, node);
}

static bool ends_with_name(struct prober *prober, const struct node *node, int player)
{
    return ends_with(node->lines, FORMAT(prober, "\"%s\"\n", given_names[player]));
}

/*
 * Once a question has taken an answer, the next question comes before more guesses at this one.
 * One that takes a name would take a number too.
 */
static void put_off_other_guesses(struct search *search, const struct node *taken, bool is_name)
{
    FOR_EACH_OF (struct node, node, search->nodes, search->count)
        if (node->asker == taken->asker && node->kind == GIVE_ANSWERS &&
            node->doubt >= (is_name ? LIKELY_GUESS : UNHINTED))
            node->doubt += ALREADY_ANSWERED;
}

/* The more answers a prompt refuses, the likelier it is to want a move. */
static void bring_moves_forward(struct search *search, const struct node *refused)
{
    FOR_EACH_OF (struct node, node, search->nodes, search->count)
        if (node->asker == refused->asker && node->kind != GIVE_ANSWERS)
            node->doubt -= node->doubt > 1;
}

/*
 * A game that fails or explains its usage before it has asked anything may want an argument. If
 * two of them start a game, they may choose its rules, so neither is taken.
 */
static void add_argument(struct search *search, struct node node, const struct recording *recording)
{
    struct prober *prober = search->prober;
    const struct files *files = prober->executor->build->files;
    bool explains = mentions(recording->opening, TOPIC_USAGE);
    if (search->is_silent || !files->language || !(recording->is_broken_off || explains) ||
        !has_code_for_input(files))
        return;
    struct guesses guesses = guess_arguments(prober, explains ? recording->opening : "");
    int taken = 0;
    for (size_t i = 0; i < guesses.count; i++) {
        const char *lines =
            FORMAT(prober, "%sargument \"%s\"\n", search->nodes->lines, guesses.items[i].text);
        if (run_to_the_first_move(prober, lines)->endings[0] == ENDED_WAITING && ++taken)
            node.lines = lines;
    }
    if (taken == 1)
        add_node(search, node);
}

/* Follows up an answer at which the program printed `output`, and waited again. */
static void take_answer(struct search *search, struct node *node, const char *output)
{
    struct prober *prober = search->prober;
    const char *prompt = last_line(prober, output);
    bool is_repeated =
        node->answer_count > 0 && (!*output || (*prompt && !strcmp(prompt, node->prompt)));
    if (is_repeated && *output)
        bring_moves_forward(search, node);
    if (is_repeated && !*output && ends_with(node->lines, "answer \"\"\n"))
        return; /* it passes over empty lines */
    /* A prompt that comes again was a refusal, unless it asks each player for the same thing. */
    if (is_repeated &&
        ((node->was_repeated && *output) || (node->doubt > 1 && !ends_with_name(prober, node, 0))))
        return;
    node->output = output;
    bool is_reached = is_reached_already(search, node);
    if (is_reached && node->doubt >= UNHINTED)
        return;
    bool is_name = ends_with_name(prober, node, 0) || ends_with_name(prober, node, 1);
    bool seems_refused = (is_repeated && node->doubt > 1) ||
                         (node->answer_count > 0 && mentions(output, TOPIC_REFUSAL));
    struct node next = *node;
    next.was_repeated = is_repeated && *output;
    next.cost += is_reached || seems_refused ? NO_PROGRESS : node->doubt > 0 && !is_name;
    next.prompt = *output ? prompt : node->prompt;
    next.asker = node;
    if (!is_repeated && !seems_refused)
        put_off_other_guesses(search, node, is_name);
    add_next_nodes(search, next);
}

static void give_answers(struct search *search, struct node *node)
{
    const struct trial *trial = run_to_the_first_move(search->prober, node->lines);
    const struct recording *recording = trial->recordings;
    bool is_waiting = trial->endings[0] == ENDED_WAITING;
    search->has_loop |= node->answer_count > 0 && (is_waiting || recording->is_broken_off);
    if (is_waiting && (node != search->nodes || (*recording->opening == '\0') == search->is_silent))
        take_answer(search, node, recording->opening);
    else if (!is_waiting && recording->plan && node == search->nodes)
        add_argument(search, *node, recording);
}

/* If a question has swallowed the first move, half of the games may still end as they should. */
static bool is_convincing(const struct reading *reading)
{
    const struct evidence *evidence = &reading->evidence;
    game_set wrong = reading->results.wrong;
    return reading->is_understood &&
           (evidence->board || 3 * count_games(wrong) <= count_games(evidence->won) ||
            !(wrong & evidence->won_by[0]) ||
            (!(wrong & evidence->won_by[1]) && !(wrong & evidence->drawn) &&
             reading->results.tells_draws));
}

static void read_spelling(struct search *search, const struct node *node)
{
    search->readings++;
    struct reading reading =
        read_draft(search->prober, (struct draft_lines){.text = node->lines}, "", "");
    /* A "2" that was meant for the players may have been taken for the length of a line. */
    if (node->has_blind_answer && is_most_of(reading.results.wrong, reading.evidence.won))
        reading.doubt = "after a number that was guessed as an answer, it gets most games wrong";
    reading.is_understood = !reading.doubt && is_convincing(&reading);
    /* Of those that show nothing, the likeliest is the best start for a user. */
    if ((reading.is_understood || reading.evidence.board || !search->best.draft.text) &&
        reading_fits_better(&reading, &search->best))
        search->best = reading;
}

/* The last error that it printed, if it crashed; else NULL. */
static const char *crash_in(struct prober *prober, const struct recording *recording)
{
    struct buffer error = {0};
    if (recording->is_broken_off && recording->output_count > 0)
        put_last_error(&error, recording_last_output(recording));
    return error.data ? arena_take(&prober->arena, &error) : NULL;
}

static void add_reading(struct search *search, const struct node *after,
                        const struct spelling *spelling, int extra_cost)
{
    int cost = spelling->promise == FOLLOWED
                   ? 0
                   : after->cost + NO_PROGRESS * (int)(FOLLOWED - spelling->promise);
    if (spelling->promise != NOT_FOLLOWED)
        add_node(search, (struct node){READ_SPELLING, spelling->text, .cost = cost + extra_cost,
                                       .has_blind_answer = after->has_blind_answer});
}

/* Where it asks something after each move, the moves are typed again with an answer to that. */
static void add_pause(struct search *search, struct node node, const struct spellings *spellings)
{
    const char *answer = NULL;
    for (size_t i = 0; i < spellings->count && !answer; i++) {
        const struct trial *trial = spellings->items[i].trial;
        const char *printed =
            trial->recordings->plan ? recording_printed(trial->recordings, 0)->printed : NULL;
        if (printed && !interface_find(&trial->interface, LINE_PAUSE))
            answer = answer_between_moves(last_line(search->prober, printed));
    }
    if (!answer)
        return;
    node.lines = FORMAT(search->prober, "%spause move \"%s\"\n", node.lines, answer);
    add_node(search, node);
}

static void type_moves(struct search *search, const struct node *node)
{
    struct spellings spellings =
        try_spellings(search->prober, node->lines, node->prompt, node->kind == TYPE_COMMON_MOVES);
    size_t best = 0;
    for (size_t i = 0; i < spellings.count; i++) {
        const struct recording *recording = spellings.items[i].trial->recordings;
        best = spellings.items[i].rating > spellings.items[best].rating ? i : best;
        search->has_loop |= recording->output_count > recording->opening_index + 2;
    }
    if (!search->likeliest && spellings.count > 0) {
        search->likeliest = node;
        search->crash = crash_in(search->prober, spellings.items[best].trial->recordings);
    }
    /* Counted from 0 or from 1, most moves are taken alike, so the other count comes next. */
    add_reading(search, node, &spellings.items[best], 0);
    add_reading(search, node, &spellings.items[best ^ 1], 1);
    add_pause(search, *node, &spellings);
}

/* The last starts are kept for reading, as long as there is something to read. */
static int rank_of(const struct search *search, const struct node *node)
{
    bool is_due = node->kind == READ_SPELLING && search->prober->starts_left < STARTS_FOR_A_READING;
    return node->cost + node->doubt - (is_due ? MOST_NODES : 0);
}

static struct node *cheapest_node(struct search *search)
{
    struct node *best = NULL;
    FOR_EACH_OF (struct node, node, search->nodes, search->count)
        if (!node->is_visited && (!best || rank_of(search, node) < rank_of(search, best)))
            best = node;
    return best;
}

/* Where both players got one mark, another answer may give them two. */
static bool is_finished(const struct search *search)
{
    const struct reading *best = &search->best;
    bool may_improve =
        best->evidence.board_finding == BOARD_ONE_MARK && strstr(best->draft.text, "answer");
    return (best->is_understood && !may_improve) || search->readings == MOST_READINGS ||
           search->prober->starts_left <= 0;
}

static const char *describe_obstacle(struct search *search)
{
    struct prober *prober = search->prober;
    const char *crash = search->crash ? FORMAT(prober, "; one try crashed%s", search->crash) : "";
    if (search->best.doubt)
        return search->best.doubt;
    if (search->best.draft.text)
        return FORMAT(prober,
                      "it takes the moves that are typed, but what it prints does not follow a "
                      "game of just those moves%s",
                      crash);
    const struct node *node = search->likeliest ? search->likeliest : &search->nodes[1];
    search->best = reading_of_draft((struct draft_lines){.text = node->lines});
    return FORMAT(
        prober,
        "at the prompt '%.*s', no answer and no way of typing moves that was tried led to a game%s",
        LONGEST_PROMPT, node->prompt, crash);
}

/* Words that name nobody may be an error that was caught, or only a heading for the last board. */
static void doubt_nameless_wins(struct prober *prober, struct reading *reading)
{
    const struct recording *won = &reading->evidence.trial->recordings[WON_GAME];
    if (reading->results.win_places == 0 || reading->names_winner || won->output_count == 0)
        return;
    if (asks_for_a_move(prober, won, recording_last_output(won)))
        leave_unread(&reading->results, "win", "at a win it names nobody, and asks for a move");
    else if (!reading->results.wrong && !mentions(recording_last_output(won), TOPIC_WIN))
        leave_unread(&reading->results, "winner",
                     "at a win it names nobody, and has no word for winning");
}

struct reading read_console(struct prober *prober, const char *start, bool is_silent,
                            const char **obstacle)
{
    struct search *search = arena_allocate(&prober->arena, 1, sizeof *search);
    search->prober = prober;
    search->is_silent = is_silent;
    add_node(search, (struct node){GIVE_ANSWERS, start, "", .cost = 0});
    for (struct node *node; prober->checks.count >= SPELLING_GAMES && !is_finished(search) &&
                            (node = cheapest_node(search));) {
        node->is_visited = true;
        if (node->kind == GIVE_ANSWERS)
            give_answers(search, node);
        else if (node->kind == READ_SPELLING)
            read_spelling(search, node);
        else
            type_moves(search, node);
    }
    if (search->best.is_understood) {
        doubt_nameless_wins(prober, &search->best);
        check_other_games(prober, &search->best);
        read_console_refusals(prober, &search->best);
    } else if (search->has_loop || search->crash || search->best.draft.text) {
        *obstacle = describe_obstacle(search);
    }
    return search->best;
}
