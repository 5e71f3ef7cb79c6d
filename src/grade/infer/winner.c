#include "grade/infer/winner.h"

#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/verify/claims.h"

enum { MOST_NAMINGS = 60, MOST_WINNER_LINES = 2, PROMPT_LINES = 2 };

/* Two words that stand for players 1 and 2, and how that is known. */
struct naming {
    const char *names[2];
    enum ground { BY_EVIDENCE, BY_CUSTOM, BY_GUESS } ground; /* a guess fails nobody */
};

struct decoder {
    const struct evidence *evidence;
    struct prober *prober;
    struct results *results;
    int count, line_count;
    struct naming namings[MOST_NAMINGS];
    const char *open_text; /* all that the place in hand showed in open games */
    const char *statements[MOST_CHECK_GAMES], *wholes[MOST_CHECK_GAMES];
    const struct json *values[MOST_CHECK_GAMES];
    game_set told;
};

/* A mark may be the initial of a name. */
static bool find_name(const char *text, const char *name, bool as_initial, struct word *token)
{
    for (*token = (struct word){0}; word_next(token, text);)
        if (strcmp(word_as_name(token), name) == 0 ||
            (as_initial && is_letter(*name) && !name[1] && *token->text == *name &&
             *token->start != *name))
            return true;
    return false;
}

static bool has_name(const char *text, const char *name)
{
    struct word token;
    return find_name(text, name, false, &token);
}

/* Pairs each word that only the first text has with each that only the second has. */
static void add_namings(struct decoder *decoder, const char *first, const char *second,
                        enum ground ground)
{
    for (struct word a = {0}; first && second && word_next(&a, first);)
        for (struct word b = {0}; !has_name(second, word_as_name(&a)) && word_next(&b, second);)
            if (!has_name(first, word_as_name(&b)) && decoder->count < MOST_NAMINGS)
                decoder->namings[decoder->count++] =
                    (struct naming){{FORMAT(decoder->prober, "%s", word_as_name(&a)),
                                     FORMAT(decoder->prober, "%s", word_as_name(&b))},
                                    ground};
}

/* The last lines that have words in them. */
static const char *prompt_in(struct prober *prober, const char *text)
{
    const char *lines[PROMPT_LINES] = {"", ""};
    for (size_t length; text && *text; text += length + (text[length] != '\0'))
        if (has_words(text, length = strcspn(text, "\n"))) {
            lines[0] = lines[1];
            lines[1] = arena_copy(&prober->arena, text, length);
        }
    return FORMAT(prober, "%s\n%s", lines[0], lines[1]);
}

/* A word of the first prompt that comes in every other prompt names the player who is asked. */
static void add_prompt_namings(struct decoder *decoder)
{
    const struct recording *game = decoder->evidence->trial->recordings;
    const char *prompts[5] = {game->plan ? prompt_in(decoder->prober, game->opening) : ""};
    for (size_t i = 1; i < COUNT_OF(prompts); i++)
        prompts[i] = game->plan && i < game->game->count
                         ? prompt_in(decoder->prober, recording_printed(game, i - 1)->printed)
                         : "";
    int start = decoder->count, kept = start;
    add_namings(decoder, prompts[2], prompts[1], BY_EVIDENCE);
    for (const struct naming *each = decoder->namings + start;
         each < decoder->namings + decoder->count; each++) {
        bool fits = true;
        for (size_t i = 0; i < COUNT_OF(prompts); i++)
            fits &= has_name(prompts[i], each->names[i % 2]) &&
                    !has_name(prompts[i], each->names[1 - i % 2]);
        if (fits)
            decoder->namings[kept++] = *each;
    }
    decoder->count = kept;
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

static void list_namings(struct decoder *decoder, const char *const players[2])
{
    const struct evidence *evidence = decoder->evidence;
    const struct piece *marks =
        evidence->board_finding == BOARD_FOUND ? evidence->map->marks : NULL;
    bool is_passed = interface_passes_player(&evidence->trial->interface);
    bool is_swapped = !is_passed && marks && players[0] && has_name(players[1], marks[0].symbol) &&
                      !has_name(players[0], marks[0].symbol);
    add_prompt_namings(decoder);
    add_namings(decoder, players[is_swapped], players[!is_swapped],
                is_passed || marks ? BY_EVIDENCE : BY_CUSTOM);
    if (marks)
        add_namings(decoder, marks[0].symbol, marks[1].symbol, BY_EVIDENCE);
    add_namings(decoder, given_names[0], given_names[1], BY_CUSTOM);
    bool second_starts = marks && is_among(marks[0].symbol, " o 2 ");
    for (size_t i = 0; usual_names[i][0]; i++)
        add_namings(decoder, usual_names[i][0], usual_names[i][1],
                    second_starts ? BY_GUESS : BY_CUSTOM);
    add_field_namings(decoder);
}

/* The lines of a text that no open game showed, the one with the win's word first. */
static const char *news_in(struct decoder *decoder, const char *text, const struct feature *feature)
{
    const char *first = "", *rest = "";
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        const char *line = arena_copy(&decoder->prober->arena, text, length = strcspn(text, "\n"));
        if (!*first && feature && feature->kind == FEATURE_HAS && text_has(line, feature->text))
            first = line;
        else if (has_words(line, length) && !strstr(decoder->open_text, line))
            rest = FORMAT(decoder->prober, "%s\n%s", rest, line);
    }
    return FORMAT(decoder->prober, "%s%s", first, *first ? rest : rest + (*rest != '\0'));
}

static void gather_statements(struct decoder *decoder, const struct teller *teller)
{
    const struct evidence *evidence = decoder->evidence;
    const struct observation *seen = teller->features.trace->seen;
    struct buffer open_text = {0};
    for (size_t i = 0; i < evidence->count; i++)
        if (evidence->samples[i].moment == MOMENT_OPEN && observation_text(&seen[i]))
            put_format(&open_text, "%s\n", observation_text(&seen[i]));
    decoder->open_text = arena_take(&decoder->prober->arena, &open_text);
    decoder->told = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct sample *sample = &evidence->samples[i];
        if (sample->moment != MOMENT_END ||
            !(game_of(sample) & evidence->won & ~decoder->results->wrong) || !seen[i].value)
            continue;
        const char *member = json_text(seen[i].value, "member"), *text = observation_text(&seen[i]);
        bool is_whole =
            *member || !text || (!has_words(text, strlen(text)) || !strpbrk(text, " \n"));
        if (is_whole && !literal_of(decoder->prober, seen[i].value))
            continue;
        decoder->values[sample->game] = is_whole && text != seen[i].printed ? seen[i].value
                                        : text                              ? NULL
                                                                            : seen[i].value;
        decoder->wholes[sample->game] = text ? text : "";
        decoder->statements[sample->game] =
            *member ? member
            : !decoder->values[sample->game]
                ? news_in(decoder, text, teller->win.first ? teller->win.first : teller->end.first)
            : seen[i].value->kind >= JSON_NUMBER ? seen[i].value->text
                                                 : "";
        decoder->told |= game_of(sample);
    }
}

/* Where a statement names one player and not the other. */
struct mention {
    int player; /* 0 or 1; -1 for none */
    const char *line;
    struct word token;
};

static struct mention mention_in(struct decoder *decoder, const char *text,
                                 const struct naming *naming, bool as_initial)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        const char *line = arena_copy(&decoder->prober->arena, text, length = strcspn(text, "\n"));
        struct word tokens[2];
        bool has_first = find_name(line, naming->names[0], as_initial, &tokens[0]);
        if (has_first != find_name(line, naming->names[1], as_initial, &tokens[1]))
            return (struct mention){!has_first, line, tokens[!has_first]};
    }
    return (struct mention){-1, "", {0}};
}

/* How much of the line round a name a `has` test takes. */
enum reach { REACH_TO_WORD, REACH_NEXT, REACH_PREVIOUS, REACH_LINE, REACH_NAME, REACH_COUNT };

static const char *phrase_of(struct decoder *decoder, const struct mention *mention,
                             enum reach reach, const char *name)
{
    const char *start = mention->token.start, *end = start + mention->token.length;
    const char *from = start, *to = end;
    for (struct word token = {0}, last = {0}; word_next(&token, mention->line); last = token) {
        if (reach == REACH_LINE ||
            (reach == REACH_TO_WORD && mentions(token.text, TOPIC_WIN) && from == start &&
             to == end) ||
            (reach == REACH_NEXT && last.start == start)) {
            from = LESSER(from, token.start);
            to = GREATER(to, token.start + token.length);
        }
        from = reach == REACH_PREVIOUS && token.start == start && last.start ? last.start : from;
    }
    if (reach < REACH_LINE && from == start && to == end)
        return NULL;
    return FORMAT(decoder->prober, "%.*s%.*s%.*s", (int)(start - from), from,
                  name ? (int)strlen(name) : (int)(end - start), name ? name : start,
                  (int)(to - end), end);
}

/* What each player is named by, if that is the same in every game and never in the other's. */
static bool find_operands(struct decoder *decoder, const struct mention *found,
                          const struct naming *naming, enum reach reach, const char *operands[2])
{
    operands[0] = operands[1] = NULL;
    size_t sample = 0;
    for (size_t game = 0; game < MOST_CHECK_GAMES; game++) {
        if (!(decoder->told >> game & 1) || found[game].player < 0)
            continue;
        const char **operand = &operands[found[game].player];
        const char *own = decoder->values[game] ? literal_of(decoder->prober, decoder->values[game])
                                                : phrase_of(decoder, &found[game], reach, NULL);
        if (!own || (*operand && strcmp(*operand, own) != 0))
            return false;
        *operand = own;
        sample = game;
    }
    int unseen = !operands[1];
    if (!operands[unseen])
        operands[unseen] =
            phrase_of(decoder, &found[sample], decoder->values[sample] ? REACH_LINE : reach,
                      naming->names[unseen]);
    for (size_t game = 0; game < MOST_CHECK_GAMES && !decoder->values[sample]; game++)
        if (decoder->told >> game & 1 && found[game].player >= 0 &&
            text_has(decoder->wholes[game], operands[!found[game].player]))
            return false;
    for (int i = 0; i < 2; i++)
        if (!decoder->values[sample] || (*operands[i] != '"' && *operands[!i] == '"'))
            operands[i] = quoted(decoder->prober, operands[i], strlen(operands[i]));
    return operands[0] && operands[1];
}

/* Is it a name and nothing else, or does it speak of winning? Else it may be naming the loser. */
static bool claims_a_win(const char *statement, const char *place)
{
    int words = 0;
    for (struct word token = {0}; word_next(&token, statement);)
        words += !mentions(token.text, TOPIC_PLAYER);
    return words <= 1 || mentions(statement, TOPIC_WIN) || mentions(place, TOPIC_WIN);
}

/* The same "1" at every win may mean only "won", and "a" may be the article. */
static bool may_be_no_name(const struct mention *mention)
{
    const char *name = word_as_name(&mention->token);
    return (is_digit(*name) || is_among(name, " a -1 ")) && !mentions(mention->line, TOPIC_PLAYER);
}

enum decoding { DECODED, UNDECODED, NOT_THESE_NAMES };

static enum decoding decode(struct decoder *decoder, const char *place, const struct naming *naming,
                            bool as_initial)
{
    struct mention found[MOST_CHECK_GAMES], *any = NULL;
    const game_set *won_by = decoder->evidence->won_by;
    game_set naming_of[2] = {0};
    for (size_t game = 0; game < MOST_CHECK_GAMES; game++)
        if (decoder->told >> game & 1 &&
            (found[game] = mention_in(decoder, decoder->statements[game], naming, as_initial))
                    .player >= 0) {
            any = &found[game];
            naming_of[any->player] |= (game_set)1 << game;
        }
    game_set named = naming_of[0] | naming_of[1],
             right = (naming_of[0] & won_by[0]) | (naming_of[1] & won_by[1]);
    bool is_constant = !naming_of[0] || !naming_of[1];
    if (!any || 4 * count_games(named) < 3 * count_games(decoder->told) ||
        (right != named && (naming->ground == BY_GUESS || as_initial)) ||
        (is_constant && right != named && may_be_no_name(any)))
        return NOT_THESE_NAMES;
    bool names_loser = !right && (mentions(any->line, TOPIC_LOSS) || mentions(place, TOPIC_LOSS)) &&
                       !mentions(any->line, TOPIC_WIN);
    if (!right && !names_loser && !claims_a_win(any->line, place))
        return UNDECODED;
    const char *operands[2];
    for (enum reach reach = 0; reach < REACH_COUNT; reach++) {
        if (!find_operands(decoder, found, naming, reach, operands))
            continue;
        add_claim(decoder->results, &decoder->results->winner_lines, "winner",
                  FORMAT(decoder->prober, "%s %s %s, %s", place,
                         decoder->values[any - found] ? "is" : "has", operands[names_loser],
                         operands[!names_loser]));
        decoder->line_count++;
        return DECODED;
    }
    return UNDECODED;
}

/* A word that one player's wins all have and the other's never, or NULL. */
static const char *telltale_word(const struct decoder *decoder, size_t game)
{
    const game_set *won_by = decoder->evidence->won_by;
    game_set own = decoder->told & won_by[won_by[1] >> game & 1];
    for (struct word token = {0};
         own != decoder->told && word_next(&token, decoder->statements[game]);) {
        game_set having = 0;
        for (size_t other = 0; other < MOST_CHECK_GAMES; other++)
            having |= decoder->told >> other & 1 &&
                              has_name(decoder->statements[other], word_as_name(&token))
                          ? (game_set)1 << other
                          : 0;
        if (having == own)
            return FORMAT(decoder->prober, "%.*s", (int)token.length, token.start);
    }
    return NULL;
}

static void decode_place(struct decoder *decoder, const struct teller *teller)
{
    const char *place = teller->features.trace->place, *word = NULL;
    enum decoding decoding = NOT_THESE_NAMES;
    gather_statements(decoder, teller);
    for (int i = 0; i < 2 * decoder->count && decoding == NOT_THESE_NAMES; i++)
        decoding =
            decode(decoder, place, &decoder->namings[i % decoder->count], i >= decoder->count);
    for (size_t game = 0; game < MOST_CHECK_GAMES && !word; game++)
        word = decoder->told >> game & 1 ? telltale_word(decoder, game) : NULL;
    bool is_a_tally = json_is(teller->features.usual, JSON_NUMBER) && !teller->is_bound;
    if (decoding == UNDECODED ||
        (decoding == NOT_THESE_NAMES && word && !is_a_tally && decoder->line_count == 0))
        leave_unread(decoder->results, "winner",
                     FORMAT(decoder->prober,
                            "`%s` says %s at a win, and nothing shows who won from that", place,
                            word ? word : "a name"));
}

/* One that tells every win or one player's, or every end; or that is called the winner. */
static bool may_name_the_winner(const struct teller *teller, const struct evidence *evidence)
{
    const struct trace *trace = teller->features.trace;
    game_set known = teller->features.known, told = teller->win.early ? 0 : teller->win.ends;
    bool tells_a_player =
        told && (!(known & evidence->won_by[0] & ~told) || !(known & evidence->won_by[1] & ~told));
    return teller->is_bound || tells_a_player || teller->end.claim ||
           (mentions(trace->place, TOPIC_WINNER) && !trace->parent &&
            (!trace->routine || trace->routine->count == 0)) ||
           (mentions(trace->place, TOPIC_WINNER) && trace->channel == CHANNEL_FIELD &&
            teller->features.usual);
}

bool add_winner_lines(struct results *results, const struct evidence *evidence,
                      const char *const players[2])
{
    struct decoder decoder = {evidence, evidence->prober, results, .count = 0};
    list_namings(&decoder, players);
    for (size_t i = 0; i < results->count && decoder.line_count < MOST_WINNER_LINES; i++)
        if (may_name_the_winner(&results->tellers[i], evidence))
            decode_place(&decoder, &results->tellers[i]);
    return decoder.line_count > 0;
}
