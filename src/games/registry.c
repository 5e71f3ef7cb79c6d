#include "games/registry.h"

#include <string.h>

#include "base/text.h"

extern const struct game tictactoe_game, tictactoe_random_game, nxn_board_game, nxn_counters_game,
    topple_game, mnk_game, connect_game;

const struct game_name game_names[] = {
    {.name = "tictactoe", .setup.game = &tictactoe_game},
    {.name = "tictactoe-random", .setup.game = &tictactoe_random_game},
    {.name = "nxn-board", .setup.game = &nxn_board_game},
    {.name = "nxn-counters", .setup.game = &nxn_counters_game},
    {.name = "nxn", .setup.game = &nxn_counters_game, .parts = {"nxn-board", "nxn-counters"}},
    {.name = "topple", .setup.game = &topple_game},
    {.name = "mnk", .setup.game = &mnk_game},
    {.name = "connect", .setup.game = &connect_game},
    {.name = "connect4", .setup = {&connect_game, {6, 7, 4}}, .has_params = true},
    {.name = NULL},
};

const struct game_name *registry_find(const char *word)
{
    for (const struct game_name *entry = game_names; entry->name; entry++)
        if (word_spells(word, entry->name))
            return entry;
    return NULL;
}

const struct game_name *registry_whole_of(const struct game *game, int *index)
{
    for (const struct game_name *entry = game_names; entry->name; entry++)
        for (*index = 0; entry->parts[0] && *index < 2; ++*index)
            if (strcmp(entry->parts[*index], game->name) == 0)
                return entry;
    return NULL;
}

const char *registry_nearest(const char *word)
{
    const char *nearest = NULL;
    int least = 0;
    for (const struct game_name *entry = game_names; entry->name; entry++) {
        int distance = typo_distance(word, entry->name);
        if (distance >= 0 && (!nearest || distance < least)) {
            nearest = entry->name;
            least = distance;
        }
    }
    return nearest;
}

bool word_is_move(const struct game *game, const char *word, struct move *move)
{
    size_t length = game->parse_move ? game->parse_move(word, move) : 0;
    return length > 0 && !word[length];
}

bool registry_has_move(const char *word)
{
    struct move move;
    for (const struct game_name *entry = game_names; entry->name; entry++)
        if (word_is_move(entry->setup.game, word, &move))
            return true;
    return false;
}

const char *registry_field(const char *word)
{
    for (const struct game_name *entry = game_names; entry->name; entry++) {
        const struct game *game = entry->setup.game;
        FOR_EACH_OF (const struct field, f, game->fields, game->field_count)
            if (word_spells(word, f->name) || (f->other_name && word_spells(word, f->other_name)))
                return f->name;
    }
    return NULL;
}

const char *registry_param(const char *word)
{
    for (const struct game_name *entry = game_names; entry->name; entry++)
        for (int i = 0; i < entry->setup.game->param_count; i++)
            if (word_spells(word, entry->setup.game->params[i].name))
                return entry->setup.game->params[i].name;
    return NULL;
}
