/* What a token is, and what to say when it is not what was wanted. */
#include "input/grammar.h"
#include "input/syntax/number.h"

bool token_is(const struct token *token, const char *word, char suffix)
{
    return token->kind == TOKEN_WORD && token->suffix == suffix && same_word(token->text, word);
}

/* `name =`, or JSON's `"name":`. */
bool token_is_label(const struct token *token, const char *name)
{
    return token_is(token, name, '=') || (token->quoted && token_is(token, name, ':'));
}

bool token_starts_example(const struct reader *reader, const struct token *token)
{
    return reader->options.preset && token->starts_line && token_is(token, "input", ':');
}

bool token_starts_game(const struct reader *reader, const struct token *token)
{
    return token->game_name || token_starts_example(reader, token);
}

bool token_is_end_line(const struct token *token)
{
    return token->starts_line && token->ends_line && token_is(token, "end", 0);
}

static void append(struct phrase *phrase, const char *separator, const char *word, bool capitals)
{
    char *out = phrase->text + strlen(phrase->text);
    if (out > phrase->text)
        out = stpcpy(out, separator);
    for (; *word; word++)
        *out++ = (char)(capitals ? *word - 'a' + 'A' : *word);
}

struct phrase header_form(const struct game *game, const char *name)
{
    struct phrase form = {{0}};
    append(&form, "", name, false);
    for (int i = 0; i < game->param_count; i++)
        append(&form, " ", game->params[i].name, true);
    return form;
}

struct phrase current_header_form(const struct reader *reader)
{
    return header_form(reader->header.setup.game, reader->header.setup.game->name);
}

struct phrase move_form(const struct game *game)
{
    struct phrase form = {"a move, written"};
    if (game->move_form)
        append(&form, " ", game->move_form, false);
    for (int i = 0; !game->move_form && i < game->field_count; i++)
        append(&form, " ", game->fields[i].name, true);
    return form;
}

struct phrase column_form(const struct game *game)
{
    struct phrase form = {{0}};
    for (int i = 0; i < game->field_count; i++)
        append(&form, ",", game->fields[i].name, false);
    return form;
}

bool is_cell_name(const char *word)
{
    return is_letter(word[0]) && word[1] && !word[1 + strspn(word + 1, "0123456789")] &&
           !registry_has_move(word);
}

static bool is_mark(const char *word)
{
    return same_word(word, "x") || same_word(word, "o");
}

const char *advice_on_word(const char *word)
{
    if (is_cell_name(word))
        return "; write a row and a column as numbers, from 0 at the top left, or from 1 with "
               "--one-based";
    if (is_mark(word))
        return PLAYER_ADVICE;
    if (strstr(word, "\u2212") || strstr(word, "\u2013"))
        return "; write a minus sign as '-'";
    return "";
}

static const char *advice_on(const struct reader *reader, const struct token *token)
{
    if (token_has_quote(token))
        return "; quotes go around one token, with no space or comma inside";
    if (registry_find(token->text))
        return "; a header must start its line";
    if (same_word(token->text, "end"))
        return "; 'end' must stand alone on its line";
    if (token->suffix && registry_field(token->text) && !same_word(token->text, "moves"))
        return "; write a move's numbers without their names, or as a JSON object";
    if (token->suffix == ':' && !reader->options.preset)
        return "; to read a pasted example, name its game with -g";
    const struct game *game = reader->header.setup.game;
    if ((game && game->parse_move) || (!reader->header.has_params && is_mark(token->text)))
        return "";
    if (game && game->mover && is_mark(token->text))
        return "; leave the player out, since turns alternate";
    return advice_on_word(token->text);
}

bool refuse_token(struct reader *reader, const char *wanted)
{
    const struct token *token = peek_token(reader);
    if (token->kind >= TOKEN_NUL)
        return take_token(reader);
    if (token_is_line_end(token))
        return refuse(reader, token->place, "expected %s, but the %s ends", wanted,
                      token->kind == TOKEN_END ? "input" : "line");
    const char *nearest = token->starts_line ? registry_nearest(token->text) : NULL;
    if (nearest && !registry_find(token->text))
        return refuse(reader, token->place, "expected %s, not '%.40s'; did you mean the game '%s'?",
                      wanted, token->text, nearest);
    const char *advice = advice_on(reader, token);
    if (!*advice && reader->layout.is_table && reader->layout.move_count == 0)
        advice = UNITS_ADVICE;
    return refuse(reader, token->place, "expected %s, not '%.40s%.1s'%s", wanted, token->text,
                  &token->suffix, advice);
}

/* `wanted` NULL means a move of the current game. */
bool take_number(struct reader *reader, const char *wanted, int64_t *value)
{
    const struct token *token = peek_token(reader);
    enum number_form form = token->kind == TOKEN_WORD && !token->suffix
                                ? number_parse(token->text, token->length, value)
                                : NUMBER_NONE;
    if (form == NUMBER_WHOLE)
        return take_token(reader);
    if (form == NUMBER_NONE)
        return refuse_token(reader, wanted ? wanted : move_form(reader->header.setup.game).text);
    return refuse(reader, token->place, "'%.40s' %s", token->text, number_advice(form));
}
