/* Whole games held in memory: test cases. */
#ifndef GAMES_SCRIPT_H
#define GAMES_SCRIPT_H

#include "games/game.h"

/* Owns its moves. All zeros is empty, for both types. */
struct script {
    struct setup setup;
    struct move *moves;
    size_t count, capacity;
    size_t lead_in; /* so many moves only reach a position, and other cases test them; not copied */
};

struct script_list {
    struct script *items;
    size_t count, capacity;
};

void script_append(struct script *script, struct move move);
struct script script_copy(const struct script *script);
void script_free(struct script *script);

/* Keeps a copy of `script`. */
void script_list_add(struct script_list *list, const struct script *script);
void script_list_free(struct script_list *list);

#endif
