/* The board, for people. */
#ifndef OUTPUT_PICTURE_H
#define OUTPUT_PICTURE_H

#include "base/buffer.h"
#include "games/match.h"

struct picture {
    const struct match *match;
    const struct event *event; /* the move to show: [its cell] and *its line* are marked */
    size_t later_count;        /* events after it, already played, whose pieces are left out */
    bool color;
};

/* Lines of at most 80 columns, indented by two. A large board shows a window round the move. */
void put_picture(struct buffer *out, const struct picture *picture);

#endif
