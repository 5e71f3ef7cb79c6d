/* Checks the automated player of a submission that is graded on its game. */
#include "grade/verify/player.h"

#include "grade/infer/infer.h"
#include "grade/review/checks.h"

static void judge_player(struct item *item, const struct subject *subject,
                         const struct interface *interface)
{
    const struct directive *line = interface_player(interface);
    const char *name = line->value ? line->rest : "its program";
    struct group_result result = {0};
    struct refusal refusal = {0};
    if (!verify_player(&result, subject->build, interface, subject->grade->exam, &refusal))
        item_settle(item, NOT_CHECKED, "%s: %s", name, buffer_text(&refusal.reason));
    else if (result.verdict)
        item_settle(item, group_failed(&result) ? NOT_MET : NOT_CHECKED, "%s: %s", name,
                    buffer_text(&result.failure.reason));
    else
        item_settle(item, MET, "%s: %zu legal games, with choices spread over the free cells", name,
                    result.total);
    ruling_free(&result.failure);
    refusal_free(&refusal);
}

void check_random_player(struct item *item, struct subject *subject)
{
    const struct exam *exam = subject->grade->exam;
    struct interface interface = {.game = exam->selection.setup.game};
    if (infer_player(&interface, subject->build, subject->facts, exam, subject->interface))
        judge_player(item, subject, &interface);
    else if (uses_chance(subject->build))
        item_settle(item, NOT_CHECKED,
                    "it draws random numbers, but nothing that was tried plays a whole game by "
                    "itself or chooses a move");
    else
        item_settle(item, NOT_MET, "it has no automated player: nothing draws a random number");
    interface_free(&interface);
}
