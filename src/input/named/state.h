/* What the reader keeps of records and tables from one call to the next. */
#ifndef INPUT_NAMED_STATE_H
#define INPUT_NAMED_STATE_H

#include "input/named/fields.h"
#include "input/selection.h"

enum { KEY_PARTS = 2, RECENT_IDS = 1024 };

struct records {
    struct place array; /* of the '[' that holds them, or NOWHERE */
    uint64_t column;    /* at which the last one started, or 0 */
    uint64_t end;       /* its offset in the source, or 0 while that is unknown */
    struct fields fields;
};

/* A table's row of column names. */
struct head {
    char separator;
    size_t count;
    int named_count;
    struct column {
        const char *name;
        size_t index;
    } columns[MOST_NAMES];  /* those that mean something, from the left */
    uint64_t units_line;    /* of a row just under it that holds no move, or 0 */
    struct selection known; /* from -g or a header; all zeros with neither */
};

struct rows {
    struct head table;
    char key[KEY_PARTS][MAX_TOKEN + 1]; /* what the rows of this game share */
    bool has_recent;
    uint64_t recent[RECENT_IDS]; /* hashes of keys */
    struct fields row;
};

#endif
