#include "base/escape.h"
#include "base/intset.h"
#include "base/template.h"
#include "base/text.h"
#include "support.h"

static void expect_escape(void (*put)(struct buffer *, const char *), const char *text,
                          const char *expected)
{
    struct buffer out = {0};
    put(&out, text);
    cr_expect_str_eq(buffer_text(&out), expected);
    buffer_free(&out);
}

Test(escape, terminal_text_has_no_controls_and_is_valid_utf8)
{
    expect_escape(put_visible, "caf\u00e9 \U0001F600", "caf\u00e9 \U0001F600");
    expect_escape(put_visible, "\033[2J\t\r\n\x7f", "\\x1b[2J\\t\\r\\n\\x7f");
    expect_escape(put_visible, "\xc2\x9b\xe2\x80\xae", "\\u009b\\u202e");
    expect_escape(put_visible, "\xff\xc0\xaf\xe2\x80", "\\xff\\xc0\\xaf\\xe2\\x80");
    expect_escape(put_visible, "\xed\xa0\x80", "\\xed\\xa0\\x80");
    expect_escape(put_visible, "\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80");
}

Test(escape, json)
{
    expect_escape(put_json, "a\"b\\c\n\033\xff\u00e9", "\"a\\\"b\\\\c\\n\\u001b\\ufffd\u00e9\"");
    expect_escape(put_json, NULL, "null");
}

Test(escape, csv_cells_are_never_formulas)
{
    expect_escape(put_csv, "plain", "plain");
    expect_escape(put_csv, "=1+1", "'=1+1");
    expect_escape(put_csv, " @x", "' @x");
    expect_escape(put_csv, "\t-1", "\\t-1");
    expect_escape(put_csv, "+a,\"b\"", "\"'+a,\"\"b\"\"\"");
    expect_escape(put_csv, "a;=b", "\"a;'=b\"");
}

Test(escape, shell_words)
{
    expect_escape(put_shell_word, "a/b.py", "a/b.py");
    expect_escape(put_shell_word, "", "''");
    expect_escape(put_shell_word, "$(a) b", "'$(a) b'");
    expect_escape(put_shell_word, "it's\n", "$'it\\047s\\012'");
}

Test(text, every_character_survives_utf8)
{
    int broken = 0;
    for (uint32_t c = 0; c <= 0x10FFFF; c += c == 0xD7FF ? 0x801 : 1) {
        char bytes[UTF8_LONGEST];
        uint32_t decoded;
        size_t length = (size_t)(utf8_encode(bytes, c) - bytes);
        broken += utf8_decode(bytes, length, &decoded) != length || decoded != c;
    }
    cr_expect_eq(broken, 0);
}

Test(rng, matches_the_published_splitmix64_sequence)
{
    struct rng rng = {1234567};
    cr_expect_eq(rng_next(&rng), 6457827717110365317U);
    cr_expect_eq(rng_next(&rng), 3203168211198807973U);
    cr_expect_eq(rng_next(&rng), 9817491932198370423U);
}

Test(buffer, integers_at_the_extremes)
{
    struct buffer out = {0};
    put_integer(&out, INT64_MIN);
    put_integer(&out, 0);
    put_integer(&out, INT64_MAX);
    cr_expect_str_eq(buffer_text(&out), "-922337203685477580809223372036854775807");
    buffer_free(&out);
}

Test(intset, agrees_with_an_array_through_growth_and_clearing)
{
    enum { KEYS = 5000, STRIDE = 100003 };
    struct intset set = {0};
    struct rng rng = {1};
    int disagreements = 0;
    for (int round = 0; round < 3; round++) {
        int tags[KEYS] = {0};
        cr_assert(intset_clear(&set));
        for (int i = 0; i < KEYS >> round; i++) {
            int key = rng_below(&rng, KEYS), tag = 1 + rng_below(&rng, 3);
            disagreements += !intset_reserve(&set, 1);
            disagreements += intset_add(&set, (uint64_t)key * STRIDE, tag) != !tags[key];
            tags[key] = tags[key] ? tags[key] : tag;
        }
        for (int key = 0; key < KEYS; key++)
            disagreements += intset_tag(&set, (uint64_t)key * STRIDE) != tags[key];
    }
    cr_expect_eq(disagreements, 0);
    intset_free(&set);
}

Test(intset, a_small_game_after_a_huge_one_gets_a_small_table)
{
    struct intset set = {0};
    cr_assert(intset_clear(&set) && intset_reserve(&set, 2200000));
    for (uint64_t key = 0; key < 2200000; key++)
        intset_add(&set, key, 1);
    cr_assert(intset_clear(&set));
    cr_expect_leq(set.buckets.capacity + set.capacity, 1024);
    intset_free(&set);
}

Test(template, values_sections_and_choices_are_filled_in)
{
    static const char *const cases[][2] = {
        {"f({{names}}){{absent}}", "f(row, col)"},
        {"{{#names}}{{.}}[{{@}}]{{,}}{{/names}}", "row[0], col[1]"},
        {"{{^names}}none{{/names}}{{^name}}not a prefix{{/name}}", "not a prefix"},
        {"{{{kind:a|b|c}}} {{kind:a||c}}.", "{b} ."},
        {"a\n{{#names}}\n{{#kind}}\n {{.}}\n{{/kind}}\n{{/names}}\nb", "a\n 1\n 1\nb"},
    };
    struct template_values values = {0};
    template_add(&values, "names", "row");
    template_add(&values, "kind", "%d", 1);
    template_add(&values, "names", "col");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer out = {0};
        put_template(&out, cases[i][0], &values);
        cr_expect_str_eq(buffer_text(&out), cases[i][1]);
        buffer_free(&out);
    }
    template_values_free(&values);
}
