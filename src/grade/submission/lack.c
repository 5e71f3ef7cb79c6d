#include "grade/submission/lack.h"

#include <stdlib.h>
#include <strings.h>

#include "base/escape.h"
#include "base/text.h"
#include "grade/submission/folder.h"
#include "languages/registry.h"

enum { LONGEST_NAME = 100 };

#define NAME_ENDS "./ \r\n;:'"

/* `name` may be a dotted name, a relative path or a header: only its first word counts. */
static bool has_neighbour(const struct files *files, const char *name, bool must_be_a_source)
{
    if (!files->lone_path)
        return false;
    const char *own_name = path_base(files->lone_path);
    char *folder = text_format("%.*s.", (int)(own_name - files->lone_path), files->lone_path);
    struct strvec others = {0};
    (void)list_visible(folder, &others); /* a folder that cannot be listed shows none */
    name += strspn(name, "./");
    size_t length = strcspn(name, NAME_ENDS);
    bool found = false;
    for (char **other = others.items; other && *other && !found; other++)
        found = strcspn(*other, ".") == length && strncasecmp(*other, name, length) == 0 &&
                strcmp(*other, own_name) != 0 &&
                (!must_be_a_source || language_of(*other) == files->language);
    strvec_free(&others);
    free(folder);
    return found;
}

static void put_need(struct buffer *out, const char *name, size_t length, bool is_beside_it)
{
    put_text(out, "it needs ");
    put_visible_bytes(out, name, LESSER(length, LONGEST_NAME));
    put_text(out, is_beside_it
                      ? ", which lies beside it; a file sees only itself, so pass the folder"
                  : *name == '.' ? ", which was not handed in"
                                 : ", which is not installed");
}

void put_lack(struct buffer *out, const struct files *files, const char *name)
{
    put_need(out, name, strcspn(name, "\n"), has_neighbour(files, name, false));
}

bool put_lack_behind_error(struct buffer *out, const struct files *files, const char *message)
{
    for (const char *const *sign = files->language->unknown_name_signs; *sign; sign++) {
        for (const char *name = message; (name = strstr(name, *sign));) {
            name += strlen(*sign);
            if (has_neighbour(files, name, true)) {
                put_need(out, name, strcspn(name, NAME_ENDS), true);
                return true;
            }
        }
    }
    return false;
}

static bool shows_any(const char *message, const char *const *signs)
{
    while (*signs && !strstr(message, *signs))
        signs++;
    return *signs != NULL;
}

/* A file is all there, so only a command can miss what bubblewrap hides. Landlock refuses it. */
bool put_lack_in_sandbox(struct buffer *out, const struct site *site, const char *message)
{
    /* Runtimes differ on the first letter's case. */
    static const char *const socket[] = {"ddress family not supported", NULL};
    static const char *const refused[] = {"ermission denied", "AccessDenied", NULL};
    static const char *const missing[] = {
        /* From the C library and shells; then from Java, Python, node, Ruby and Perl. */
        "o such file",
        "annot open",
        ": not found",
        "command not found",
        "NoSuchFile",
        "ClassNotFound",
        "nable to access jarfile",
        "ModuleNotFound",
        "annot find module",
        "annot load such file",
        "an't locate",
        NULL};
    enum sandbox_kind kind = site->sandbox.kind;
    bool is_command = site->view.named != NULL;
    if (kind != NO_SANDBOX && shows_any(message, socket))
        put_text(out, "it needs a socket, which the sandbox forbids");
    else if (kind == LANDLOCK && strstr(message, "SemLock") && shows_any(message, refused))
        put_text(out, "it needs /dev/shm, which only the sandbox bubblewrap can give");
    else if ((kind == LANDLOCK && shows_any(message, refused)) ||
             (kind != NO_SANDBOX && is_command && shows_any(message, missing)))
        put_text(out,
                 "it needs a file that it cannot read; if the sandbox hides it, pass --allow PATH");
    else
        return false;
    return true;
}
