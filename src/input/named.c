/* The header and the move that named values give. */
#include "input/grammar.h"
#include "input/syntax/number.h"

static const char *shown_name(const struct value *value)
{
    return is_digit(*value->name) ? NAME_PARAMS : value->name;
}

static bool check_value(struct reader *reader, const struct value *value)
{
    return !value->flaw || refuse(reader, value->place, "'%s' %s", shown_name(value), value->flaw);
}

static bool to_number(struct reader *reader, const struct value *value, int64_t *number)
{
    if (!check_value(reader, value))
        return false;
    enum number_form form = number_parse(value->text, value->length, number);
    if (form == NUMBER_NONE)
        return refuse(reader, value->place, "expected a number for '%s', not '%.40s'%s",
                      shown_name(value), value->text,
                      strcmp(value->name, NAME_PLAYER) == 0 ? PLAYER_ADVICE
                                                            : advice_on_word(value->text));
    return form == NUMBER_WHOLE ||
           refuse(reader, value->place, "'%.40s' %s", value->text, number_advice(form));
}

/* A name may have spaces in it, or numbers after it. */
bool parse_game_cell(const char *text, struct selection *own)
{
    const struct game_name *name = registry_find(text);
    if (name)
        *own = (struct selection){name, name->setup,
                                  name->has_params ? name->setup.game->param_count : 0};
    struct fault unused;
    return name || (strchr(text, ' ') && selection_parse(text, own, &unused));
}

/* Many logs number their games under this name. */
static bool is_serial(const char *text)
{
    return strpbrk(text, "0123456789") && !registry_nearest(text);
}

static bool choose_game(struct reader *reader, const struct value *game, struct selection *chosen)
{
    struct selection own;
    if (!check_value(reader, game))
        return false;
    if (parse_game_cell(game->text, &own)) {
        if (own.given > 0 || own.setup.game != chosen->setup.game)
            *chosen = own;
        return true;
    }
    if (chosen->setup.game && is_serial(game->text))
        return reader->header.id || fields_to_id(reader, game);
    const char *nearest = registry_nearest(game->text);
    if (nearest)
        return refuse(reader, game->place, "unknown game '%.40s'; did you mean '%s'?", game->text,
                      nearest);
    return refuse(reader, game->place,
                  "'%.40s' is not a game ('gridjudge rules' lists them); a game's own label "
                  "goes under 'game_id'",
                  game->text);
}

static const struct value *find_listed_param(const struct fields *fields, int index)
{
    return fields_find(fields, (char[]){(char)('0' + index), '\0'});
}

static bool choose_param(struct reader *reader, const struct fields *fields, int index,
                         bool is_known)
{
    const char *name = reader->header.setup.game->params[index].name;
    const struct value *named = fields_find(fields, name),
                       *listed = find_listed_param(fields, index);
    const struct value *value = named ? named : listed;
    if (!value)
        return is_known || refuse(reader, fields->place,
                                  "this game has no '%s'; add it, or give the header '%s'", name,
                                  current_header_form(reader).text);
    int64_t number, other;
    if (!to_number(reader, value, &number) || !to_number(reader, listed ? listed : value, &other))
        return false;
    if (number != other)
        return refuse(reader, value->place, "'%s' differs from 'params'; give it once", name);
    return set_param(reader, index, number, value->place);
}

bool fields_to_header(struct reader *reader, const struct fields *fields,
                      const struct selection *known)
{
    struct selection chosen = known ? *known : (struct selection){0};
    const struct value *game = fields_find(fields, NAME_GAME);
    if (game && !choose_game(reader, game, &chosen))
        return false;
    if (!chosen.setup.game)
        return refuse(reader, fields->place,
                      "nothing names the game; add 'game', or play it with -g GAME");
    reader->header.setup = chosen.setup;
    int count = chosen.setup.game->param_count;
    const struct value *surplus = find_listed_param(fields, count);
    if (surplus)
        return refuse(reader, surplus->place, "too many numbers for the header '%s'",
                      current_header_form(reader).text);
    for (int i = 0; i < count; i++)
        if (!choose_param(reader, fields, i, i < chosen.given))
            return false;
    return check_params(reader);
}

bool fields_keep_header(struct reader *reader, const struct fields *fields)
{
    struct setup setup = reader->header.setup;
    struct selection known = {NULL, setup, setup.game->param_count};
    bool is_read = fields_to_header(reader, fields, &known);
    bool is_same = selection_covers(&known, &reader->header.setup);
    reader->header.setup = setup;
    return is_read &&
           (is_same || refuse(reader, fields->place,
                              "the game or its numbers change after its moves have begun; "
                              "give them first, and each game a 'game_id' of its own"));
}

/* Other numbers, such as 1.50, would not come out of a JSON reader as they went in. */
static bool is_plain_integer(const char *text)
{
    text += *text == '-';
    return *text && !text[strspn(text, "0123456789")] && (*text != '0' || !text[1]);
}

bool fields_to_id(struct reader *reader, const struct value *id)
{
    if (!id || id->length == 0)
        return true;
    if (!check_value(reader, id))
        return false;
    reader->header.id = memcpy(reader->id, id->text, id->length + 1);
    reader->header.id_is_number = !id->is_quoted && is_plain_integer(id->text);
    return true;
}

static bool to_field(struct reader *reader, const struct value *value, int index, struct move *move)
{
    const struct game *game = reader->header.setup.game;
    if (!game->parse_move)
        return to_number(reader, value, &move->field[index]) &&
               check_field(reader, index, move, value->place);
    return check_value(reader, value) && (word_is_move(game, value->text, move) ||
                                          refuse(reader, value->place, "expected %s, not '%.40s'",
                                                 move_form(game).text, value->text));
}

bool fields_to_move(struct reader *reader, const struct fields *fields, struct batch *batch)
{
    const struct game *game = reader->header.setup.game;
    batch->moves[0] = (struct move){{0}};
    batch->places[0] = fields->place;
    for (int i = 0; i < game->field_count; i++) {
        const struct value *value = fields_find(fields, game->fields[i].name);
        if (!value)
            return refuse(reader, fields->place, "this move has no '%s'; a move of %s has '%s'",
                          game->fields[i].name, game->name, column_form(game).text);
        if (!to_field(reader, value, i, batch->moves))
            return false;
    }
    const struct value *player = game->mover ? fields_find(fields, NAME_PLAYER) : NULL;
    batch->names_player = player != NULL;
    batch->count = 1;
    return !player || to_number(reader, player, &batch->player);
}
