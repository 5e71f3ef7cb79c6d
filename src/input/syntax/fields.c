#include "input/syntax/fields.h"

#include <assert.h>

const char *known_name(const char *word)
{
    static const char *const common[] = {NAME_GAME, NAME_GAME_ID, NAME_ID, NAME_MOVES, NAME_PARAMS};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (word_spells(word, common[i]))
            return common[i];
    const char *name = registry_field(word);
    for (const struct game_name *entry = game_names; !name && entry->name; entry++)
        if (word_spells(word, entry->setup.game->moves_name))
            name = NAME_MOVES;
    return name ? name : registry_param(word);
}

static int index_of(const struct fields *fields, const char *name)
{
    for (int i = 0; i < fields->count; i++)
        if (*fields->values[i].name == *name && strcmp(fields->values[i].name, name) == 0)
            return i;
    return -1;
}

void fields_add(struct fields *fields, const struct value *value)
{
    if (value->length == 0 && !value->flaw)
        return;
    int index = index_of(fields, value->name);
    if (index < 0) {
        assert(fields->count < MOST_NAMES); /* there are not so many names */
        memcpy(&fields->values[fields->count++], value,
               offsetof(struct value, text) + value->length + 1);
    } else if (strcmp(fields->values[index].text, value->text) != 0) {
        fields->values[index].flaw = "comes twice, with different values; keep one";
        fields->values[index].place = value->place;
    }
}

const struct value *fields_find(const struct fields *fields, const char *name)
{
    int index = index_of(fields, name);
    return index < 0 ? NULL : &fields->values[index];
}
