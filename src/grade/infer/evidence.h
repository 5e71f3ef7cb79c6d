/* What each place of a solution showed at each moment of the check games. */
#ifndef GRADE_INFER_EVIDENCE_H
#define GRADE_INFER_EVIDENCE_H

#include "grade/infer/prober.h"
#include "grade/verify/board.h"

/* A set of check games, a bit each. */
typedef uint32_t game_set;

enum moment {
    MOMENT_OPEN,
    MOMENT_END,
    MOMENT_LATE,        /* after a move that was made past a win */
    MOMENT_LATE_PLAYED, /* the same, and its board shows that move */
};

struct sample {
    size_t game, move;
    enum moment moment;
};

/* The first three are the move's own doing. */
enum channel { CHANNEL_REPLY, CHANNEL_PRINTED, CHANNEL_FIELD, CHANNEL_QUERY };

/* One place. */
struct trace {
    const char *place;
    enum channel channel;
    const struct trace *parent;    /* that it is a field or an item of, or NULL */
    const struct routine *routine; /* of a query */
    struct observation *seen;      /* one a sample; without a value where it is not known */
    bool has_crashed;
    struct trace *next;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define TRACE_FOR_EACH(each, evidence) \
    for (const struct trace *each = (evidence)->traces; each; each = each->next)
/* NOLINTEND(bugprone-macro-parentheses) */

struct evidence {
    struct prober *prober;
    const struct trial *trial;
    struct games games;
    struct sample *samples;
    size_t count, open_count;
    game_set won, won_by[2], won_along[DIRECTION_COUNT], won_when_full, drawn;
    game_set refused; /* a legal move was refused, or the process ended */
    struct trace *traces, *last;
    size_t trace_count;

    /* The plainest board, and what best showed one: the move, else a query, else a field. */
    const struct trace *board, *board_field, *garbled_board;
    enum board_finding board_finding;
    struct board_map *map;
};

/* The check games, and more for the shape: some played on past a win, or cut short of their end. */
struct games games_for(struct prober *prober, const char *draft);

/* Has traces for the reply, what was printed, and the fields of a `log game` line. */
struct evidence evidence_of(struct prober *prober, const struct trial *trial, struct games games);

/* Adds what the `log` line of another trial showed, which played the check games alone. */
void evidence_add_query(struct evidence *evidence, const struct trial *trial);

/* Looks for a board in the traces from `first` on. */
void evidence_find_board(struct evidence *evidence, const struct trace *first);

static inline bool shows_a_larger_board(const struct evidence *evidence)
{
    return evidence->board && evidence->map->goes_on;
}

static inline struct frame frame_of(const struct evidence *evidence, const struct trace *trace,
                                    size_t index)
{
    const struct sample *sample = &evidence->samples[index];
    return (struct frame){trace->seen[index], &evidence->games.items[sample->game], sample->move};
}

/* What `has` would look in. */
const char *observation_text(const struct observation *seen);

/* As an interface spells a plain value; else NULL. */
const char *literal_of(struct prober *prober, const struct json *value);

static inline game_set game_of(const struct sample *sample)
{
    return sample->game < MOST_CHECK_GAMES ? (game_set)1 << sample->game : 0;
}

int count_games(game_set games);

/* Has `some` three in four of `all`? */
static inline bool is_most_of(game_set some, game_set all)
{
    return 4 * count_games(some & all) >= 3 * count_games(all);
}

#endif
