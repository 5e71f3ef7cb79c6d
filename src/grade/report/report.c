#include "grade/report/report.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/text.h"
#include "suite/folder.h"

void put_grades(struct buffer *out, const struct report_form *form,
                const struct report_context *context)
{
    for (size_t i = 0; form->put && i < context->part_count; i++)
        form->put(out, context, context->grades[i]);
    if (form->put_whole)
        form->put_whole(out, context);
}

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

bool save_feedback(struct report_context *context, const struct outdir *outdir, struct fault *fault)
{
    const struct report_form *form = context->card ? &scorecard_text : &text_report;
    struct buffer text = {0};
    address_candidate(context);
    form->begin(&text, context);
    put_grades(&text, form, context);
    char *name = text_format("%s.txt", context->candidate->stem);
    bool saved = outdir_write(outdir, name, &text, fault);
    free(name);
    buffer_free(&text);
    return saved;
}
