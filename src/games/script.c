#include "games/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void script_append(struct script *script, struct move move)
{
    script->moves = must_have_room(script->moves, script->count, &script->capacity, sizeof move);
    script->moves[script->count++] = move;
}

struct script script_copy(const struct script *script)
{
    struct script copy = {script->setup, must_allocate(script->count, sizeof *script->moves),
                          script->count, script->count, .lead_in = 0};
    if (script->count > 0)
        memcpy(copy.moves, script->moves, script->count * sizeof *script->moves);
    return copy;
}

void script_free(struct script *script)
{
    free(script->moves);
    *script = (struct script){0};
}

void script_list_add(struct script_list *list, const struct script *script)
{
    list->items = must_have_room(list->items, list->count, &list->capacity, sizeof *script);
    list->items[list->count++] = script_copy(script);
}

void script_list_free(struct script_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        script_free(&list->items[i]);
    free(list->items);
    *list = (struct script_list){0};
}
