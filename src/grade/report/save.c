#include "grade/report/save.h"

#include "base/text.h"
#include "grade/report/report.h"
#include "suite/folder.h"

enum { LONGEST_NAME = 60 };

static void put_safe_name(struct buffer *out, const struct grade *grade)
{
    const char *slash = strrchr(grade->name, '/');
    const char *name = grade->command ? "command" : slash ? slash + 1 : grade->name;
    for (size_t i = 0; name[i] && i < LONGEST_NAME; i++) {
        bool safe = is_letter(name[i]) || is_digit(name[i]) || (i > 0 && strchr(".-", name[i]));
        put_char(out, (char)(safe ? name[i] : '_'));
    }
}

bool save_failures(const struct grade *grade, const struct shelf *shelf, size_t number,
                   struct fault *fault)
{
    bool saved = true;
    for (size_t i = 0; saved && i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if (!group_failed(result))
            continue;
        struct buffer name = {0};
        if (number > 0)
            put_format(&name, "%zu-", number);
        put_safe_name(&name, grade);
        put_format(&name, "-%s", result->group->name);
        saved = case_write(&result->failure.script, shelf, buffer_text(&name), fault) &&
                case_write_file(&result->failure.found, shelf, name.data, "found", fault);
        buffer_free(&name);
    }
    return saved;
}
