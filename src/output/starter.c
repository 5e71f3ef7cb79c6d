#include "output/starter.h"

#include "base/template.h"
#include "games/draft.h"
#include "languages/registry.h"
#include "output/answers.h"
#include "output/canonical.h"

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

static void put_heading(struct buffer *out, const char *name, const char *option,
                        const struct language *language)
{
    put_format(out, "%s The statement:  gridjudge rules %s%s\n", language->comment, name, option);
    put_format(out, "%s To try it:      gridjudge grade %s solution.", language->comment, name);
    put_language_key(out, language);
    put_char(out, '\n');
}

void put_function_starter(struct buffer *out, const struct game *game, const char *name,
                          const struct language *language)
{
    const char *comment = language->comment;
    struct template_values values = {0};
    describe(&values, game);
    put_format(out, "%s %s: %s.\n", comment, name, game->summary);
    put_heading(out, name, "", language);
    put_format(out, "%s\n%s A move is ", comment, comment);
    put_template(out, game->move_form ? game->move_form : "{{fields}}", &values);
    put_format(out, ".\n%s An answer is %s.\n\n", comment, game->answer_form);
    put_template(out, embedded_text(language->files, "starters/function.txt"), &values);
    template_values_free(&values);
}

static void describe_sample(struct template_values *values, const struct script *sample)
{
    const struct game *game = sample->setup.game;
    struct draft draft = {.move_limit = NO_LIMIT};
    struct buffer text = {0};
    for (int i = 0; i < game->param_count; i++)
        template_add(values, "arguments", "%d", sample->setup.params[i]);
    draft_start(&draft, &sample->setup);
    for (size_t i = 0; i < sample->count; i++, text.length = 0) {
        draft_play(&draft, sample->moves[i]);
        put_move(&text, game, &sample->moves[i], ", ");
        template_add(values, i + 1 < sample->count ? "calls" : "last_call",
                     game->format_move ? "\"%s\"" : "%s", buffer_text(&text));
    }
    put_answers(&text, game, &draft.last, 1);
    put_final_answer(&text, game, draft.match.status);
    /* Of a snapshot, only the message: the question leaves the form of the board open. */
    const char *answer = buffer_text(&text);
    if (answers_have_spaces(game))
        template_add(values, "text", "%.*s", (int)strcspn(answer, "|\n"), answer);
    buffer_free(&text);
    draft_free(&draft);
}

void put_class_starter(struct buffer *out, const struct script *sample, const char *name,
                       const struct language *language)
{
    const struct game *game = sample->setup.game;
    struct template_values values = {0};
    describe(&values, game);
    describe_sample(&values, sample);
    template_add(&values, "class", "%s", game->question->class_name);
    template_add(&values, "task", "%s", game->question->move_task);
    put_heading(out, name, " --open", language);
    put_format(out, "%s This is only a start: change the names and the design as you like.\n\n",
               language->comment);
    put_template(out, embedded_text(language->files, "starters/class.txt"), &values);
    template_values_free(&values);
}
