/*
 * The checker's answer reader. Besides not crashing: an explanation is printable text, and what
 * passes as exact passes as forgiven.
 */
#include <assert.h>

#include "judge/compare.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const inputs[] = {
    "nxn 2\n0 0 2\n1 1 1\n0 1 2\n",    "tictactoe\n0 0\n0 0\n",           "tictactoe-random\n",
    "topple 3\np10\np12\np10\nt10r\n", "nxn 3\nnxn 1\n0 0 1\ntopple 3\n",
};

static bool is_right(const char *input, struct stream output, enum strictness strictness)
{
    struct stream games = stream_from_memory(input, strlen(input));
    struct replay *replay = replay_create((struct replay_options){0});
    struct comparer *comparer = comparer_create(&output, strictness, false);
    replay_open(replay, &games);
    bool input_is_sound = compare_all(replay, &comparer, 1);
    assert(input_is_sound);
    const struct buffer *summary = &comparer->difference.summary;
    for (size_t i = 0; i < summary->length; i++)
        assert(summary->data[i] >= ' ' && summary->data[i] <= '~');
    bool right = !comparer->difference.found;
    comparer_destroy(comparer);
    replay_destroy(replay);
    return right;
}

/* The first byte chooses the input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const char *input = inputs[data[0] % COUNT_OF(inputs)];
    struct stream output = stream_from_memory((const char *)data + 1, size - 1);
    bool forgiven = is_right(input, output, COMPARE_FORGIVING);
    bool exact = is_right(input, output, COMPARE_EXACT);
    assert(forgiven || !exact);
    return 0;
}
