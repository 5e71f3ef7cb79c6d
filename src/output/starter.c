#include "output/starter.h"

#include "output/answers.h"

/* What a language calls the types of a game's moves and answers. */
struct vocabulary {
    const char *word_move, *moves_by_field_count[MAX_FIELDS];
    const char *answers_by_kind[ANSWER_STATUS + 1];
};

static const char *moves_type(const struct vocabulary *words, const struct game *game)
{
    return game->parse_move ? words->word_move : words->moves_by_field_count[game->field_count - 1];
}

/* Writes each number's name between `before` and `after`. */
static void put_param_names(struct buffer *out, const struct game *game, const char *before,
                            const char *after)
{
    for (int i = 0; i < game->param_count; i++)
        put_format(out, "%s%s%s", before, game->params[i].name, after);
}

static void put_field_names(struct buffer *out, const struct game *game, const char *separator)
{
    for (int i = 0; i < game->field_count; i++)
        put_format(out, "%s%s", i > 0 ? separator : "", game->fields[i].name);
}

static void put_preface(struct buffer *out, const struct game *game, const char *name,
                        const char *comment, const char *extension)
{
    put_format(out, "%s %s: %s.\n", comment, name, game->summary);
    put_format(out, "%s The statement:  gridjudge rules %s\n", comment, name);
    put_format(out, "%s To try it:      gridjudge grade %s solution.%s\n%s\n", comment, name,
               extension, comment);
    put_format(out, "%s A move is ", comment);
    if (game->move_form)
        put_text(out, game->move_form);
    else
        put_field_names(out, game, ", ");
    put_format(out, ".\n%s An answer is %s.\n\n", comment, game->answer_form);
}

static void put_python(struct buffer *out, const struct game *game)
{
    static const struct vocabulary words = {"str",
                                            {"int", "Tuple[int, int]", "Tuple[int, int, int]"},
                                            {"List[str]", "List[bool]", "List[int]", "str"}};
    put_format(out, "from typing import List%s\n\n\ndef solution(",
               game->field_count > 1 ? ", Tuple" : "");
    put_param_names(out, game, "", ": int, ");
    put_format(out, "%s: List[%s]) -> %s:\n", game->moves_name, moves_type(&words, game),
               words.answers_by_kind[game->answer_kind]);
    bool is_list = game->answer_kind != ANSWER_STATUS;
    if (is_list)
        put_format(out, "    answers: %s = []\n", words.answers_by_kind[game->answer_kind]);
    put_text(out, "    for ");
    put_field_names(out, game, ", ");
    put_format(out, " in %s:\n        pass  # your code here\n", game->moves_name);
    if (is_list)
        put_text(out, "    return answers\n");
    else
        put_format(out, "    return \"%s\"\n", status_text(STATUS_OPEN));
}

static void put_javascript(struct buffer *out, const struct game *game)
{
    static const struct vocabulary words = {
        "string",
        {"number", "[number, number]", "[number, number, number]"},
        {"string[]", "boolean[]", "number[]", "string"}};
    put_text(out, "/**\n");
    put_param_names(out, game, " * @param {number} ", "\n");
    put_format(out, " * @param {%s[]} %s\n * @returns {%s}\n */\nfunction solution(",
               moves_type(&words, game), game->moves_name,
               words.answers_by_kind[game->answer_kind]);
    put_param_names(out, game, "", ", ");
    bool is_list = game->answer_kind != ANSWER_STATUS, is_tuple = game->field_count > 1;
    put_format(out, "%s) {\n%s  for (const %s", game->moves_name,
               is_list ? "  const answers = [];\n" : "", is_tuple ? "[" : "");
    put_field_names(out, game, ", ");
    put_format(out, "%s of %s) {\n    // your code here\n  }\n", is_tuple ? "]" : "",
               game->moves_name);
    if (is_list)
        put_text(out, "  return answers;\n}\n");
    else
        put_format(out, "  return \"%s\";\n}\n", status_text(STATUS_OPEN));
}

static void put_c_header_reading(struct buffer *out, const struct game *game)
{
    put_text(out, "    char game[32];\n");
    put_param_names(out, game, "    int ", ";\n");
    put_text(out, "    if (scanf(\"%31s");
    for (int i = 0; i < game->param_count; i++)
        put_text(out, " %d");
    put_text(out, "\", game");
    put_param_names(out, game, ", &", "");
    put_format(out, ") != %d)\n        return 1;\n\n", 1 + game->param_count);
}

static void put_c_move_reading(struct buffer *out, const struct game *game)
{
    if (game->parse_move) {
        put_format(out, "    char move[%d];\n    while (scanf(\"%%%ds\", move) == 1) {\n",
                   MAX_MOVE_WORD, MAX_MOVE_WORD - 1);
        return;
    }
    put_text(out, "    int ");
    put_field_names(out, game, ", ");
    put_text(out, ";\n    while (scanf(\"");
    for (int i = 0; i < game->field_count; i++)
        put_text(out, i > 0 ? " %d" : "%d");
    put_text(out, "\", &");
    put_field_names(out, game, ", &");
    put_format(out, ") == %d) {\n", game->field_count);
}

static void put_c(struct buffer *out, const struct game *game)
{
    put_text(out, "#include <stdio.h>\n\nint main(void)\n{\n");
    put_c_header_reading(out, game);
    put_c_move_reading(out, game);
    if (game->answer_kind == ANSWER_STATUS)
        put_format(out, "        // your code here\n    }\n    puts(\"%s\");\n",
                   status_text(STATUS_OPEN));
    else
        put_text(out, "        // your code here: print each answer on a line\n    }\n");
    put_text(out, "    return 0;\n}\n");
}

void put_starter(struct buffer *out, const struct game *game, const char *name,
                 enum starter_language language)
{
    static const struct {
        const char *comment, *extension;
        void (*put_code)(struct buffer *, const struct game *);
    } languages[] = {{"#", "py", put_python}, {"//", "js", put_javascript}, {"//", "c", put_c}};
    put_preface(out, game, name, languages[language].comment, languages[language].extension);
    languages[language].put_code(out, game);
}
