/*
 * Files for a candidate to start from. Each of a language's starters/ is a template (see
 * base/template.h). Both function.txt and class.txt are given the game's description of itself:
 *
 *     params, moves              the names of the header's numbers, and of the list of moves
 *     header_count               how many words the header has
 *     fields, field_count        the names of a move's parts, and how many they are
 *     words, numbers, tuples     one of these has an item: what the moves are
 *     field_type, answer_type    0 for text, 1 for a whole number, 2 for true or false
 *     status                     where a game has one answer: that of an open game
 *     turns                      where play goes on once the moves run out: the most turns
 *
 * And class.txt, the open question and a sample game:
 *
 *     class, task                the name of the class, and a sentence on what `move` does
 *     arguments, calls           the arguments of the constructor, and of each move but the last
 *     last_call                  those of the last, with which player 1 wins
 *     text                       where answers are texts: what the last must hold
 */
#ifndef OUTPUT_STARTER_H
#define OUTPUT_STARTER_H

#include "games/script.h"
#include "languages/language.h"

/* `name` is what the game is to be called on the command line. */
void put_function_starter(struct buffer *out, const struct game *game, const char *name,
                          const struct language *language);

/* `sample` has only moves that are played, and player 1 wins with the last. */
void put_class_starter(struct buffer *out, const struct script *sample, const char *name,
                       const struct language *language);

#endif
