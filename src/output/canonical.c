#include "output/canonical.h"

void put_params(struct buffer *out, const struct setup *setup, const char *separator)
{
    for (int i = 0; i < setup->game->param_count; i++) {
        put_text(out, i > 0 ? separator : "");
        put_integer(out, setup->params[i]);
    }
}

void put_header(struct buffer *out, const struct setup *setup)
{
    put_text(out, setup->game->name);
    put_text(out, setup->game->param_count > 0 ? " " : "");
    put_params(out, setup, " ");
}

void put_move(struct buffer *out, const struct game *game, const struct move *move,
              const char *separator)
{
    if (game->format_move) {
        char word[MAX_MOVE_WORD];
        game->format_move(move, word);
        put_text(out, word);
        return;
    }
    for (int i = 0; i < game->field_count; i++) {
        put_text(out, i > 0 ? separator : "");
        put_integer(out, move->field[i]);
    }
}

void put_header_line(struct buffer *out, const struct setup *setup)
{
    put_header(out, setup);
    put_char(out, '\n');
}

void put_move_lines(struct buffer *out, const struct game *game, const struct move *moves,
                    size_t count)
{
    for (size_t i = 0; i < count; i++) {
        put_move(out, game, &moves[i], " ");
        put_char(out, '\n');
    }
}

void put_script(struct buffer *out, const struct script *script)
{
    put_header_line(out, &script->setup);
    put_move_lines(out, script->setup.game, script->moves, script->count);
}

void put_script_line(struct buffer *out, const struct script *script)
{
    const struct game *game = script->setup.game;
    const char *open = game->format_move ? "\"" : game->field_count > 1 ? "[" : "";
    const char *close = *open == '[' ? "]" : open;
    put_header(out, &script->setup);
    put_text(out, " [");
    for (size_t i = 0; i < script->count; i++) {
        put_text(out, i > 0 ? "," : "");
        put_text(out, open);
        put_move(out, game, &script->moves[i], ",");
        put_text(out, close);
    }
    put_char(out, ']');
}
