#include "languages/c/lacks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

#define UNDEFINED "undefined reference"

/* GCC says "fatal error: NAME: No such file", and Clang "fatal error: 'NAME' file not found". */
char *missing_header(struct buffer *said)
{
    const char *name = strstr(buffer_text(said), "fatal error: ");
    if (!name || !(strstr(name, ": No such file") || strstr(name, "' file not found")))
        return NULL;
    name += strlen("fatal error: ");
    name += *name == '\'';
    return text_format("%.*s", (int)strcspn(name, ":'\n"), name);
}

const char *stand_in_for(const char *header)
{
    char *name = text_format("stand_ins/%s", header);
    const struct embedded *known = c_language.files;
    while (known->name && !same_word(known->name, name))
        known++;
    free(name);
    return known->name;
}

bool supply_header(struct build_env *env, const char *folder, const char *header)
{
    if (*header == '/' || strstr(header, ".."))
        return false;
    const char *known = stand_in_for(header);
    char *text = known ? text_format("#include <%s>\n", known) : NULL;
    bool written = build_env_write(env, folder, header, text ? text : "");
    free(text);
    return written;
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

const char *foreign_header(const struct strvec *headers, const struct strvec *folders)
{
    for (size_t i = 0; i < headers->count; i++)
        if (!is_standard(headers->items[i]) && !is_in_any(headers->items[i], folders))
            return headers->items[i];
    return NULL;
}

bool uses_undefined(struct buffer *said, const char *object)
{
    return strstr(buffer_text(said), UNDEFINED) && strstr(said->data, object);
}

/* With the line of source that the compiler quotes below it. */
static char *first_error(struct buffer *said)
{
    const char *error = strstr(buffer_text(said), "error: ");
    size_t length = error ? strcspn(error, "\n") : 0;
    if (error && error[length])
        length += 1 + strcspn(error + length + 1, "\n");
    return text_format("%.*s", (int)length, error ? error : "");
}

static bool compiler_has(struct build_env *env, const struct dialect *dialect, const char *test)
{
    char *text = text_format("#ifdef __cplusplus\n#include <version>\n#endif\n"
                             "#if !(%s)\n#error\n#endif\n",
                             test);
    struct strvec command = native_command(env, dialect);
    struct buffer said = env->said;
    env->said = (struct buffer){0};
    STRVEC_ADD(&command, "-x", dialect->name, "-fsyntax-only");
    strvec_take(&command, text_format("%s/.feature", env->folder));
    bool has = !build_env_write(env, env->folder, ".feature", text) || env->run(env, command.items);
    buffer_free(&env->said);
    env->said = said;
    strvec_free(&command);
    free(text);
    return has;
}

bool blame_compiler(struct build_env *env, const struct dialect *dialect, const char *header)
{
    char *seen = header ? text_format("<%s>", header) : first_error(&env->said);
    const struct new_form *form = dialect->new_forms;
    while (form->sign && (!strstr(seen, form->sign) || compiler_has(env, dialect, form->test)))
        form++;
    free(seen);
    if (!form->sign)
        return false;
    env->said.length = 0;
    put_format(&env->said, "it uses `%s` of %s, which the compiler here is too old for", form->sign,
               form->version);
    return true;
}

/* The linker says: undefined reference to `Outer::name[abi:tag](int)'. */
bool blame_absent_file(struct buffer *said, const struct outline *outline)
{
    const char *at = strstr(buffer_text(said), UNDEFINED " to `");
    if (!at)
        return false;
    at = strchr(at, '`') + 1;
    char *whole = text_format("%.*s", (int)strcspn(at, "[('\n"), at);
    const char *colon = strrchr(whole, ':'), *name = colon ? colon + 1 : whole;
    bool is_declared = false, is_defined = false;
    FOR_EACH_ITEM (item, outline) {
        bool is_it = item->kind >= ITEM_FUNCTION && strcmp(item->name, name) == 0;
        is_declared |= is_it;
        is_defined |= is_it && item->has_body;
    }
    if (is_declared && !is_defined) {
        said->length = 0;
        put_format(said,
                   "it calls %s, which it only declares; if another file defines that, "
                   "pass the folder",
                   whole);
    }
    free(whole);
    return is_declared && !is_defined;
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
