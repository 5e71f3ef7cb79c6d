#include "base/json.h"
#include "support.h"

static const struct json *parse(struct json_document *document, const char *text)
{
    return json_parse(document, text, strlen(text));
}

Test(json, members_are_found_past_nested_values)
{
    struct json_document document = {0};
    const struct json *value = parse(
        &document,
        " {\"a\": [1, {\"b\": 2}], \"b\": \"\\u00e9\\ud83d\\ude00\\n\\u0000\", \"c\": true} ");
    cr_assert_not_null(value);
    cr_expect_eq(value->count, 3);
    cr_expect_eq(json_member(value, "a")->span, 4);
    cr_expect_str_eq(json_text(value, "b"), "\u00e9\U0001F600\n\uFFFD");
    cr_expect(json_flag(value, "c"));
    cr_expect_null(json_member(value, "d"));
    json_document_free(&document);
}

Test(json, what_is_malformed_is_refused)
{
    static const char *const texts[] = {"",    "[",       "[1,]", "[1 2]",     "{\"a\"}", "{1:2}",
                                        "\"a", "\"\\x\"", "nul",  "\"\\u12\"", "[] []"};
    struct json_document document = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        cr_expect_null(parse(&document, texts[i]), "%s", texts[i]);
    char deep[100000];
    memset(deep, '[', sizeof deep);
    cr_expect_null(json_parse(&document, deep, sizeof deep));
    json_document_free(&document);
}
