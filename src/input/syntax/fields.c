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

const struct value *fields_find(const struct fields *fields, const char *name)
{
    for (int i = 0; i < fields->count; i++)
        if (same_name(fields->values[i].name, name))
            return &fields->values[i];
    return NULL;
}

void fields_add(struct fields *fields, const struct value *value)
{
    if (value->length == 0 && !value->flaw)
        return;
    const struct value *earlier = fields_find(fields, value->name);
    if (!earlier) {
        assert(fields->count < MOST_NAMES); /* there are not so many names */
        memcpy(&fields->values[fields->count++], value,
               offsetof(struct value, text) + value->length + 1);
    } else if (strcmp(earlier->text, value->text) != 0) {
        struct value *kept = &fields->values[earlier - fields->values];
        kept->flaw = "comes twice, with different values; keep one";
        kept->place = value->place;
    }
}
