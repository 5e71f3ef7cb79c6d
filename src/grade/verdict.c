#include "grade/verdict.h"

#include <stdlib.h>

#include "base/escape.h"

enum { LONGEST_QUOTED = 200, LONGEST_NOTE = 400 };

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "NG", "SKIP"};
    return names[verdict];
}

bool refuse_with(struct refusal *refusal, enum verdict verdict, const char *reason,
                 const char *more)
{
    refusal->verdict = verdict;
    more += strspn(more, "\r\n");
    put_visible(&refusal->reason, reason);
    put_visible_bytes(&refusal->reason, more, LESSER(strcspn(more, "\n"), LONGEST_QUOTED));
    return false;
}

bool refuse_toolchain(struct refusal *refusal, const char *problem, const char *more)
{
    refusal->blames_toolchain = true;
    return refuse_with(refusal, VERDICT_NG, problem, more);
}

bool not_graded(struct refusal *refusal, const char *format, ...)
{
    struct buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&reason, format, arguments);
    va_end(arguments);
    refuse_with(refusal, VERDICT_NG, buffer_text(&reason), "");
    buffer_free(&reason);
    return false;
}

void refusal_free(struct refusal *refusal)
{
    buffer_free(&refusal->reason);
    buffer_free(&refusal->detail);
    *refusal = (struct refusal){0};
}

void notes_take(struct strvec *notes, char *sentence)
{
    struct buffer note = {0};
    put_visible_bytes(&note, sentence, LESSER(strlen(sentence), LONGEST_NOTE));
    strvec_take(notes, buffer_text(&note));
    free(sentence);
}
