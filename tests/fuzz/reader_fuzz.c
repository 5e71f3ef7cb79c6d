/*
 * The reader, the engines and every output form. Besides not crashing: how the bytes are cut into
 * reads changes nothing, and canonical output reads back as itself. A byte at a time the reader
 * never takes its fast path, so this also holds that to the grammar.
 */
#include <assert.h>

#include "judge/forms.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static ssize_t read_one_byte(struct stream *stream, void *into, size_t room)
{
    (void)room;
    if (stream->length == 0)
        return 0;
    stream->length--;
    *(char *)into = *stream->bytes++;
    return 1;
}

/* Returns whether there was no fault. */
static bool judge(struct stream stream, struct input_options options, const struct form *form,
                  struct buffer *out)
{
    struct replay *replay =
        replay_create((struct replay_options){options, false, form == &show_form});
    struct writer writer = {form, replay, out, .file = "fuzz"};
    bool clean = true;
    replay_open(replay, &stream);
    for (enum read_result result; (result = replay_next_game(replay)) != READ_END;) {
        if (transcribe_game(&writer, result) == NULL)
            continue;
        clean = false;
        reader_recover(&replay->reader);
    }
    replay_destroy(replay);
    return clean;
}

static void require_equal(struct buffer *a, struct buffer *b)
{
    assert(strcmp(buffer_text(a), buffer_text(b)) == 0);
    a->length = b->length = 0;
}

/* The first byte chooses --game, or none, and with its highest bits the other options. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    size_t name_count = 0;
    while (game_names[name_count].name)
        name_count++;
    const struct game_name *name = &game_names[(data[0] & 0x3FU) % (name_count + 1)];
    struct selection selection = {name, name->setup,
                                  name->has_params ? name->setup.game->param_count : 0};
    struct input_options options = {.preset = name->name ? &selection : NULL,
                                    .each_line = name->name && data[0] & 0x40,
                                    .one_based = data[0] & 0x80};
    struct stream whole = stream_from_memory((const char *)data + 1, size - 1), trickle = whole;
    trickle.read = read_one_byte;

    struct buffer first = {0}, second = {0};
    judge(whole, options, &json_form, &first);
    judge(trickle, options, &json_form, &second);
    require_equal(&first, &second);
    if (judge(whole, options, &canonical_form, &first)) {
        bool clean = judge(stream_from_memory(first.data, first.length), (struct input_options){0},
                           &canonical_form, &second);
        assert(clean);
        require_equal(&first, &second);
    }
    judge(whole, options, &show_form, &first);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
