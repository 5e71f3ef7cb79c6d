#include "grade/driver.h"

#include "base/escape.h"
#include "output/canonical.h"

static const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

void put_driver_job(struct buffer *out, const struct submission *submission, const char *mode)
{
    const struct grader *grader = submission->grader;
    const struct game *game = grader->selection.setup.game;
    put_format(out, "{\"mode\":\"%s\",\"entry\":%d,\"file\":", mode, submission->entry.index);
    put_json(out, strrchr(submission->source, '/') + 1);
    put_format(out, ",\"moves\":\"%s\",\"params\":[", game->moves_name);
    for (int i = 0; i < game->param_count; i++)
        put_format(out, "%s\"%s\"", i > 0 ? "," : "", game->params[i].name);
    put_text(out, "],\"fields\":[");
    for (int i = 0; i < game->field_count; i++)
        put_format(out, "%s\"%s\"", i > 0 ? "," : "", game->fields[i].name);
    put_text(out, "],\"sample\":[");
    put_params(out, &grader->suite.groups[0].cases.items[0].setup, ",");
    put_format(out, "],\"fixed\":%s,\"classes\":%s}\n", json_bool(grader->selection.given > 0),
               json_bool(game->answer_kind != ANSWER_STATUS && !game->finish));
}

void put_driver_game(struct buffer *out, const struct script *script)
{
    put_text(out, "[[");
    put_params(out, &script->setup, ",");
    put_text(out, "],");
    put_move_array(out, script);
    put_text(out, "]\n");
}

bool reply_take(struct replies *replies, const char *tag, struct reply *reply)
{
    size_t left = replies->output->length - replies->next, tag_length = strlen(tag);
    char *line = buffer_text(replies->output) + replies->next;
    char *end = memchr(line, '\n', left);
    if (!end || strncmp(line, tag, tag_length) != 0)
        return false;
    *end = '\0';
    *reply = (struct reply){line + tag_length, (size_t)(end - line) - tag_length};
    replies->next += (size_t)(end - line) + 1;
    return true;
}
