/*
 * The skimmer of C and C++, and the glue that is written from it. Besides not crashing: what it
 * finds lies within the tokens, and a signature has one object and one list at most.
 */
#include <assert.h>
#include <stdlib.h>

#include "languages/c/glue.h"
#include "languages/c/signature.h"
#include "languages/cpp/glue.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_uses(const struct signature *signature)
{
    int counts[GJ_RESULTS + 1] = {0};
    for (int i = 0; i < signature->count; i++)
        counts[signature->formals[i].use]++;
    assert(counts[GJ_SELF] <= 1 && counts[GJ_COUNTED] <= 1);
    assert(counts[GJ_LENGTH] == counts[GJ_COUNTED]);
}

static void check_item(const struct outline *outline, const struct item *item)
{
    struct signature signature;
    assert(item->base.from <= outline->tokens.all.to);
    assert(item->declarator.to <= outline->tokens.all.to);
    if (item->kind == ITEM_FUNCTION && signature_read(&signature, outline, item)) {
        check_uses(&signature);
        signature_fold(&signature, outline);
        check_uses(&signature);
    }
}

/* The first byte chooses the glue. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    char *text = text_format("# 1 \"/code/a.c\"\n%.*s", (int)size - 1, (const char *)data + 1);
    struct outline outline = outline_read(text, "/code");
    struct project project = {.is_minimal = data[0] & 2};
    struct buffer glue = {0};
    FOR_EACH_ITEM (item, &outline)
        check_item(&outline, item);
    put_glue(&glue, &outline, &project, data[0] & 1 ? generate_cpp_glue : generate_c_glue);
    buffer_free(&glue);
    strvec_free(&project.glued);
    tokens_free(&outline.tokens);
    free(text);
    return 0;
}
