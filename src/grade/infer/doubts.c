#include "grade/infer/doubts.h"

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
        const struct playthrough *game = &evidence->games.items[sample->game];
        const struct observation *before = &evidence->board->seen[i - 1];
        uint8_t owners[MOST_SMALL_CELLS] = {0};
        struct json text;
        if (sample->moment != MOMENT_END || !(game_of(sample) & evidence->drawn) ||
            !before->value || sample[-1].game != sample->game ||
            !board_fits(evidence->map->size, game))
            continue;
        list_owners(owners, game, sample->move);
        if (board_shows(evidence->map, board_value(before, &text), owners))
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
