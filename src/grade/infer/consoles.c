/* A search, cheapest first, over lists of answers. What a prompt says sets only the costs. */
#include "grade/infer/consoles.h"

#include "base/text.h"
#include "grade/infer/refusals.h"
#include "grade/verify/claims.h"

enum {
    MOST_NODES = 300,
    MOST_ANSWERS = 8,
    MOST_READINGS = 5,
    LONGEST_PROMPT = 80,
    SCREENING_GAMES = 2
};
/* Costs. */
enum {
    LIKELY_GUESS = 2,
    UNHINTED = 3,
    ALREADY_ANSWERED = 4,
    NO_PROGRESS = 5,
    AGAINST_THE_PROMPT = 7
};
enum { STARTS_FOR_REFUSALS = 120 };
enum { FOR_NEWS = 10, PROMISING = 2 * FOR_NEWS }; /* in a rating */

/* $ stands for what cells count from. The commonest are tried together first. */
enum { COMMON_SPELLINGS = 3 };
static const char *const two_number_spellings[] = {
    "type \"{square$}\"\n",
    "type \"{row$}\"\ntype \"{col$}\"\n",
    "type \"{row$} {col$}\"\n",
    "type \"{row$},{col$}\"\n",
    "type \"{row$}{col$}\"\n",
    "type \"{'a' + col}{row$}\"\n",
    "type \"{'A' + col}{row$}\"\n",
    "type \"{'A' + col} {row$}\"\n",
    "type \"{row$}{'a' + col}\"\n",
    "type \"{'A' + row}\"\ntype \"{col$}\"\n",
    "players \"X\", \"O\"\ntype \"{player} {row$} {col$}\"\n",
    "players \"X\", \"O\"\ntype \"{player},{row$},{col$}\"\n",
    "players \"X\", \"O\"\ntype \"{row$} {col$} {player}\"\n",
    "players \"X\", \"O\"\ntype \"{square$} {player}\"\n",
    "players \"X\", \"O\"\ntype \"{player} {square$}\"\n",
    NULL};
static const char *const one_number_spellings[] = {"type \"{col$}\"\n", "type \"{'a' + col}\"\n",
                                                   "type \"{'A' + col}\"\n", NULL};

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
    bool is_visited;
};

struct search {
    struct prober *prober;
    struct reading best;
    const struct node *likeliest; /* at which moves were first typed */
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

static void add_answer(struct search *search, const struct node *after, const char *answer,
                       int cost)
{
    struct node next = *after;
    next.lines = FORMAT(search->prober, "%sanswer \"%s\"\n", after->lines, answer);
    next.doubt = cost;
    next.answer_count++;
    for (struct node *node = search->nodes; node < search->nodes + search->count; node++)
        if (node->kind == GIVE_ANSWERS && strcmp(node->lines, next.lines) == 0) {
            node->doubt = LESSER(node->doubt, cost);
            return;
        }
    add_node(search, next);
}

static bool has_word(const char *text, const char *wanted)
{
    for (struct word word = {0}; word_next(&word, text);)
        if (strcmp(word.text, wanted) == 0)
            return true;
    return false;
}

/* A menu's choices look like "1.", "[M]" or "2 for". */
static bool is_menu_choice(const char *output, const char *at)
{
    return (is_digit(*at) || is_letter(*at)) && (at == output || strchr(" \n\t([", at[-1])) &&
           at[1] &&
           (strchr("]).:", at[1]) || starts_with(at + 1, " - ") || starts_with(at + 1, " for "));
}

/* What follows a choice says what it is. Returns whether there is a menu. */
static bool add_offered_answers(struct search *search, const struct node *after, const char *output)
{
    int choices = 0;
    for (const char *at = output; *at; at++) {
        if (!is_menu_choice(output, at))
            continue;
        const char *label =
            FORMAT(search->prober, "%c%.*s", is_letter(at[2]) && is_letter(*at) ? *at : ' ',
                   (int)strcspn(at + 2, "\n[(,"), at + 2);
        if (!has_words(label, strlen(label)))
            continue;
        add_answer(search, after, FORMAT(search->prober, "%c", *at),
                   mentions(label, TOPIC_COMPUTER)     ? AGAINST_THE_PROMPT
                   : mentions(label, TOPIC_TWO_PEOPLE) ? 1
                                                       : 2);
        choices++;
    }
    return choices > 1;
}

/* As in "(easy/hard/2players)". */
static void add_listed_answers(struct search *search, const struct node *after)
{
    static const char ends[] = " \t/()[]:?\"\\{";
    for (const char *at = after->prompt; *at; at += strspn(at, ends)) {
        const char *word = arena_copy(&search->prober->arena, at, strcspn(at, ends));
        bool is_listed = at[strlen(word)] == '/' || (at > after->prompt && at[-1] == '/');
        if (is_listed && strlen(word) > 1 && !mentions(word, TOPIC_COMPUTER))
            add_answer(
                search, after, word,
                mentions(word, TOPIC_TWO_PEOPLE) || mentions(word, TOPIC_PLAYERS) ? 1 : UNHINTED);
        at += strlen(word);
    }
}

/* Returns whether the prompt reads as a question. */
static bool add_answers(struct search *search, const struct node *after, const char *output)
{
    const char *prompt = after->prompt;
    bool wants_name = mentions(prompt, TOPIC_NAME), wants_key = mentions(prompt, TOPIC_ASKS_KEY);
    bool wants_mark = (mentions(prompt, TOPIC_MARK) && !mentions(prompt, TOPIC_ASKS_MOVE)) ||
                      (has_word(prompt, "x") && has_word(prompt, "o"));
    bool wants_size = mentions(prompt, TOPIC_SIZE), wants_yes = mentions(prompt, TOPIC_ASKS_YES);
    bool has_first_mark = text_has(after->lines, "\"x\"");
    bool is_menu = add_offered_answers(search, after, output);
    add_listed_answers(search, after);
    add_answer(search, after, given_names[strstr(after->lines, given_names[0]) != NULL],
               wants_name ? 0 : LIKELY_GUESS);
    add_answer(search, after, has_first_mark ? "O" : "X", wants_mark ? wants_name : UNHINTED);
    add_answer(search, after, has_first_mark ? "o" : "x", wants_mark ? 2 : UNHINTED + 2);
    add_answer(search, after, strstr(after->lines, "{rows}") ? "{cols}" : "{rows}",
               wants_size ? 0 : UNHINTED);
    add_answer(search, after, "", wants_key ? 0 : UNHINTED);
    bool wants_words = has_word(prompt, "yes") && !has_word(prompt, "y");
    add_answer(search, after, wants_words ? "yes" : "y",
               !wants_yes                         ? UNHINTED + 1
               : mentions(prompt, TOPIC_COMPUTER) ? UNHINTED
                                                  : 1);
    add_answer(search, after, wants_words ? "no" : "n", wants_yes ? 1 : UNHINTED + 2);
    add_answer(search, after, "2", mentions(prompt, TOPIC_PLAYERS) ? 1 : LIKELY_GUESS);
    add_answer(search, after, "1", LIKELY_GUESS);
    bool has_first_pair = strstr(after->lines, "X Ann") != NULL;
    add_answer(
        search, after, has_first_pair ? "O Bob" : "X Ann",
        (search->is_silent || has_first_pair) && !strstr(after->lines, "O Bob") ? 0 : UNHINTED + 2);
    return is_menu || wants_name || wants_key || wants_mark || wants_size || wants_yes;
}

static const char *last_line(struct prober *prober, const char *output)
{
    const char *end = output + strlen(output), *start;
    do {
        while (end > output && strchr(" \n\t", end[-1]))
            end--;
        for (start = end; start > output && start[-1] != '\n';)
            start--;
    } while (start > output && !has_words(start, (size_t)(end - start)) && (end = start));
    return arena_copy(&prober->arena, start, (size_t)(end - start));
}

/* Has another answer led to the same place? Two choices of a menu may only seem to. */
static bool is_reached_already(const struct search *search, const struct node *node)
{
    for (const struct node *other = search->nodes; other < search->nodes + search->count; other++)
        if (other != node && other->output && other->answer_count == node->answer_count &&
            !strcmp(other->output, node->output))
            return true;
    return false;
}

static void add_next_nodes(struct search *search, struct node node, const char *output)
{
    bool wants_move = mentions(node.prompt, TOPIC_ASKS_MOVE) &&
                      !mentions(node.prompt, TOPIC_NAME) && !mentions(node.prompt, TOPIC_SIZE);
    struct node asked = node;
    asked.cost += wants_move ? AGAINST_THE_PROMPT : 0;
    bool is_question = node.answer_count < MOST_ANSWERS && add_answers(search, &asked, output);
    node.kind = TYPE_COMMON_MOVES;
    node.doubt = wants_move ? 0 : is_question ? UNHINTED + 1 : 1;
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
    for (struct node *node = search->nodes; node < search->nodes + search->count; node++)
        if (node->asker == taken->asker && node->kind == GIVE_ANSWERS &&
            node->doubt >= (is_name ? LIKELY_GUESS : UNHINTED))
            node->doubt += ALREADY_ANSWERED;
}

static void give_answers(struct search *search, struct node *node)
{
    struct prober *prober = search->prober;
    struct playthrough *no_moves = prober_add_games(prober, 1);
    no_moves->script.setup = prober->checks.items->script.setup;
    const struct trial *trial = try_draft(prober, FORMAT(prober, "%stype \"\"\n", node->lines),
                                          (struct games){no_moves, 1});
    bool is_waiting = trial->endings[0] == ENDED_WAITING;
    search->has_loop |= node->answer_count > 0 && (is_waiting || trial->recordings->is_broken_off);
    if (!is_waiting ||
        (node->answer_count == 0 && (*trial->recordings->opening == '\0') != search->is_silent))
        return;
    const char *output = trial->recordings->opening, *prompt = last_line(prober, output);
    bool is_repeated =
        node->answer_count > 0 && (!*output || (*prompt && !strcmp(prompt, node->prompt)));
    /* A prompt that comes again was a refusal, unless it asks each player for the same thing. */
    if (is_repeated &&
        (node->was_repeated || (node->doubt > 1 && !ends_with_name(prober, node, 0))))
        return;
    node->output = output;
    bool is_reached = is_reached_already(search, node);
    if (is_reached && node->doubt >= UNHINTED)
        return;
    bool is_name = ends_with_name(prober, node, 0) || ends_with_name(prober, node, 1);
    struct node next = *node;
    next.was_repeated = is_repeated && *output;
    next.cost +=
        is_reached || (is_repeated && node->doubt > 1) ? NO_PROGRESS : node->doubt > 0 && !is_name;
    next.prompt = *node->output ? prompt : node->prompt;
    next.asker = node;
    if (!is_repeated)
        put_off_other_guesses(search, node, is_name);
    add_next_nodes(search, next, node->output);
}

/* A game that was followed ends with a word that is new, or with the program's own end. */
static int rate_ending(const struct trial *trial, size_t game)
{
    const struct recording *recording = &trial->recordings[game];
    size_t last = recording->plan ? recording->game->count - 1 : 0;
    if (!recording->plan || !recording_reply(recording, last)->value)
        return 0;
    bool has_news = false;
    const char *text = recording_printed(recording, last)->value->text;
    for (struct word word = {0}; !has_news && word_next(&word, text);) {
        has_news = has_words(word.start, word.length);
        for (size_t move = 0; move < last; move++)
            has_news &= !has_word(recording_printed(recording, move)->value->text, word.text);
    }
    bool has_exited = trial->endings[game] == ENDED_BY_EXIT && !recording->is_broken_off;
    return has_news ? FOR_NEWS * (1 + has_exited) : 0;
}

/* A move that is not understood gets the same complaint as the last one did. */
static size_t count_distinct_replies(const struct recording *recording)
{
    size_t distinct = 0;
    for (size_t move = 0; move < recording->game->count && recording_reply(recording, move)->value;
         move++) {
        size_t same = 0;
        while (strcmp(recording_printed(recording, same)->value->text,
                      recording_printed(recording, move)->value->text) != 0)
            same++;
        distinct += same == move;
    }
    return distinct;
}

/* A question is asked once, and a move again and again. */
static bool is_asked_again(const struct recording *recording, const char *prompt)
{
    const char *later = recording->plan ? recording_printed(recording, 1)->printed : NULL;
    int again = 0, once = 0;
    for (struct word word = {0}; later && word_next(&word, prompt);)
        ++*(has_word(later, word.text) ? &again : &once);
    return later && again >= once;
}

/* One that prompts for each number takes both on a line too, but cannot then refuse the first. */
static int rate_second_prompt(const struct trial *trial)
{
    const struct recording *recording = trial->recordings;
    const struct directive *next = interface_find(&trial->interface, LINE_TYPE)->next;
    if (!next || next->keyword != LINE_TYPE ||
        recording->opening_index + 1 >= recording->output_count)
        return 0;
    const char *output = recording->outputs[recording->opening_index + 1];
    return output[strspn(output, " \n")] ? 1 : -1;
}

static int rate_spelling(const struct trial *trial, const char *prompt)
{
    const struct recording *first = trial->recordings;
    if (!first->plan)
        return 0;
    size_t distinct = count_distinct_replies(first);
    /* A solution with a bug may end the game a move early. */
    bool is_steady = distinct + 1 >= first->game->count && is_asked_again(first, prompt);
    return rate_ending(trial, 0) + rate_ending(trial, 1) + rate_second_prompt(trial) +
           (is_steady ? PROMISING + (distinct == first->game->count)
                      : (int)(FOR_NEWS * distinct / first->game->count));
}

static const char *counted_from(struct prober *prober, const char *spelling, int base)
{
    for (const char *sign; (sign = strchr(spelling, '$'));)
        spelling = FORMAT(prober, "%.*s%s%s", (int)(sign - spelling), spelling, base ? " + 1" : "",
                          sign + 1);
    return spelling;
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

static void read_spelling(struct search *search, const char *text)
{
    search->readings++;
    struct reading reading = read_draft(search->prober, (struct draft_lines){.text = text}, "", "");
    reading.is_understood = is_convincing(&reading);
    if (reading_fits_better(&reading, &search->best))
        search->best = reading;
}

/* What to type if it asks something after each move; else NULL. */
static const char *answer_after_a_move(struct prober *prober, const struct trial *trial)
{
    const char *printed =
        trial->recordings->plan ? recording_printed(trial->recordings, 0)->printed : NULL;
    const char *prompt =
        printed && !interface_find(&trial->interface, LINE_PAUSE) ? last_line(prober, printed) : "";
    return has_word(prompt, "yes")            ? "no"
           : mentions(prompt, TOPIC_ASKS_YES) ? "n"
           : mentions(prompt, TOPIC_ASKS_KEY) ? ""
                                              : NULL;
}

static void type_moves(struct search *search, const struct node *node)
{
    struct prober *prober = search->prober;
    const char *const *spellings =
        prober->game->coordinate_count == 2 ? two_number_spellings : one_number_spellings;
    const char *texts[2 * COUNT_OF(two_number_spellings)];
    struct trial *trials[COUNT_OF(texts)];
    size_t count = 0, best = 0;
    for (size_t i = 0; spellings[i / 2]; i++)
        if ((i / 2 < COMMON_SPELLINGS) == (node->kind == TYPE_COMMON_MOVES)) {
            texts[count] = FORMAT(prober, "%s%s", node->lines,
                                  counted_from(prober, spellings[i / 2], i % 2 == 0));
            trials[count] = trial_of(prober, texts[count]);
            count += trials[count] != NULL;
        }
    trials_run(prober, trials, count, (struct games){prober->checks.items, SCREENING_GAMES});
    search->likeliest = search->likeliest ? search->likeliest : node;
    const char *pause = NULL;
    for (size_t i = 0; i < count; i++) {
        if (rate_spelling(trials[i], node->prompt) > rate_spelling(trials[best], node->prompt))
            best = i;
        pause = pause ? pause : answer_after_a_move(prober, trials[i]);
        search->has_loop |=
            trials[i]->recordings->output_count > trials[i]->recordings->opening_index + 2;
    }
    /* Counted from 0 or from 1, most moves are taken alike, so the other count comes next. */
    for (int is_other = 0; is_other <= 1 && (best ^ (size_t)is_other) < count; is_other++) {
        size_t index = best ^ (size_t)is_other;
        int cost =
            is_asked_again(trials[index]->recordings, node->prompt) ? 0 : node->cost + NO_PROGRESS;
        if (rate_spelling(trials[index], node->prompt) >= PROMISING)
            add_node(search, (struct node){READ_SPELLING, texts[index], .cost = cost + is_other});
    }
    if (pause) {
        struct node pausing = *node;
        pausing.lines = FORMAT(prober, "%spause move \"%s\"\n", node->lines, pause);
        add_node(search, pausing);
    }
}

static struct node *cheapest_node(struct search *search)
{
    struct node *best = NULL;
    for (struct node *node = search->nodes; node < search->nodes + search->count; node++)
        if (!node->is_visited && (!best || node->cost + node->doubt < best->cost + best->doubt))
            best = node;
    return best;
}

static const char *describe_obstacle(struct search *search)
{
    struct prober *prober = search->prober;
    if (search->best.doubt)
        return search->best.doubt;
    if (search->best.draft.text)
        return search->best.evidence.board ? "its board follows the moves that are typed, but "
                                             "nothing that it prints tells a win"
                                           : "it takes the moves that are typed, but what it "
                                             "prints does not follow a game of just those moves";
    const struct node *node = search->likeliest ? search->likeliest : &search->nodes[1];
    search->best = reading_of_draft((struct draft_lines){.text = node->lines});
    return FORMAT(
        prober,
        "at the prompt '%.*s', no answer and no way of typing moves that was tried led to a game",
        LONGEST_PROMPT, node->prompt);
}

struct reading read_console(struct prober *prober, const char *start, bool is_silent,
                            const char **obstacle)
{
    struct search *search = arena_allocate(&prober->arena, 1, sizeof *search);
    search->prober = prober;
    search->is_silent = is_silent;
    add_node(search, (struct node){GIVE_ANSWERS, start, "", .cost = 0});
    for (struct node *node; prober->checks.count >= SCREENING_GAMES &&
                            !search->best.is_understood && search->readings < MOST_READINGS &&
                            prober->starts_left > 0 && (node = cheapest_node(search));) {
        node->is_visited = true;
        if (node->kind == GIVE_ANSWERS)
            give_answers(search, node);
        else if (node->kind == READ_SPELLING)
            read_spelling(search, node->lines);
        else
            type_moves(search, node);
    }
    prober->starts_left = GREATER(prober->starts_left, STARTS_FOR_REFUSALS);
    if (search->best.is_understood)
        read_console_refusals(prober, &search->best);
    else if (search->has_loop || search->best.draft.text)
        *obstacle = describe_obstacle(search);
    return search->best;
}
