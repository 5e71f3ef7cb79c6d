#include "languages/starter.h"

void put_each(struct buffer *out, const char *before, const struct strvec *names, const char *after)
{
    for (size_t i = 0; i < names->count; i++)
        put_format(out, "%s%s%s", before, names->items[i], after);
}
