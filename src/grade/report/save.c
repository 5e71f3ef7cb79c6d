#include "grade/report/save.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/text.h"
#include "suite/folder.h"

bool save_failures(const struct grade *grade, const struct candidate *candidate,
                   const struct outdir *outdir, size_t number, struct fault *fault)
{
    bool saved = true;
    for (size_t i = 0; saved && i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if (!group_failed(result))
            continue;
        struct buffer name = {0};
        if (number > 0)
            put_format(&name, "%zu-", number);
        put_file_name(&name, path_base(candidate->title));
        put_format(&name, "-%s", result->group->name);
        saved = case_write(&result->failure.script, outdir, buffer_text(&name), fault) &&
                case_write_file(&result->failure.found, outdir, name.data, "found", fault);
        buffer_free(&name);
    }
    return saved;
}

bool save_feedback(struct grade *const *grades, const struct report_context *context,
                   const struct outdir *outdir, struct fault *fault)
{
    struct report_context private = *context;
    private.is_for_candidate = true;
    struct buffer text = {0};
    const struct report_form *form = grades[0]->scorecard ? &scorecard_text : &text_report;
    form->begin(&text, &private);
    put_grades(&text, form, &private, grades);
    char *name = text_format("%s.txt", context->candidate->stem);
    bool saved = outdir_write(outdir, name, &text, fault);
    free(name);
    buffer_free(&text);
    return saved;
}
