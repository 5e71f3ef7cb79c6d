/*
 * A file for a candidate to start from. A language's starters/function.txt is a template (see
 * base/template.h), which is given the game's description of itself:
 *
 *     params, moves              the names of the header's numbers, and of the list of moves
 *     header_count               how many words the header has
 *     fields, field_count        the names of a move's parts, and how many they are
 *     words, numbers, tuples     one of these has an item: what the moves are
 *     field_type, answer_type    0 for text, 1 for a whole number, 2 for true or false
 *     status                     where a game has one answer: that of an open game
 *     turns                      where play goes on once the moves run out: the most turns there
 * are
 */
#ifndef OUTPUT_STARTER_H
#define OUTPUT_STARTER_H

#include "games/game.h"
#include "languages/language.h"

/* `name` is what the game is to be called on the command line. */
void put_starter(struct buffer *out, const struct game *game, const char *name,
                 const struct language *language);

#endif
