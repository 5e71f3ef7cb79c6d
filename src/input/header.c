/* A header: a game's name and its numbers, in a file or apart from one. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "input/grammar.h"
#include "input/syntax/number.h"

static bool refuse_params(struct reader *reader)
{
    const struct game *game = reader->header.setup.game;
    bool is_label = peek_token(reader)->suffix;
    char wanted[sizeof(struct phrase) + 96];
    (void)snprintf(wanted, sizeof wanted, "the number%s of the header '%s'%s",
                   plural((uint64_t)game->param_count), current_header_form(reader).text,
                   is_label                ? ", so named, in that order and before the moves"
                   : game->param_count > 1 ? ", all together on one line"
                                           : "");
    return refuse_token(reader, wanted);
}

bool set_param(struct reader *reader, int index, int64_t value, struct place place)
{
    struct setup *setup = &reader->header.setup;
    const struct param *param = &setup->game->params[index];
    if (value < param->judged.min || value > param->judged.max)
        return refuse(reader, place, "%s is %" PRId64 ", but %s takes %" PRId64 " to %" PRId64,
                      param->name, value, setup->game->name, param->judged.min, param->judged.max);
    setup->params[index] = (int)value;
    reader->layout.header_end = place;
    return true;
}

static bool parse_dimensions(const struct token *token, int64_t *rows, int64_t *cols)
{
    size_t split = strcspn(token->text, "xX");
    return split < token->length && number_parse(token->text, split, rows) == NUMBER_WHOLE &&
           number_parse(token->text + split + 1, token->length - split - 1, cols) == NUMBER_WHOLE;
}

/* 3x3 stands for a square board's side, and 6x7 for the first two numbers. */
static bool take_dimensions(struct reader *reader, int64_t rows, int64_t cols, int *given)
{
    const struct game *game = reader->header.setup.game;
    struct place place = reader->token.place;
    if (game->param_count == 1 && rows != cols)
        return refuse(reader, place, "%s is played on a square board; write '%s'", game->name,
                      current_header_form(reader).text);
    *given = LESSER(game->param_count, 2);
    return take_token(reader) && set_param(reader, 0, rows, place) &&
           set_param(reader, *given - 1, cols, place);
}

bool take_param(struct reader *reader, int *given)
{
    const struct game *game = reader->header.setup.game;
    if (token_is_label(peek_token(reader), game->params[*given].name) && !take_token(reader))
        return false;
    const struct token *token = peek_token(reader);
    int64_t value, cols;
    if (token->kind != TOKEN_WORD || token->suffix)
        return refuse_params(reader);
    if (*given == 0 && parse_dimensions(token, &value, &cols))
        return take_dimensions(reader, value, cols, given);
    if (number_parse(token->text, token->length, &value) == NUMBER_NONE)
        return refuse_params(reader);
    return take_number(reader, NULL, &value) && set_param(reader, (*given)++, value, token->place);
}

bool check_params(struct reader *reader)
{
    const struct setup *setup = &reader->header.setup;
    const char *broken =
        setup->game->check_params ? setup->game->check_params(setup->params) : NULL;
    if (broken)
        return refuse(reader, reader->layout.header_end, "%s", broken);
    reader->header.has_params = true;
    return true;
}

/*
 * No bracket and no line end may come between the numbers, and nothing but a bracket may follow
 * them on their line: a header that lacks one must not borrow it from the first move.
 */
static bool read_params(struct reader *reader)
{
    const struct game *game = reader->header.setup.game;
    while (peek_token(reader)->kind == TOKEN_OPEN ||
           (reader->token.kind == TOKEN_NEWLINE && !reader->options.each_line))
        if (!take_token(reader))
            return false;
    for (int given = 0; given < game->param_count;)
        if (!take_param(reader, &given))
            return false;
    const struct token *next = peek_token(reader);
    if (next->kind == TOKEN_WORD && !game->parse_move && is_digit(next->text[0]))
        return refuse(reader, next->place,
                      "too many numbers for the header '%s'; moves go on later lines, or in "
                      "brackets, and numbers have no thousands separators",
                      current_header_form(reader).text);
    return check_params(reader);
}

static bool complete_header(struct reader *reader, bool has_params)
{
    if (has_params || reader->header.setup.game->param_count == 0)
        reader->header.has_params = true;
    else if (!read_params(reader))
        return false;
    return apply_early_columns(reader);
}

bool read_header(struct reader *reader, const struct game_name *name)
{
    const struct token *token = peek_token(reader);
    reader->header.line = token->place.line;
    reader->header.setup = name->setup;
    reader->layout = (struct layout){.name = name, .header_end = token->place};
    if (token->suffix)
        refuse(reader, token->place,
               "a line that starts with a game's name is a header; "
               "write '%s', or start the line with '#'",
               current_header_form(reader).text);
    else if (take_token(reader))
        return complete_header(reader, name->has_params);
    drop_token(reader); /* or recovery would start again at this very line */
    return false;
}

bool read_preset_header(struct reader *reader, uint64_t line)
{
    reader->header.line = line;
    reader->header.setup = reader->options.preset->setup;
    reader->layout = (struct layout){0};
    return complete_header(reader, reader->options.preset->given > 0);
}

/* A pasted example may spell out the numbers that the header gave already. They must agree. */
bool reread_params(struct reader *reader)
{
    struct setup known = reader->header.setup;
    struct place place = peek_token(reader)->place;
    bool read = read_params(reader);
    bool agree = memcmp(known.params, reader->header.setup.params, sizeof known.params) == 0;
    reader->header.setup = known;
    return read && (agree || refuse(reader, place,
                                    "these numbers differ from the header's, or from those "
                                    "of -g; give them once"));
}

static bool read_selection(struct reader *reader, struct selection *selection)
{
    const struct game_name *name = peek_token(reader)->game_name;
    if (!name || reader->token.suffix)
        return refuse_token(reader, "a game ('gridjudge rules' lists them)");
    drop_token(reader);
    reader->header.setup = name->setup;
    int wanted = name->setup.game->param_count, given = name->has_params ? wanted : 0;
    while (given < wanted && peek_token(reader)->kind != TOKEN_END)
        if (!take_param(reader, &given))
            return false;
    if (peek_token(reader)->kind != TOKEN_END)
        return refuse_token(reader, "nothing more after the game and its numbers");
    *selection = (struct selection){name, reader->header.setup, given};
    return given < wanted || check_params(reader);
}

bool selection_parse(const char *text, struct selection *selection, struct fault *fault)
{
    struct stream stream = stream_from_memory(text, strlen(text));
    struct reader *reader = must_resize(NULL, 1, sizeof *reader);
    reader_open(reader, &stream, (struct input_options){0});
    bool parsed = read_selection(reader, selection);
    if (!parsed)
        *fault = *reader_fault(reader);
    free(reader);
    return parsed;
}

bool selection_covers(const struct selection *selection, const struct setup *setup)
{
    return selection->setup.game == setup->game &&
           memcmp(selection->setup.params, setup->params,
                  (size_t)selection->given * sizeof *setup->params) == 0;
}
