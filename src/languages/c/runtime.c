#include "languages/c/native.h"

#include "base/text.h"

static const char glue_header[] = {
#include "languages/c/driver/gridjudge.h.inc"
};
static const char inner_header[] = {
#include "languages/c/driver/runtime.h.inc"
};
static const char arguments[] = {
#include "languages/c/driver/arguments.c.inc"
};
static const char catalog[] = {
#include "languages/c/driver/catalog.c.inc"
};
static const char games[] = {
#include "languages/c/driver/games.c.inc"
};
static const char guard[] = {
#include "languages/c/driver/guard.c.inc"
};
static const char replies[] = {
#include "languages/c/driver/replies.c.inc"
};
static const char serve[] = {
#include "languages/c/driver/serve.c.inc"
};

static const struct {
    const char *name, *text;
} files[] = {{"gridjudge.h", glue_header}, {"runtime.h", inner_header}, {"arguments.c", arguments},
             {"catalog.c", catalog},       {"games.c", games},          {"guard.c", guard},
             {"replies.c", replies},       {"serve.c", serve}};

/* As one unit, which is quicker to compile. */
bool native_prepare(struct workshop *workshop)
{
    struct buffer whole = {0};
    bool written = true;
    for (size_t i = 0; written && i < COUNT_OF(files); i++) {
        written = workshop_write(workshop, workshop->shared, files[i].name, files[i].text);
        if (ends_with(files[i].name, ".c"))
            put_format(&whole, "#include \"%s\"\n", files[i].name);
    }
    written = written && workshop_write(workshop, workshop->shared, "whole.c", buffer_text(&whole));
    buffer_free(&whole);
    if (!written)
        return false;
    struct words command = {0};
    WORDS_ADD(&command, workshop->tool, "-x", "c", "-O1", "-w", "-fexceptions", "-c", "-o");
    words_take(&command, text_format("%s/runtime.o", workshop->shared));
    words_take(&command, text_format("%s/whole.c", workshop->shared));
    return workshop_run(workshop, &command);
}
