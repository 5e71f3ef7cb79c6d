/*
 * The reader's third fast case: further rows of a table's game, whose cells are bare. Like plain.c
 * it has no rules or messages, and leaves any other row whole to table.c.
 */
#include "input/named/named.h"
#include "input/scan.h"

/* What a named column must hold. With none of these it is ignored. */
struct role {
    int64_t *number;  /* where the number goes */
    const int *param; /* the number that it must repeat */
    const char *text; /* likewise */
};

static struct role role_of(const struct reader *reader, const char *name, struct move *move,
                           int64_t *player)
{
    const struct setup *setup = &reader->header.setup;
    for (int i = 0; i < setup->game->field_count; i++)
        if (strcmp(name, setup->game->fields[i].name) == 0)
            return (struct role){.number = &move->field[i]};
    for (int i = 0; i < setup->game->param_count; i++)
        if (strcmp(name, setup->game->params[i].name) == 0)
            return (struct role){.param = &setup->params[i]};
    if (strcmp(name, NAME_PLAYER) == 0)
        return (struct role){.number = player};
    return (struct role){.text = key_part(reader, name)};
}

static char *scan_cell(char *text, struct role role, char separator)
{
    int64_t number;
    if (role.number)
        return scan_number(text, role.number);
    if (role.param)
        return (text = scan_number(text, &number)) && number == *role.param ? text : NULL;
    char *end = text;
    while ((unsigned char)*end >= ' ' && *end != separator && *end != '"')
        end++;
    size_t length = (size_t)(end - text);
    return !role.text || (strncmp(role.text, text, length) == 0 && !role.text[length]) ? end : NULL;
}

static char *scan_row(char *text, const struct head *table, const struct role *roles)
{
    if (!is_digit(*text) && !is_letter(*text))
        return NULL;
    int named = 0;
    for (size_t index = 0; index < table->count; index++) {
        if (index > 0 && *text++ != table->separator)
            return NULL;
        bool is_named = named < table->named_count && table->columns[named].index == index;
        if (!(text =
                  scan_cell(text, is_named ? roles[named++] : (struct role){0}, table->separator)))
            return NULL;
    }
    return is_digit(text[-1]) || is_letter(text[-1]) ? past_line_end(text) : NULL;
}

/* A name that comes twice needs its cells compared, and blanks need skipping. */
static bool is_usual(const struct head *table)
{
    for (int i = 0; i < table->named_count; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(table->columns[i].name, table->columns[j].name) == 0)
                return false;
    return table->separator != BLANKS;
}

size_t read_usual_rows(struct reader *reader, struct batch *batch)
{
    struct lexer *lexer = &reader->cursor.lexer;
    const struct head *table = &reader->rows.table;
    const struct game *game = reader->header.setup.game;
    if (reader->layout.move_count == 0 || game->parse_move || !is_usual(table))
        return 0;
    struct move move = {{0}};
    int64_t player = 0;
    struct role roles[MOST_NAMES];
    for (int i = 0; i < table->named_count; i++)
        roles[i] = role_of(reader, table->columns[i].name, &move, &player);
    size_t count = 0;
    for (char *next; count < BATCH_SIZE && (next = scan_row(lexer->source.next, table, roles));
         count++) {
        batch->moves[count] = move;
        batch->players[count] = player;
        batch->places[count] = (struct place){lexer->place.line++, 1};
        lexer->source.next = next;
    }
    batch->names_player = count > 0 && game->mover && table_has(table, NAME_PLAYER);
    return count;
}
