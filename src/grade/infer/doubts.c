/* Signs that a solution plays, or shows its game, otherwise than it was read. */
#include "grade/infer/reading.h"

#include "base/text.h"
#include "grade/infer/questions.h"

/* `literal` is in double quotes, and the source may have either kind. */
static bool source_quotes(struct prober *prober, const char *literal)
{
    return source_has(prober, literal) ||
           source_has(prober, FORMAT(prober, "'%.*s'", (int)strlen(literal) - 2, literal + 1));
}

/* One that we chose and the source does not have, whose wins are the only ones missed; or NULL. */
static const char *unknown_mark(const struct terms *terms, const struct evidence *evidence,
                                game_set wrong)
{
    for (int i = 0; i < 2 && terms->are_marks_passed; i++)
        if (*terms->marks[i] == '"' && (wrong & evidence->won) == evidence->won_by[i] &&
            !source_quotes(evidence->prober, terms->marks[i]))
            return terms->marks[i];
    return NULL;
}

/* Does a drawn game show its full board one move before the end? */
static bool fills_the_last_cell(const struct evidence *evidence)
{
    for (size_t i = 1; i < evidence->count; i++) {
        const struct sample *sample = &evidence->samples[i];
        if (sample->moment == MOMENT_END && game_of(sample) & evidence->drawn &&
            sample[-1].game == sample->game &&
            board_shows(evidence->map, frame_of(evidence, evidence->board, i - 1),
                        sample->move + 1))
            return true;
    }
    return false;
}

const char *find_doubt(const struct terms *terms, const struct evidence *evidence,
                       const struct results *results)
{
    if (!results->wrong)
        return NULL;
    const char *mark = unknown_mark(terms, evidence, results->wrong);
    if (mark)
        return FORMAT(evidence->prober, "it may not know the mark %s, whose wins it misses", mark);
    if (shows_a_larger_board(evidence) &&
        2 * count_games(results->wrong & evidence->won) > count_games(evidence->won))
        return "its board is larger than this game's";
    if (evidence->board && fills_the_last_cell(evidence))
        return "it makes the last move by itself";
    return NULL;
}

/* Lines with no words, other than rules such as "-----". */
static int count_drawn_lines(const char *text)
{
    int count = 0;
    for (size_t length; *(text += strspn(text, " \t\n")); text += length) {
        length = strcspn(text, "\n");
        count += !has_words(text, length) && strspn(text, (char[]){*text, '\0'}) < length;
    }
    return count;
}

static bool draws_at_each_move(const struct evidence *evidence, const struct trace *trace)
{
    int rows = evidence->prober->game->fixed_side;
    for (size_t i = 0; i < evidence->count; i++) {
        const char *text = observation_text(&trace->seen[i]);
        if (evidence->samples[i].moment == MOMENT_OPEN && (i == 0 || trace->seen[i].value) &&
            (!text || count_drawn_lines(text) < rows))
            return false;
    }
    return rows > 0 && plan_answers_each_move(&evidence->trial->plan);
}

/* Was the row given where its parameter's name, or its prompt, asks for one in that very word? */
static bool is_asked_for_a_row(const struct draft_lines *draft, const struct evidence *evidence)
{
    for (int i = 0; draft->routine && draft->cost == 0 && i < draft->routine->count; i++)
        if (has_word(routine_parameter(draft->routine, i).name, "row"))
            return draft->cell && strcmp(draft->cell, "rc") == 0;
    const struct directive *type = interface_find(&evidence->trial->interface, LINE_TYPE);
    const char *prompt = last_line(evidence->prober, evidence->trial->recordings->opening);
    struct word word = {0};
    while (word_next(&word, prompt) && !is_among(word.text, " row col column "))
        continue;
    return type && starts_with(type->rest, "\"{row") && strcmp(word.text, "row") == 0 &&
           !strstr(prompt, "in a row");
}

/* A board that people are shown is not excused by a sound one that they are not. */
const char *find_unread_board(const struct draft_lines *draft, const struct evidence *evidence)
{
    const struct trace *sound = evidence->board, *garbled = evidence->garbled_board;
    bool is_hidden = !sound || sound->channel == CHANNEL_FIELD;
    if (garbled && (is_hidden || sound->channel > garbled->channel))
        return FORMAT(evidence->prober,
                      "`%s` shows a board with cells that seem missing or out of place",
                      garbled->place);
    if (!is_hidden && evidence->map->is_transposed &&
        evidence->prober->game->coordinate_count == 2 && is_asked_for_a_row(draft, evidence))
        return FORMAT(evidence->prober, "`%s` draws each row as a column", sound->place);
    TRACE_FOR_EACH (trace, evidence)
        if (trace->channel != CHANNEL_FIELD && (is_hidden || sound->channel > trace->channel) &&
            draws_at_each_move(evidence, trace))
            return FORMAT(evidence->prober, "what `%s` draws does not show the two players' moves",
                          trace->place);
    return NULL;
}
