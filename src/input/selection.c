#include "input/selection.h"

#include <stdlib.h>

#include "base/memory.h"
#include "input/grammar.h"

static bool read_selection(struct reader *reader, struct selection *selection)
{
    const struct game_name *name = peek_token(reader)->game_name;
    if (!name || reader->token.suffix)
        return refuse_token(reader, "a game ('gridjudge rules' lists them)");
    drop_token(reader);
    reader->header.setup = name->setup;
    int wanted = name->setup.game->param_count, given = name->has_params ? wanted : 0;
    while (given < wanted && peek_token(reader)->kind != TOKEN_END)
        if (!take_param(reader, &given))
            return false;
    if (peek_token(reader)->kind != TOKEN_END)
        return refuse_token(reader, "nothing more after the game and its numbers");
    *selection = (struct selection){name, reader->header.setup, given};
    return given < wanted || check_params(reader);
}

bool selection_parse(const char *text, struct selection *selection, struct fault *fault)
{
    struct stream stream = stream_from_memory(text, strlen(text));
    struct reader *reader = must_resize(NULL, 1, sizeof *reader);
    reader_open(reader, &stream, (struct input_options){0});
    bool parsed = read_selection(reader, selection);
    if (!parsed)
        *fault = *reader_fault(reader);
    free(reader);
    return parsed;
}

bool selection_covers(const struct selection *selection, const struct setup *setup)
{
    return selection->setup.game == setup->game &&
           memcmp(selection->setup.params, setup->params,
                  (size_t)selection->given * sizeof *setup->params) == 0;
}
