/* Which places name the winner, and by what names. */
#include "grade/infer/results.h"

#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/infer/infer.h"
#include "grade/verify/claims.h"

enum { MOST_NAMINGS = 60, MOST_WINNER_LINES = 2, PROMPTS_COMPARED = 5 };

#define CLAUSE_ENDS ",;!.|"

/* Two words that stand for players 1 and 2, and how that is known. */
struct naming {
    const char *names[2];
    enum ground { BY_EVIDENCE, BY_CUSTOM, BY_GUESS } ground; /* a guess fails nobody */
};

/* Where a text names one player and not the other. All zeros is nowhere. */
struct mention {
    const char *line, *clause;
    struct word word;
    int player; /* 0 or 1 */
};

/* What a place showed at one win. */
struct announcement {
    game_set game;
    const struct json *value; /* if it is tested with `is`; NULL if with `has` */
    const char *text;
    const char *news;       /* the part of it that may name a player */
    struct mention mention; /* by the naming in hand */
};

struct decoder {
    const struct evidence *evidence;
    struct prober *prober;
    struct results *results;
    int naming_count, line_count;
    struct naming namings[MOST_NAMINGS];

    /* Of the place in hand. */
    const char *place;
    struct announcement items[MOST_CHECK_GAMES];
    int count;
    game_set announced;
    const struct json *usual; /* a value that it has in open games too may be no name */
    bool may_be_of_turns;     /* it may say only whose turn it is, so a wrong name is no fault */
    bool names_both;          /* in one clause, so that only the grammar says who won */

    const char *doubt; /* that stands unless some place names the winner; or NULL */
};

/* A mark may be the initial of a name: "X" of "Xavier". */
static bool has_initial(const struct word *word, const char *mark)
{
    return is_letter(*mark) && !mark[1] && *word->text == *mark && *word->start != *mark;
}

/* In Portuguese, "o" is "the". */
static bool is_an_article(const struct word *word, const char *text)
{
    struct word next = *word;
    return !strcmp(word->text, "o") && word->start[word->length] == ' ' && word_next(&next, text) &&
           mentions(next.text, TOPIC_AFTER_O);
}

static bool find_name(const char *text, const char *name, bool as_initial, struct word *word)
{
    for (*word = (struct word){0}; word_next(word, text);)
        if ((strcmp(word_as_name(word), name) == 0 && !is_an_article(word, text)) ||
            (as_initial && has_initial(word, name)))
            return true;
    return false;
}

static bool has_name(const char *text, const char *name)
{
    struct word word;
    return find_name(text, name, false, &word);
}

/* Pairs each word that only the first text has with each that only the second has. */
static void add_namings(struct decoder *decoder, const char *first, const char *second,
                        enum ground ground)
{
    for (struct word a = {0}; first && second && word_next(&a, first);)
        for (struct word b = {0}; !has_name(second, word_as_name(&a)) && word_next(&b, second);)
            if (!has_name(first, word_as_name(&b)) && decoder->naming_count < MOST_NAMINGS)
                decoder->namings[decoder->naming_count++] =
                    (struct naming){{FORMAT(decoder->prober, "%s", word_as_name(&a)),
                                     FORMAT(decoder->prober, "%s", word_as_name(&b))},
                                    ground};
}

/* The last line that has words in it, or the last two. */
static const char *prompt_in(struct prober *prober, const char *text, int lines)
{
    const char *previous = "", *last = "";
    for (const char *line; (line = take_line(prober, &text));)
        if (has_words(line, strlen(line))) {
            previous = lines > 1 ? last : "";
            last = line;
        }
    return FORMAT(prober, "%s\n%s", previous, last);
}

static int count_words(const char *text)
{
    int count = 0;
    for (struct word word = {0}; word_next(&word, text);)
        count++;
    return count;
}

/*
 * A word of the first prompt that comes back in every second one names the player who is asked,
 * unless the two players' prompts are worded differently.
 */
static void add_prompt_namings(struct decoder *decoder, int lines)
{
    const struct recording *game = decoder->evidence->trial->recordings;
    const char *prompts[PROMPTS_COMPARED] = {
        game->plan ? prompt_in(decoder->prober, game->opening, lines) : ""};
    for (size_t i = 1; i < COUNT_OF(prompts); i++)
        prompts[i] =
            game->plan && i < game->game->count
                ? prompt_in(decoder->prober, recording_printed(game, i - 1)->printed, lines)
                : "";
    int start = decoder->naming_count, kept = start;
    add_namings(decoder, prompts[2], prompts[1],
                count_words(prompts[2]) == count_words(prompts[1]) ? BY_EVIDENCE : BY_GUESS);
    for (const struct naming *each = decoder->namings + start;
         each < decoder->namings + decoder->naming_count; each++) {
        bool fits = true;
        for (size_t i = 0; i < COUNT_OF(prompts); i++)
            fits &= has_name(prompts[i], each->names[i % 2]) &&
                    !has_name(prompts[i], each->names[1 - i % 2]);
        if (fits)
            decoder->namings[kept++] = *each;
    }
    decoder->naming_count = kept;
}

static const char *text_of(struct prober *prober, const struct json *value)
{
    struct buffer text = {0};
    put_value(&text, value);
    return arena_take(&prober->arena, &text);
}

/* A list of two players, or a field for whose turn it is, suggests an order. */
static void add_field_namings(struct decoder *decoder)
{
    TRACE_FOR_EACH (trace, decoder->evidence) {
        const struct json *first = trace->seen[0].value,
                          *second = decoder->evidence->count > 1 ? trace->seen[1].value : NULL;
        if (trace->channel != CHANNEL_FIELD || !first || !second)
            continue;
        if (first->kind == JSON_ARRAY && first->count == 2)
            add_namings(decoder, text_of(decoder->prober, first + 1),
                        text_of(decoder->prober, first + 1 + first[1].span), BY_GUESS);
        else if (first->kind == JSON_STRING && !strchr(first->text, '\n'))
            add_namings(decoder, second->text, first->text, BY_GUESS);
    }
}

/* By an answer that comes after the names, or by lot. */
static bool may_choose_who_starts(const struct evidence *evidence)
{
    bool has_both_names = false, has_later_answer = false;
    INTERFACE_FOR_EACH (line, &evidence->trial->interface) {
        has_later_answer |= has_both_names && line->keyword == LINE_ANSWER;
        has_both_names |= line->keyword == LINE_ANSWER && strstr(line->rest, given_names[1]);
    }
    return has_later_answer || (has_both_names && uses_chance(evidence->prober->executor->build));
}

static void list_namings(struct decoder *decoder, const char *const players[2])
{
    const struct evidence *evidence = decoder->evidence;
    const struct piece *marks =
        evidence->board_finding == BOARD_FOUND ? evidence->map->marks : NULL;
    bool is_passed = interface_passes_player(&evidence->trial->interface);
    bool is_swapped = !is_passed && marks && players[0] && has_name(players[1], marks[0].symbol) &&
                      !has_name(players[0], marks[0].symbol);
    for (int lines = 2; lines > 0 && decoder->naming_count == 0; lines--)
        add_prompt_namings(decoder, lines);
    add_namings(decoder, players[is_swapped], players[!is_swapped],
                is_passed || marks ? BY_EVIDENCE : BY_CUSTOM);
    add_namings(decoder, given_names[0], given_names[1],
                may_choose_who_starts(evidence) ? BY_GUESS : BY_CUSTOM);
    if (marks)
        add_namings(decoder, marks[0].symbol, marks[1].symbol, BY_EVIDENCE);
    bool second_starts = marks && is_among(marks[0].symbol, " o 2 ");
    for (size_t i = 0; usual_names[i][0]; i++)
        add_namings(decoder, usual_names[i][0], usual_names[i][1],
                    second_starts ? BY_GUESS : BY_CUSTOM);
    add_field_namings(decoder);
}

/* All that a place showed in open games, and before them: a menu may come again at the end. */
static const char *open_text_of(const struct evidence *evidence, const struct trace *trace)
{
    const struct recording *first = evidence->trial->recordings;
    struct buffer text = {0};
    for (size_t i = 0; i < LESSER(first->opening_index, first->output_count); i++)
        put_format(&text, "%s\n", first->outputs[i]);
    for (size_t i = 0; i < evidence->count; i++)
        if (evidence->samples[i].moment == MOMENT_OPEN && observation_text(&trace->seen[i]))
            put_format(&text, "%s\n", observation_text(&trace->seen[i]));
    return arena_take(&evidence->prober->arena, &text);
}

/* The line with the win's word, and then those that no open game showed. */
static const char *news_in(struct prober *prober, const char *text, const char *open_text,
                           const struct feature *win)
{
    const char *first = "", *rest = "";
    for (const char *line; (line = take_line(prober, &text));)
        if (!*first && win && win->kind == FEATURE_HAS && text_has(line, win->text))
            first = line;
        else if (has_words(line, strlen(line)) && !strstr(open_text, line))
            rest = FORMAT(prober, "%s\n%s", rest, line);
    return FORMAT(prober, "%s%s", first, *first ? rest : rest + (*rest != '\0'));
}

static bool is_prose(const char *text)
{
    return text && has_words(text, strlen(text)) && strpbrk(text, " \n");
}

static void gather_announcements(struct decoder *decoder, const struct teller *teller)
{
    const struct evidence *evidence = decoder->evidence;
    const struct trace *trace = teller->features.trace;
    const struct feature *win = teller->win.first ? teller->win.first : teller->end.first;
    const char *open_text = open_text_of(evidence, trace);
    decoder->place = trace->place;
    decoder->usual = teller->features.usual;
    decoder->count = 0;
    decoder->announced = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct json *value = trace->seen[i].value;
        game_set game = game_of(&evidence->samples[i]) & evidence->won & ~decoder->results->wrong;
        if (evidence->samples[i].moment != MOMENT_END || !game || !value)
            continue;
        const char *member = json_text(value, "member"), *text = observation_text(&trace->seen[i]);
        bool is_literal = literal_of(decoder->prober, value) != NULL;
        bool is_one_value = *member || (is_literal && !is_prose(text));
        if (!is_literal && !text)
            continue;
        struct announcement each = {game, value, text ? text : "", .news = member};
        if (text && (!is_one_value || text == trace->seen[i].printed))
            each.value = NULL;
        if (!*member && !each.value)
            each.news = strchr(text, '\n') || is_literal
                            ? news_in(decoder->prober, text, open_text, win)
                            : text;
        else if (!*member && value->kind >= JSON_NUMBER)
            each.news = value->text;
        decoder->items[decoder->count++] = each;
        decoder->announced |= game;
    }
}

/* Where a line names both players, as in "X wins, O loses", the clause about winning decides. */
static struct mention mention_in_line(struct decoder *decoder, const char *line,
                                      const struct naming *naming, bool as_initial)
{
    struct word word;
    bool has_both = find_name(line, naming->names[0], as_initial, &word) &&
                    find_name(line, naming->names[1], as_initial, &word);
    for (const char *at = line; *at; at += strspn(at, CLAUSE_ENDS)) {
        const char *clause = arena_copy(&decoder->prober->arena, at, strcspn(at, CLAUSE_ENDS));
        struct word words[2];
        bool has_first = find_name(clause, naming->names[0], as_initial, &words[0]);
        bool has_second = find_name(clause, naming->names[1], as_initial, &words[1]);
        if (has_first != has_second && (!has_both || mentions(clause, TOPIC_WIN))) {
            words[has_second].start = at + (words[has_second].start - clause);
            return (struct mention){line, clause, words[has_second], has_second};
        }
        at += strlen(clause);
    }
    decoder->names_both |= has_both && naming->ground == BY_EVIDENCE && !as_initial;
    return (struct mention){0};
}

static struct mention mention_in(struct decoder *decoder, const char *text,
                                 const struct naming *naming, bool as_initial)
{
    struct mention mention = {0};
    for (const char *line; !mention.line && (line = take_line(decoder->prober, &text));)
        mention = mention_in_line(decoder, line, naming, as_initial);
    return mention;
}

/* How much of the line round a name a `has` test takes, in the order in which they are tried. */
enum reach {
    REACH_TO_WIN,
    REACH_NEXT,
    REACH_PREVIOUS,
    REACH_LINE,
    REACH_END,
    REACH_NAME,
    REACH_COUNT
};

/* With `other_name`, unless NULL, for the name. NULL if the line has no word to reach to. */
static const char *phrase_of(struct prober *prober, const struct mention *mention, enum reach reach,
                             const char *other_name)
{
    const char *start = mention->word.start, *end = start + mention->word.length;
    const char *from = start, *to = end;
    for (struct word word = {0}, last = {0}; word_next(&word, mention->line); last = word) {
        bool is_bare = from == start && to == end;
        if (reach == REACH_LINE || (reach == REACH_NEXT && last.start == start) ||
            (reach == REACH_TO_WIN && is_bare && mentions(word.text, TOPIC_WIN))) {
            from = LESSER(from, word.start);
            to = GREATER(to, word.start + word.length);
        }
        if (reach == REACH_PREVIOUS && word.start == start && last.start)
            from = last.start;
    }
    if (reach == REACH_END) /* "X wins!" beside a score of "X wins: 0" */
        to += strlen(to);
    if (reach < REACH_LINE && from == start && to == end)
        return NULL;
    if (!other_name)
        return arena_copy(&prober->arena, from, (size_t)(to - from));
    return FORMAT(prober, "%.*s%s%.*s", (int)(start - from), from, other_name, (int)(to - end),
                  end);
}

/*
 * What each player is named by, if that is the same in every game and never in the other's. One
 * who is never named gets the words of `model`, with the name changed.
 */
static bool find_operands(struct decoder *decoder, const struct announcement *model,
                          const struct naming *naming, enum reach reach, const char *operands[2])
{
    struct prober *prober = decoder->prober;
    operands[0] = operands[1] = NULL;
    FOR_EACH (struct announcement, each, decoder) {
        if (!each->mention.line)
            continue;
        const char **operand = &operands[each->mention.player];
        const char *own = each->value ? literal_of(prober, each->value)
                                      : phrase_of(prober, &each->mention, reach, NULL);
        if (!own || (*operand && strcmp(*operand, own) != 0))
            return false;
        *operand = own;
    }
    int other = !model->mention.player;
    game_set unseen = decoder->evidence->won_by[other] & ~decoder->results->wrong;
    if (!operands[other] && unseen && !(unseen & decoder->announced))
        return false; /* its wins were not looked at, so they may be worded otherwise */
    if (!operands[other])
        operands[other] = phrase_of(prober, &model->mention, model->value ? REACH_LINE : reach,
                                    naming->names[other]);
    if (!operands[0] || !operands[1])
        return false;
    FOR_EACH (struct announcement, each, decoder)
        if (!model->value && each->mention.line &&
            text_has(each->text, operands[!each->mention.player]))
            return false;
    for (int i = 0; i < 2; i++)
        if (!model->value || (*operands[i] != '"' && *operands[!i] == '"'))
            operands[i] = quoted(prober, operands[i], strlen(operands[i]));
    return operands[0] && operands[1];
}

static bool is_a_bare_name(const char *text)
{
    int words = 0;
    for (struct word word = {0}; word_next(&word, text);)
        words += !mentions(word.text, TOPIC_PLAYER);
    return words <= 1;
}

/* Does it say that the player whom it names has won? Else it may say something else of them. */
static bool claims_a_win(const struct mention *mention, const char *place)
{
    if (mentions(mention->line, TOPIC_LOSS) && !mentions(mention->clause, TOPIC_WIN))
        return false;
    return mentions(mention->clause, TOPIC_WIN) || is_a_bare_name(mention->line) ||
           (is_a_bare_name(mention->clause) && mentions(mention->line, TOPIC_WIN)) ||
           mentions(place, TOPIC_WINNER);
}

static bool claims_a_loss(const struct mention *mention, const char *place)
{
    return (mentions(mention->clause, TOPIC_LOSS) || mentions(place, TOPIC_LOSS)) &&
           !mentions(mention->clause, TOPIC_WIN);
}

/* The same bare "1" at every win may mean only "won", and "a" may be the article. */
static bool may_be_no_name(const struct mention *mention, const struct naming *naming,
                           const struct strvec *literals)
{
    const char *name = word_as_name(&mention->word);
    if (strcmp(name, "a") != 0)
        return !letter_length(name) && strlen(mention->line) == mention->word.length;
    return is_prose(mention->line) && !mentions(mention->line, TOPIC_PLAYER) &&
           ((naming->ground != BY_EVIDENCE && !strvec_contains(literals, "A")) ||
            *mention->word.start == 'a');
}

/* A number at every win may be a count, and an "A" that begins a sentence the article. */
static bool is_ambiguous(const struct mention *mention, const struct naming *naming)
{
    const char *name = word_as_name(&mention->word);
    if (mentions(mention->clause, TOPIC_PLAYER))
        return false;
    return is_digit(*name) ? naming->ground != BY_EVIDENCE
                           : !strcmp(name, "a") &&
                                 starts_with(mention->clause + strspn(mention->clause, " "), "A ");
}

static bool add_winner_line(struct decoder *decoder, const struct announcement *model,
                            const struct naming *naming, bool names_loser)
{
    const char *operands[2];
    enum reach reach = 0;
    while (!find_operands(decoder, model, naming, reach, operands))
        if (++reach == REACH_COUNT)
            return false;
    add_claim(decoder->results, &decoder->results->winner_lines, "winner",
              FORMAT(decoder->prober, "%s %s %s, %s", decoder->place, model->value ? "is" : "has",
                     operands[names_loser], operands[!names_loser]));
    decoder->line_count++;
    return true;
}

static game_set games_naming(struct decoder *decoder, const char *name)
{
    game_set games = 0;
    FOR_EACH (struct announcement, each, decoder)
        if (has_name(each->news, name))
            games |= each->game;
    return games;
}

/* Is there a word that one player's wins all have, and the other's never? */
static bool has_a_word_of_one_player(struct decoder *decoder)
{
    const game_set *won_by = decoder->evidence->won_by;
    FOR_EACH (struct announcement, each, decoder) {
        game_set own = decoder->announced & won_by[each->game & won_by[0] ? 0 : 1];
        for (struct word word = {0}; own != decoder->announced && word_next(&word, each->news);)
            if (games_naming(decoder, word_as_name(&word)) == own)
                return true;
    }
    return false;
}

static bool is_usually_a_name(const struct decoder *decoder, const struct naming *naming)
{
    return json_is(decoder->usual, JSON_NUMBER) &&
           (!strcmp(decoder->usual->text, naming->names[0]) ||
            !strcmp(decoder->usual->text, naming->names[1]));
}

enum decoding { DECODED, UNDECODED, NOT_THESE_NAMES };

static enum decoding decode(struct decoder *decoder, const struct naming *naming, bool as_initial)
{
    const game_set *won_by = decoder->evidence->won_by;
    const struct announcement *model = NULL;
    game_set naming_of[2] = {0};
    FOR_EACH (struct announcement, each, decoder) {
        each->mention = mention_in(decoder, each->news, naming, as_initial);
        if (each->mention.line) {
            naming_of[each->mention.player] |= each->game;
            model = each;
        }
    }
    game_set named = naming_of[0] | naming_of[1];
    game_set right = (naming_of[0] & won_by[0]) | (naming_of[1] & won_by[1]);
    if (!model || !is_most_of(named, decoder->announced))
        return NOT_THESE_NAMES;
    bool is_constant = !naming_of[0] || !naming_of[1];
    if (is_constant && right != named && is_letter(*naming->names[0]) &&
        has_a_word_of_one_player(decoder))
        return UNDECODED; /* something else tells the players apart, so this may be a mere word */
    bool is_doubtful =
        naming->ground == BY_GUESS || as_initial || decoder->names_both ||
        decoder->may_be_of_turns || is_usually_a_name(decoder, naming) ||
        (is_constant && may_be_no_name(&model->mention, naming, &decoder->prober->literals));
    if (right != named && is_doubtful)
        return NOT_THESE_NAMES;
    bool names_loser = claims_a_loss(&model->mention, decoder->place) && (!right || right == named);
    if (names_loser && right)
        return UNDECODED;
    if (right != named && !names_loser &&
        (!claims_a_win(&model->mention, decoder->place) ||
         (is_constant && is_ambiguous(&model->mention, naming))))
        return UNDECODED;
    decoder->results->misnames_winner |=
        right != named && !names_loser && naming->ground == BY_EVIDENCE;
    return add_winner_line(decoder, model, naming, names_loser) ? DECODED : UNDECODED;
}

/* Does a line that names the winner name the other player as well, as in "Ann (O) wins"? */
static bool contradicts_itself(struct decoder *decoder)
{
    FOR_EACH_OF (const struct naming, naming, decoder->namings, decoder->naming_count)
        FOR_EACH (struct announcement, each, decoder) {
            if (naming->ground != BY_EVIDENCE || !each->mention.line)
                continue;
            struct mention other = mention_in_line(decoder, each->mention.clause, naming, false);
            if (other.line && other.player != each->mention.player && !is_digit(*other.word.text))
                return true;
        }
    return false;
}

/* Of two names that it gave the players itself, the one that it printed first may be player 1. */
static enum decoding decode_by_opening(struct decoder *decoder)
{
    const struct recording *first = decoder->evidence->trial->recordings;
    struct naming naming = {{NULL}, BY_GUESS};
    int count = 0;
    for (struct word word = {0}; first->plan && count < 2 && word_next(&word, first->opening);) {
        game_set games = games_naming(decoder, word_as_name(&word));
        if (games && games != decoder->announced &&
            (count == 0 || strcmp(*naming.names, word_as_name(&word)) != 0))
            naming.names[count++] = FORMAT(decoder->prober, "%s", word_as_name(&word));
    }
    return count == 2 ? decode(decoder, &naming, false) : NOT_THESE_NAMES;
}

/* As in "Player None wins" or "The winner is {mark}", but not "We have a winner". */
static bool leaves_room_for_a_name(const char *news)
{
    const char *end = news + strcspn(news, "!.");
    bool has_title = false;
    for (struct word word = {0}; word_next(&word, news) && word.start < end;
         has_title = mentions(word.text, TOPIC_TITLE))
        if (has_title)
            return is_prose(news);
    return false;
}

static void decode_place(struct decoder *decoder, const struct teller *teller)
{
    enum decoding decoding = NOT_THESE_NAMES;
    gather_announcements(decoder, teller);
    decoder->names_both = false;
    for (int as_initial = 0; as_initial <= 1; as_initial++)
        for (int i = 0; i < decoder->naming_count && decoding == NOT_THESE_NAMES; i++)
            decoding = decode(decoder, &decoder->namings[i], as_initial);
    if (decoding == NOT_THESE_NAMES)
        decoding = decode_by_opening(decoder);
    if (decoding == DECODED && contradicts_itself(decoder))
        leave_unread(decoder->results, "winner",
                     FORMAT(decoder->prober,
                            "`%s` gives the winner the other player's name or mark too",
                            decoder->place));
    const char *news =
        decoder->count > 0 && *decoder->items->news ? decoder->items->news : "a name";
    bool is_a_count = json_is(teller->features.usual, JSON_NUMBER) && !teller->is_bound;
    bool is_unnamed = decoding == NOT_THESE_NAMES && !is_a_count && decoder->line_count == 0;
    const char *line = take_line(decoder->prober, &news);
    const char *doubt =
        FORMAT(decoder->prober, "`%s` says %s at a win, and nothing shows who won from that",
               decoder->place, line);
    if (decoding == UNDECODED ||
        (is_unnamed && (has_a_word_of_one_player(decoder) || decoder->names_both)))
        leave_unread(decoder->results, "winner", doubt);
    else if (is_unnamed && leaves_room_for_a_name(line))
        decoder->doubt = doubt;
}

static bool is_called_the_winner(const struct features *features)
{
    const struct trace *trace = features->trace;
    bool is_plain = !trace->parent && (!trace->routine || trace->routine->count == 0);
    return mentions(trace->place, TOPIC_WINNER) &&
           (is_plain || (trace->channel == CHANNEL_FIELD && features->usual));
}

/* One that tells every win or one player's, or every end; or that is called the winner. */
static bool may_name_the_winner(const struct teller *teller, const struct evidence *evidence)
{
    game_set known = teller->features.known, told = teller->win.early ? 0 : teller->win.ends;
    bool tells_a_player =
        told && (!(known & evidence->won_by[0] & ~told) || !(known & evidence->won_by[1] & ~told));
    return teller->is_bound || tells_a_player || teller->end.claim ||
           is_called_the_winner(&teller->features);
}

/* As `player` is in {state: "won", player: "X"}. */
static bool is_beside_the_win(const struct results *results, const struct trace *trace)
{
    bool is_in_a_result =
        trace->parent && (trace->parent->parent || trace->channel != CHANNEL_FIELD);
    if (!is_in_a_result || !observation_text(trace->seen))
        return false;
    FOR_EACH (struct teller, each, results)
        if (each->is_bound && each->features.trace->parent == trace->parent)
            return each->features.trace != trace;
    return false;
}

bool add_winner_lines(struct results *results, const struct evidence *evidence,
                      const char *const players[2])
{
    struct decoder decoder = {evidence, evidence->prober, results, .count = 0};
    list_namings(&decoder, players);
    for (size_t i = 0; i < results->count && decoder.line_count < MOST_WINNER_LINES; i++)
        if (may_name_the_winner(&results->items[i], evidence))
            decode_place(&decoder, &results->items[i]);
    decoder.may_be_of_turns = true;
    FOR_EACH (struct teller, each, results)
        if (decoder.line_count == 0 && is_beside_the_win(results, each->features.trace))
            decode_place(&decoder, each);
    if (decoder.line_count == 0 && decoder.doubt)
        leave_unread(results, "winner", decoder.doubt);
    return decoder.line_count > 0;
}
