#include "grade/outline.h"

#include "base/memory.h"
#include "grade/verify/adapt.h"
#include "grade/verify/ending.h"

/* The class of what a call makes, where that is known; else the call's own name. */
static const char *class_made_by(const struct expr *call, const struct facts *facts)
{
    if (expr_root(call)->kind >= EXPR_NAME) /* as in Game.builder().build() */
        call = expr_root(call);
    ROUTINE_FOR_EACH (routine, facts)
        if (routine->kind == ROUTINE_CONSTRUCTOR && strcmp(routine->key, call->text) == 0)
            return routine->owner;
    return call->text;
}

static const struct expr *call_in(const struct directive *line)
{
    return line && line->value && move_call(line)->kind == EXPR_CALL ? move_call(line) : NULL;
}

/* As --entry takes it, or NULL. The caller frees it. */
static char *entry_name(const struct interface *interface, const struct facts *facts,
                        const struct build *build)
{
    const struct expr *made = call_in(interface_find(interface, LINE_NEW)),
                      *move = call_in(interface_find(interface, LINE_MOVE));
    const struct program *program = program_of(interface, &build->bench.env);
    if (interface_player(interface)) {
        move = call_in(interface_player(interface));
        made = move && move->subject && move->subject->kind == EXPR_CALL ? move->subject : NULL;
    }
    if (!move)
        return program && program->name ? must_copy(program->name) : NULL;
    const char *owner =
        move->subject && move->subject->kind == EXPR_NAME ? move->subject->text : "";
    owner = made ? class_made_by(made, facts) : owner;
    if (made && interface_shape(interface) == SHAPE_CLASS && !interface_player(interface))
        return must_copy(owner);
    return text_format("%s%s%s", owner, *owner ? "." : "", move->text);
}

/* The lines as one sentence. */
static char *reading_of(const struct interface *interface)
{
    struct buffer text = {0};
    INTERFACE_FOR_EACH (line, interface)
        if (line->keyword < LINE_UNREAD)
            put_format(&text, "%s%s%s%s", text.length > 0 ? "; " : "", line->head,
                       *line->rest ? " " : "", line->rest);
    return buffer_text(&text);
}

static const char *const aspect_names[] = {"wins",         "winner's name",   "draws",
                                           "board",        "bad attempts",    "moves out of turn",
                                           "console loop", "its other games", "whose turn it is"};

static void note_unchecked(struct grade *grade, const struct interface *interface,
                           enum aspect aspect, const char *note)
{
    if (interface_omits(interface, aspect))
        return;
    strvec_add(&grade->unchecked, aspect_names[aspect]);
    notes_take(&grade->notes, must_copy(note));
}

/* What the solution's form does not have. */
static void note_absences(struct grade *grade, const struct interface *interface,
                          const struct settings *settings)
{
    const struct game *game = interface->game;
    if (interface_player(interface))
        strvec_add(&grade->unchecked, "the list of values");
    if (!interface_find(interface, LINE_WINNER) && interface_find(interface, LINE_WIN) &&
        !interface_asks_about_mover(interface))
        note_unchecked(grade, interface, ASPECT_WINNER,
                       "Who won was not checked: no name of the winner was found.");
    if (!game->announces_draws && !game->has_stacks && !interface_find(interface, LINE_DRAW) &&
        !interface_find(interface, LINE_OVER))
        note_unchecked(
            grade, interface, ASPECT_DRAW,
            "Draws were not checked: nothing tells one, and the statement does not ask for it.");
    if (game->announces_draws && (settings->outcome_only || !interface_find(interface, LINE_BOARD)))
        note_unchecked(grade, interface, ASPECT_BOARD,
                       settings->outcome_only
                           ? "The board was not checked: --outcome-only leaves it out."
                           : "The board was not checked: it shows none.");
    if (game->takes_bad_attempts && !tries_bad_attempts(interface, settings) &&
        !interface_omits(interface, ASPECT_LOOP))
        note_unchecked(grade, interface, ASPECT_BAD_ATTEMPTS,
                       settings->outcome_only
                           ? "Bad attempts were not tried: --outcome-only gives valid moves alone."
                           : "Bad attempts were not tried, since it answers once a game.");
    if (!game->mover && !game->has_stacks && game->field_count == MAX_FIELDS &&
        !interface_passes_player(interface))
        note_unchecked(
            grade, interface, ASPECT_OUT_OF_TURN,
            "Games in which a player moves out of turn were left out: it keeps the turns itself.");
}

void outline_interface(struct grade *grade, const struct interface *interface,
                       const struct facts *facts, const struct build *build)
{
    static const char *const shapes[] = {"function", "class", "program", "program"};
    enum shape shape = interface_shape(interface);
    const struct directive *player = interface_player(interface);
    bool is_a_function =
        (player && player->value) || (shape == SHAPE_CLASS && !interface_find(interface, LINE_NEW));
    grade->shape = shapes[is_a_function ? SHAPE_FUNCTION : shape];
    grade->entry = entry_name(interface, facts, build);
    put_interface(&grade->interface, interface);
    if (shape < SHAPE_PROGRAM)
        note_loading(&grade->notes, facts, build);
    INTERFACE_FOR_EACH (line, interface) {
        if (line->keyword == LINE_NOTE)
            notes_take(&grade->notes, must_copy(line->value->text));
        if (line->keyword == LINE_SKIP)
            notes_take(&grade->notes, text_format("Left out, since %s: %s.", line->value->text,
                                                  aspect_names[line->option]));
        if ((line->keyword == LINE_SKIP || line->keyword == LINE_UNREAD) &&
            !strvec_contains(&grade->unchecked, aspect_names[line->option]))
            strvec_add(&grade->unchecked, aspect_names[line->option]);
    }
    if (interface_find(interface, LINE_ANSWERS))
        return;
    grade->reading = reading_of(interface);
    note_absences(grade, interface, build->settings);
}
