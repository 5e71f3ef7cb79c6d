/*
 * Every word that inference knows. Words put guesses in order, and decide between a failure and
 * "not graded". No solution needs any of them to be read.
 */
#ifndef GRADE_INFER_VOCABULARY_H
#define GRADE_INFER_VOCABULARY_H

#include <stdbool.h>
#include <stddef.h>

enum topic {
    /* In the names of parameters. */
    TOPIC_ROW,
    TOPIC_COL,
    TOPIC_SQUARE,
    TOPIC_PLAYER,
    TOPIC_PLAYERS,
    TOPIC_MARK,
    TOPIC_NAME,
    TOPIC_SIZE,
    TOPIC_GOAL,
    TOPIC_MOVES,
    TOPIC_STATE,
    /* In the names of routines, classes and members. */
    TOPIC_MOVE,
    TOPIC_START,
    TOPIC_SET_UP,
    TOPIC_TURN,
    TOPIC_CURRENT,
    TOPIC_TEST,
    TOPIC_EMPTY,
    TOPIC_COMPUTER,
    TOPIC_FRONT_END, /* of a package */
    TOPIC_KEYBOARD,  /* likewise */
    TOPIC_CHANCE,
    TOPIC_WHOLE_GAME,
    /* In results. */
    TOPIC_WIN,
    TOPIC_WINNER,
    TOPIC_TITLE, /* that a name follows */
    TOPIC_LOSS,
    TOPIC_DRAW,
    TOPIC_AFTER_O, /* nouns that make it an article */
    TOPIC_ALREADY,
    /* In prompts. */
    TOPIC_ASKS_MOVE,
    TOPIC_ASKS_SIZE, /* beside the words of TOPIC_SIZE */
    TOPIC_ASKS_KEY,
    TOPIC_ASKS_YES,
    TOPIC_TWO_PEOPLE,
    TOPIC_REFUSAL,
    TOPIC_USAGE,
};

enum { LONGEST_WORD = 32 };

/* A word or a number. "playerTwo_won" is three. */
struct word {
    const char *start;
    size_t length;
    char text[LONGEST_WORD]; /* in lower case */
};

/* Finds the next one after `word`, or the first if that is all zeros. */
bool word_next(struct word *word, const char *text);

bool mentions(const char *text, enum topic topic);

/* `wanted` is in lower case. */
bool has_word(const char *text, const char *wanted);

/* What a word says as a player's name: "two" and "second" are "2", and "nought" is "o". */
const char *word_as_name(const struct word *word);

/* The usual names of players 1 and 2, as word_as_name() gives them. Ended by NULLs. */
extern const char *const usual_names[][2];

/* The names that we give when asked for two. */
extern const char *const given_names[2];

/* The ways to name the four directions, in the games' order. Ended by NULLs. */
extern const char *const direction_names[][4];

#endif
