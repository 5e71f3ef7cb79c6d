/* A candidate's class for a game of lines, with any conventions and any one mistake. */
#ifndef TESTS_GRADE_MODEL_H
#define TESTS_GRADE_MODEL_H

#include "grade_puppet.h"

enum mistake {
    NO_MISTAKE,
    /* An open question allows these two. */
    PLAYS_ON,
    SWAPS_ROW_AND_COLUMN,
    /* In finding lines. */
    ELSE_IF_BETWEEN_DIAGONALS,
    NO_ANTI_DIAGONAL,
    ANTI_DIAGONAL_OFF_BY_ONE,
    NO_MIDDLE_LINES,
    EMPTY_LINE_ENDS_THE_SCAN,
    ONLY_PLAYER_1_IS_TESTED,
    THREE_ALWAYS_WINS,
    GAPS_ARE_IGNORED,
    ROWS_ARE_ALIASED,
    /* In telling the result. */
    DRAW_BEFORE_WIN,
    NO_DRAW,
    DRAW_IS_A_WIN,
    DRAW_WHEN_THE_BOTTOM_IS_FULL,
    PLAYER_1_IS_CREDITED,
    LOSER_IS_NAMED,
    /* In taking bad attempts. */
    TURN_PASSES_ON_A_REFUSAL,
    OVERWRITES,
    NEGATIVE_INDEX_WRAPS,
    CRASHES_PAST_THE_EDGE,
    MISTAKE_COUNT,
};

/* Each list ends with its count. */
struct conventions {
    enum { BUILT_BARE, BUILT_WITH_NUMBERS, BUILT_WITH_MARKS, BUILDINGS } building;
    enum { AS_ROW_AND_COL, AS_PAIR, AS_SQUARE, SPELLINGS } spelling;
    int base;
    enum { TURNS_KEPT, TURNS_PASSED, PLAYER_LAST, PLAYER_FIRST, TURN_TAKINGS } turns;
    enum { ONE_TWO, ZERO_ONE, X_O, MEMBERS, MARKINGS } marking;
    enum {
        RETURNS_WINNER,
        RETURNS_TEXT,
        RETURNS_TUPLE,
        RETURNS_MEMBER,
        RETURNS_OBJECT,
        PRINTS_RESULT,
        SETS_FIELD,
        NAMES_WINNER_IF_ASKED,
        SAYS_IF_PLAYER_WON,
        RESULTS
    } result;
    enum { REFUSES_SILENTLY, REFUSES_IN_WORDS, RAISES, HAS_VALIDITY_QUERY, REFUSALS } refusal;
    enum { NO_BOARD, PRINTS_BOARD, RETURNS_BOARD, RETURNS_IT_TRANSPOSED, BOARDS } board;
    bool hides_fields;
};

enum { MOST_MODEL_SIDE = 128 };

struct model {
    const struct selection *selection;
    struct conventions has;
    enum mistake mistake;

    /* The object. */
    int rows, cols, goal, turn, winner, filled;
    bool is_drawn;
    char marks[2][16];
    char cells[MOST_MODEL_SIDE][MOST_MODEL_SIDE];
};

/* `facts` is filled in, and must outlive the puppet. */
struct puppet model_puppet(struct model *model, struct buffer *facts);

#endif
