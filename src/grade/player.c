#include "grade/player.h"

#include "grade/infer/players.h"
#include "grade/verify/player.h"

static void report_on(struct player_report *report, const struct build *build,
                      const struct interface *interface, const struct exam *exam)
{
    const struct directive *line = interface_player(interface);
    struct group_result result = {0};
    struct refusal refusal = {0};
    put_format(&report->evidence, "%s: ", line->value ? line->rest : "its program");
    if (!verify_player(&result, build, interface, exam, &refusal)) {
        put_text(&report->evidence, buffer_text(&refusal.reason));
    } else if (result.verdict) {
        report->status = group_failed(&result) ? PLAYER_WRONG : PLAYER_UNCHECKED;
        put_text(&report->evidence, buffer_text(&result.failure.reason));
    } else {
        report->status = PLAYER_RIGHT;
        put_format(&report->evidence, "%zu legal games, with choices spread over the free cells",
                   result.total);
    }
    report->failure = result.failure;
    refusal_free(&refusal);
}

struct player_report check_player(const struct build *build, const struct facts *facts,
                                  const struct exam *exam, const struct interface *class)
{
    struct player_report report = {PLAYER_UNCHECKED, .evidence = {0}};
    struct interface interface = {.game = exam->selection.setup.game};
    build->account->budget = (struct budget){0};
    if (infer_player(&interface, build, facts, exam, class)) {
        report_on(&report, build, &interface, exam);
    } else if (uses_chance(build)) {
        put_text(&report.evidence, "it draws random numbers, but nothing that was tried plays a "
                                   "whole game by itself or chooses a move");
    } else {
        report.status = PLAYER_ABSENT;
        put_text(&report.evidence, "it has no automated player: nothing draws a random number");
    }
    interface_free(&interface);
    return report;
}

void player_report_free(struct player_report *report)
{
    buffer_free(&report->evidence);
    ruling_free(&report->failure);
}
