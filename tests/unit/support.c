#include "support.h"

#include <inttypes.h>

#include "games/casebook.h"
#include "suite/generate.h"

struct setup setup_of(const char *header)
{
    struct selection selection;
    struct fault fault;
    cr_assert(selection_parse(header, &selection, &fault), "%s", header);
    return selection.setup;
}

struct script random_script(const struct game_name *entry, struct rng *rng, enum play_style style)
{
    struct selection selection = {entry, entry->setup, 0};
    struct setup setup = draw_setup(&selection, rng);
    struct casebook book;
    casebook_open(&book, &setup, true, rng_next(rng));
    draft_play_randomly(casebook_begin(&book, NULL), (uint64_t)rng_below(rng, 90), style);
    cr_assert_not(book.draft.spoilt, "%s made a random move that is not fair", entry->name);
    struct script script = script_copy(&book.script);
    casebook_close(&book);
    return script;
}

struct cut_stream {
    struct stream stream; /* first, so that one pointer serves for both */
    struct stream whole;
    struct rng *cuts;
};

static ssize_t read_cut(struct stream *stream, void *into, size_t room)
{
    struct cut_stream *cut = (struct cut_stream *)stream;
    size_t size = (size_t)rng_between(cut->cuts, 1, rng_one_in(cut->cuts, 3) ? 40 : 3);
    return cut->whole.read(&cut->whole, into, LESSER(size, room));
}

char *judge_bytes(const char *text, size_t length, const char *preset, const struct form *form,
                  struct rng *cuts)
{
    struct selection selection;
    struct fault unused;
    cr_assert(!preset || selection_parse(preset, &selection, &unused));
    struct cut_stream input = {{.read = read_cut}, stream_from_memory(text, length), cuts};
    struct replay *replay =
        replay_create((struct replay_options){.input.preset = preset ? &selection : NULL});
    replay_open(replay, cuts ? &input.stream : &input.whole);
    struct buffer out = {0};
    struct writer writer = {form, replay, &out, .file = "test"};
    for (enum read_result result; (result = replay_next_game(replay)) != READ_END;) {
        const struct fault *fault = transcribe_game(&writer, result);
        if (!fault)
            continue;
        put_format(&out, "%d %" PRIu64 ":%" PRIu64 "\n", (int)fault->code, fault->place.line,
                   fault->place.column);
        reader_recover(&replay->reader);
    }
    replay_destroy(replay);
    return buffer_text(&out);
}

void expect_output(const char *text, const struct form *form, const char *expected)
{
    char *found = judge_bytes(text, strlen(text), NULL, form, NULL);
    cr_expect_str_eq(found, expected, "for\n%s\nexpected\n%s\nfound\n%s", text, expected, found);
    free(found);
}

struct event play_move(struct match *match, int64_t a, int64_t b, int64_t c)
{
    struct event event;
    match_apply(match, &(struct move){{a, b, c}}, 1, &event);
    return event;
}
