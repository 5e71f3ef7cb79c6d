/* Values by name, from a JSON object or a table's row. */
#ifndef INPUT_SYNTAX_FIELDS_H
#define INPUT_SYNTAX_FIELDS_H

#include "input/syntax/lexer.h"

enum { MOST_NAMES = 24 };

/* The names that belong to no one game. A list of params gives values named "0", "1" and so on. */
#define NAME_GAME "game"
#define NAME_GAME_ID "gameid"
#define NAME_ID "id"
#define NAME_MOVES "moves"
#define NAME_PARAMS "params"
#define NAME_PLAYER "player"

struct value {
    const char *name; /* as known_name() spells it */
    struct place place;
    const char *flaw; /* completes "'NAME' ...", and matters only if the value is needed */
    bool is_quoted;
    size_t length; /* 0 for an empty cell, or null */
    char text[MAX_TOKEN + 1];
};

struct fields {
    struct place place;
    int count;
    struct value values[MOST_NAMES];
};

/* One spelling for each name that means something, whatever its case, spaces, '-' and '_'. */
const char *known_name(const char *word);

/* `name` may be NULL. */
static inline bool same_name(const char *name, const char *wanted)
{
    return name && *name == *wanted && strcmp(name, wanted) == 0;
}

static inline void value_start(struct value *value, const char *name, struct place place)
{
    memset(value, 0, offsetof(struct value, text) + 1);
    value->name = name;
    value->place = place;
}

static inline void value_append(struct value *value, char byte)
{
    if (value->length == MAX_TOKEN) {
        value->flaw = "is longer than 256 bytes";
        return;
    }
    value->text[value->length++] = byte;
    value->text[value->length] = '\0';
}

static inline void fields_start(struct fields *fields, struct place place)
{
    fields->place = place;
    fields->count = 0;
}

/* Keeps a copy. A name that comes again with another text is a flaw. */
void fields_add(struct fields *fields, const struct value *value);

/* NULL when it is absent or empty. */
const struct value *fields_find(const struct fields *fields, const char *name);

#endif
