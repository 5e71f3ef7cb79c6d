#include "grade/reading/viewer.h"

#include <string.h>

void viewer_open(struct viewer *viewer, const struct recording *recording, enum pace pace)
{
    static const struct json no_steps = {.kind = JSON_ARRAY, .span = 1};
    const struct playthrough *game = recording->game;
    *viewer = (struct viewer){.pace = pace, .game = game};
    transcript_open(&viewer->transcript,
                    &(struct take){recording->plan, &game->script, game->events},
                    recording->steps ? recording->steps : &no_steps);
    if (pace == PACE_EACH_CALL)
        return;
    transcript_next(&viewer->transcript, &viewer->turn);
    viewer->whole = viewer->turn.move;
    viewer->item = json_is(viewer->whole.returned, JSON_ARRAY) ? viewer->whole.returned + 1 : NULL;
    viewer->line = recording->plan->program ? viewer->whole.printed : NULL;
}

static struct sight next_item(struct viewer *viewer)
{
    const struct json *item = viewer->item, *list = viewer->whole.returned;
    if (item && item < list + list->span) {
        viewer->item += item->span;
        return (struct sight){.returned = item};
    }
    const char *line = viewer->line ? viewer->line + strspn(viewer->line, " \t\r\n") : "";
    if (!*line)
        return (struct sight){.raised = viewer->whole.raised};
    viewer->line = line + strcspn(line, "\n");
    viewer->line_text.length = 0;
    put_bytes(&viewer->line_text, line, (size_t)(viewer->line - line));
    return (struct sight){list, NULL, buffer_text(&viewer->line_text)};
}

bool viewer_next(struct viewer *viewer)
{
    size_t count = viewer->game->count;
    viewer->index = viewer->event ? viewer->index + 1 : viewer->pace == PACE_ONCE ? count - 1 : 0;
    if (viewer->index >= count) {
        viewer_close(viewer);
        return false;
    }
    viewer->event = &viewer->game->events[viewer->index];
    if (viewer->pace == PACE_EACH_CALL)
        transcript_next(&viewer->transcript, &viewer->turn);
    else if (viewer->pace == PACE_EACH_ITEM && viewer->event->effect == MOVE_UNUSED)
        return viewer_next(viewer);
    else if (viewer->pace == PACE_EACH_ITEM)
        viewer->turn.move = next_item(viewer);
    return true;
}

void viewer_close(struct viewer *viewer)
{
    buffer_free(&viewer->line_text);
}

struct sight viewer_sight(const struct viewer *viewer, int place)
{
    const struct sight *move = &viewer->turn.move;
    if (place >= PLACE_ASKS)
        return viewer->turn.asks[place - PLACE_ASKS];
    return place == PLACE_REPLY ? (struct sight){move->returned, move->raised, NULL}
                                : (struct sight){.printed = move->printed};
}

size_t recording_item_count(const struct recording *recording)
{
    struct viewer viewer;
    size_t count = 0;
    viewer_open(&viewer, recording, PACE_EACH_ITEM);
    while (next_item(&viewer).returned)
        count++;
    viewer_close(&viewer);
    return count;
}
