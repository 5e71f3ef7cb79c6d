#include "output/starter.h"

#include "languages/registry.h"
#include "output/answers.h"

static struct starter starter_of(const struct game *game)
{
    static const enum answer_type answer_types[] = {[ANSWER_TEXT] = ANSWERS_ARE_TEXTS,
                                                    [ANSWER_BOOLEAN] = ANSWERS_ARE_BOOLEANS,
                                                    [ANSWER_WINNER] = ANSWERS_ARE_NUMBERS,
                                                    [ANSWER_STATUS] = ANSWER_IS_TEXT};
    struct starter starter = {.moves = game->moves_name,
                              .move_type = game->parse_move        ? MOVES_ARE_WORDS
                                           : game->field_count > 1 ? MOVES_ARE_TUPLES
                                                                   : MOVES_ARE_NUMBERS,
                              .answer_type = answer_types[game->answer_kind],
                              .first_answer = status_text(STATUS_OPEN)};
    for (int i = 0; i < game->param_count; i++)
        strvec_add(&starter.numbers, game->params[i].name);
    for (int i = 0; i < game->field_count; i++)
        strvec_add(&starter.fields, game->fields[i].name);
    return starter;
}

void put_starter(struct buffer *out, const struct game *game, const char *name,
                 const struct language *language)
{
    const char *comment = language->comment;
    struct starter starter = starter_of(game);
    put_format(out, "%s %s: %s.\n", comment, name, game->summary);
    put_format(out, "%s The statement:  gridjudge rules %s\n", comment, name);
    put_format(out, "%s To try it:      gridjudge grade %s solution.", comment, name);
    put_language_key(out, language);
    put_format(out, "\n%s\n%s A move is ", comment, comment);
    if (game->move_form)
        put_text(out, game->move_form);
    else
        put_joined(out, &starter.fields, ", ");
    put_format(out, ".\n%s An answer is %s.\n\n", comment, game->answer_form);
    language->put_starter(out, &starter);
    strvec_free(&starter.numbers);
    strvec_free(&starter.fields);
}
