/* What a solution that keeps the turns says of whose turn it is. Its board shows who moved. */
#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/infer/reading.h"

/* A digit or a letter may be a cell, a coordinate or a key, unless it stands where a name does. */
static bool names_player(const char *line, const char *name)
{
    for (struct word word = {0}, last = {0}; word_next(&word, line); last = word) {
        struct word next = word;
        if (!same_word(word_as_name(&word), name))
            continue;
        word_next(&next, line);
        bool is_capital = is_letter(*name) && *word.start != *word.text;
        if (mentions(last.text, TOPIC_TITLE) ||
            (is_capital && (name[1] || !last.start || !strcmp(next.text, "s") ||
                            mentions(last.text, TOPIC_TURN) || mentions(next.text, TOPIC_TURN))))
            return true;
    }
    return false;
}

/* At how many open moments does a line that asks for a move name this player? */
static size_t count_prompts_for(const struct evidence *evidence, const struct trace *trace,
                                const char *name)
{
    size_t count = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const char *text = observation_text(&trace->seen[i]);
        bool is_asked = false;
        for (const char *line; evidence->samples[i].moment == MOMENT_OPEN &&
                               (line = take_line(evidence->prober, &text));)
            is_asked |= has_words(line, strlen(line)) && mentions(line, TOPIC_ASKS_MOVE) &&
                        names_player(line, name);
        count += is_asked;
    }
    return count;
}

/* The name by which every move is asked for, or NULL. Beside a Y, an X is a coordinate. */
static const char *only_player_asked(const struct evidence *evidence, const struct trace *trace)
{
    const char *const pairs[][2] = {{"X", "O"}, {"1", "2"}, {given_names[0], given_names[1]}};
    const char *first = observation_text(trace->seen);
    for (size_t i = first && has_word(first, "y"); first && i < COUNT_OF(pairs); i++)
        for (int player = 0; player < 2; player++)
            if (count_prompts_for(evidence, trace, pairs[i][player]) == evidence->open_count &&
                count_prompts_for(evidence, trace, pairs[i][!player]) == 0)
                return pairs[i][player];
    return NULL;
}

/* As current_player() and getTurn(), but not current_player_won(). */
static bool is_a_query_for_the_turn(const struct trace *trace)
{
    const char *key = trace->routine && !trace->parent ? trace->routine->key : "";
    const struct json *value = trace->seen->value;
    bool ends_in_a_player = false;
    for (struct word word = {0}; word_next(&word, key);)
        ends_in_a_player = mentions(word.text, TOPIC_PLAYER) || mentions(word.text, TOPIC_MARK);
    return value && value->kind > JSON_BOOLEAN && !mentions(key, TOPIC_WIN) &&
           ((mentions(key, TOPIC_CURRENT) && ends_in_a_player) || word_spells(key, "getturn"));
}

/* Completes "the query ...", or returns NULL. */
static const char *fault_in_query(const struct evidence *evidence, const struct trace *trace,
                                  bool is_turn_passed)
{
    bool is_constant = true, names_mover = is_turn_passed && evidence->board_finding == BOARD_FOUND;
    for (size_t i = 0; i < evidence->count; i++) {
        struct frame frame = frame_of(evidence, trace, i);
        if (!frame.seen.value || evidence->samples[i].moment != MOMENT_OPEN)
            continue;
        const char *text = value_text(frame.seen.value);
        int mover = frame.game->events[frame.move].player;
        is_constant &= values_equal(frame.seen.value, trace->seen->value);
        names_mover = names_mover && text && is_letter(*text) &&
                      same_word(text, evidence->map->marks[mover - 1].symbol);
    }
    return is_constant   ? "never changes"
           : names_mover ? "gives the player who has just moved"
                         : NULL;
}

const char *find_wrong_turns(const struct evidence *evidence, bool is_turn_passed)
{
    const struct plan *plan = &evidence->trial->plan;
    if (!plan_takes_each_move(plan) || interface_passes_player(plan->interface) ||
        evidence->prober->game->has_stacks)
        return NULL;
    TRACE_FOR_EACH (trace, evidence) {
        const char *seen;
        if (trace->channel <= CHANNEL_PRINTED && (seen = only_player_asked(evidence, trace)))
            return FORMAT(evidence->prober, "it asks player %s for every move", seen);
        if (is_a_query_for_the_turn(trace) &&
            (seen = fault_in_query(evidence, trace, is_turn_passed)))
            return FORMAT(evidence->prober, "`%s` %s", trace->place, seen);
    }
    return NULL;
}
