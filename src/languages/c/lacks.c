#include "languages/c/lacks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

#define UNDEFINED "undefined reference"

/* GCC says "fatal error: NAME: No such file", and Clang "fatal error: 'NAME' file not found". */
enum build_result refusal_or_missing_header(struct buffer *said)
{
    const char *name = strstr(buffer_text(said), "fatal error: ");
    if (!name || !(strstr(name, ": No such file") || strstr(name, "' file not found")))
        return BUILD_REFUSED;
    name += strlen("fatal error: ");
    name += *name == '\'';
    size_t length = strcspn(name, ":'\n");
    memmove(said->data, name, length);
    said->length = length;
    return BUILD_LACKS;
}

static bool is_standard(const char *header)
{
    return !strchr(header, '.') || starts_with(header, "std") || starts_with(header, "sys/") ||
           starts_with(header, "bits/") ||
           is_among(header,
                    " assert.h ctype.h errno.h fcntl.h float.h inttypes.h limits.h locale.h "
                    "malloc.h math.h memory.h pthread.h setjmp.h signal.h string.h "
                    "strings.h termios.h time.h unistd.h wchar.h ");
}

static bool is_in_any(const char *header, const struct strvec *folders)
{
    bool is_found = false;
    for (size_t i = 0; i < folders->count && !is_found; i++) {
        char *path = text_format("%s/%s", folders->items[i], header);
        is_found = access(path, F_OK) == 0;
        free(path);
    }
    return is_found;
}

bool blame_library(struct buffer *said, const struct strvec *headers, const struct strvec *folders)
{
    if (!strstr(buffer_text(said), UNDEFINED))
        return false;
    for (size_t i = 0; i < headers->count; i++) {
        if (!is_standard(headers->items[i]) && !is_in_any(headers->items[i], folders)) {
            said->length = 0;
            put_format(said, "the library behind %s", headers->items[i]);
            return true;
        }
    }
    return false;
}

void name_what_is_undefined(struct buffer *said)
{
    const char *complaint = strstr(buffer_text(said), UNDEFINED);
    if (!complaint)
        return;
    char *line = text_format("error: %.*s\n", (int)strcspn(complaint, "\n"), complaint);
    said->length = 0;
    put_text(said, line);
    free(line);
}
