#include "grade/scorecard.h"

#include "base/escape.h"

static void add_items(struct scorecard *card, const struct exam *exam, size_t part)
{
    const struct game *game = exam->selection.setup.game;
    size_t first = card->count;
    for (const struct requirement *each = game->question->requirements; each && each->id; each++)
        if (strcmp(each->game, game->name) == 0)
            card->items[card->count++] = (struct item){*each, .part = part};
    bool has_its_own = card->count > first;
    for (size_t i = 0; i < exam->suite.count; i++) {
        const struct suite_group *group = &exam->suite.groups[i];
        if (exam->is_chosen[i] && (!has_its_own || strcmp(group->name, GROUP_CUSTOM) == 0))
            card->items[card->count++] =
                (struct item){{group->name, group->tests, .groups = ""}, .part = part};
    }
}

struct scorecard scorecard_of(const struct exam *exams, size_t count)
{
    struct scorecard card = {0};
    for (size_t part = 0; part < count; part++)
        add_items(&card, &exams[part], part);
    return card;
}

size_t scorecard_count(const struct scorecard *card, enum item_status status)
{
    size_t count = 0;
    FOR_EACH (const struct item, item, card)
        count += item->status == status;
    return count;
}

const char *item_status_name(enum item_status status)
{
    return status == MET ? "met" : status == NOT_MET ? "not met" : "not checked";
}

bool item_settle(struct item *item, enum item_status status, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&text, format, arguments);
    va_end(arguments);
    item->status = status;
    put_text(&item->evidence, item->evidence.length > 0 ? "; " : "");
    put_visible(&item->evidence, buffer_text(&text));
    buffer_free(&text);
    return status == MET;
}
