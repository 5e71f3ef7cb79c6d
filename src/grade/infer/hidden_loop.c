/* Looks for a console loop that no run reached, in which moves may be checked and wins told. */
#include "grade/infer/consoles.h"

#include "base/text.h"
#include "grade/submission/literals.h"

/*
 * What could not be loaded, if it may be the game's console loop: it wants a package for typed
 * input, or is a file with no window or server in it, beside a move that leaves the turns to its
 * caller.
 */
static bool may_be_the_loop(const struct json *raised, const struct reading *reading)
{
    const char *file = json_text(raised, "file"), *package = json_text(raised, "package");
    if (!is_unloadable(raised) || mentions(file, TOPIC_TEST))
        return false;
    bool is_a_front_end = mentions(file, TOPIC_FRONT_END) ||
                          mentions(*package ? package : json_text(raised, "text"), TOPIC_FRONT_END);
    return mentions(package, TOPIC_KEYBOARD) ||
           (!is_a_front_end && strcmp(file, reading->draft.routine->file) != 0 &&
            interface_passes_player(&reading->evidence.trial->interface));
}

bool has_code_for_input(const struct files *files)
{
    struct buffer code = {0};
    bool has = false;
    put_char(&code, ' ');
    put_bare_code(&code, files);
    for (const char *const *sign = files->language->input_signs; *sign; sign++)
        for (const char *at = buffer_text(&code); (at = strstr(at + 1, *sign));)
            has |= !is_letter(at[-1]) && at[-1] != '_';
    buffer_free(&code);
    return has;
}

static bool has_read_input(const struct entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        if (!entries->items[i].routine && entries->items[i].merit != NO_ATTEMPT)
            return true;
    return false;
}

const char *find_hidden_loop(struct prober *prober, const struct reading *reading,
                             const struct entries *entries)
{
    const struct json *raised;
    for (size_t i = 0; prober->game->mover && (raised = facts_passed_over(prober->facts, i)); i++)
        if (may_be_the_loop(raised, reading))
            return FORMAT(prober, "what may be its console loop could not be loaded: %s",
                          json_text(raised, "text"));
    bool is_chosen = prober->entry_name || routine_is_called_solution(reading->draft.routine);
    if (!is_chosen && may_have_a_console(prober) && !has_read_input(entries) &&
        has_code_for_input(prober->executor->build->files))
        return "it has code that reads input, which running it never reached";
    return NULL;
}
