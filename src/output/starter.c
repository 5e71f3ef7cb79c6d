#include "output/starter.h"

#include "base/template.h"
#include "languages/registry.h"
#include "output/answers.h"

static void describe(struct template_values *values, const struct game *game)
{
    for (int i = 0; i < game->param_count; i++)
        template_add(values, "params", "%s", game->params[i].name);
    template_add(values, "header_count", "%d", 1 + game->param_count);
    template_add(values, "moves", "%s", game->moves_name);
    for (int i = 0; i < game->field_count; i++)
        template_add(values, "fields", "%s", game->fields[i].name);
    template_add(values, "field_count", "%d", game->field_count);
    template_add(values,
                 game->parse_move        ? "words"
                 : game->field_count > 1 ? "tuples"
                                         : "numbers",
                 "yes");
    template_add(values, "field_type", "%d", !game->parse_move);
    template_add(values, "answer_type", "%d",
                 game->answer_kind == ANSWER_WINNER    ? 1
                 : game->answer_kind == ANSWER_BOOLEAN ? 2
                                                       : 0);
    if (game->answer_kind == ANSWER_STATUS)
        template_add(values, "status", "%s", status_text(STATUS_OPEN));
    if (game->finish)
        template_add(values, "turns", "%d", game->fixed_side * game->fixed_side);
}

void put_starter(struct buffer *out, const struct game *game, const char *name,
                 const struct language *language)
{
    const char *comment = language->comment;
    struct template_values values = {0};
    describe(&values, game);
    put_format(out, "%s %s: %s.\n", comment, name, game->summary);
    put_format(out, "%s The statement:  gridjudge rules %s\n", comment, name);
    put_format(out, "%s To try it:      gridjudge grade %s solution.", comment, name);
    put_language_key(out, language);
    put_format(out, "\n%s\n%s A move is ", comment, comment);
    if (game->move_form)
        put_text(out, game->move_form);
    else
        put_template(out, "{{fields}}", &values);
    put_format(out, ".\n%s An answer is %s.\n\n", comment, game->answer_form);
    put_template(out, embedded_text(language->starters, "function.txt"), &values);
    template_values_free(&values);
}
