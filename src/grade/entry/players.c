#include "grade/entry/players.h"

#include "base/text.h"
#include "grade/entry/fit.h"

enum { MOST_WAYS = 3 };

static enum trait trait_for(struct parameter parameter, const struct marks *marks)
{
    bool takes_text = is_among(parameter.type, " text any ");
    bool takes_number = is_among(parameter.type, " int any ");
    if (takes_text && name_mentions(parameter.name, (const char *[]){"name", NULL}))
        return TRAIT_NAME;
    if (takes_number && is_among(parameter.name, " id number num player_id playerId "))
        return TRAIT_NUMBER;
    if (marks_fit(marks, parameter.type))
        return TRAIT_MARK;
    return takes_number ? TRAIT_NUMBER : TRAIT_NONE;
}

static bool wrap(struct marks *marks, const struct routine *maker)
{
    bool uses_the_mark = false;
    for (int i = 0; i < maker->required; i++) {
        marks->traits[i] = trait_for(maker->parameters[i], marks);
        if (!marks->traits[i])
            return false;
        uses_the_mark |= marks->traits[i] == TRAIT_MARK;
    }
    marks->maker = maker;
    return uses_the_mark || marks->kind == MARKS_ARE_TEXTS;
}

static bool makes_players(const struct routine *routine)
{
    return routine->nests && !routine->is_private && routine->required > 0 &&
           routine->required <= MOST_TRAITS &&
           name_mentions(routine->name, (const char *[]){"player", NULL});
}

void add_player_objects(struct marks_list *list, const struct facts *facts)
{
    int plain_count = list->count, most = LESSER(plain_count + MOST_WAYS, MOST_MARKS);
    for (size_t i = 0; i < facts->routine_count; i++) {
        for (int m = 0; m < plain_count && list->count < most; m++) {
            struct marks marks = list->items[m];
            if (makes_players(&facts->routines[i]) && wrap(&marks, &facts->routines[i]))
                list->items[list->count++] = marks;
        }
    }
}
