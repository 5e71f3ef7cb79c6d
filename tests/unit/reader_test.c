#include <errno.h>

#include "input/syntax/number.h"
#include "support.h"

static void expect_read(const char *text, const char *canonical)
{
    expect_output(text, &canonical_form, canonical);
}

static void expect_bytes(const char *bytes, size_t length, const char *preset, const char *expected)
{
    struct rng cuts = {1};
    for (int i = 0; i < 20; i++) {
        char *found = judge_bytes(bytes, length, preset, &canonical_form, i ? &cuts : NULL);
        cr_expect_str_eq(found, expected, "%s\nexpected\n%s\nfound\n%s", bytes, expected, found);
        free(found);
    }
}

#define EXPECT_BYTES(literal, preset, expected) \
    expect_bytes(literal, sizeof(literal) - 1, preset, expected)

Test(number, forms)
{
    static const struct {
        const char *text;
        enum number_form form;
        int64_t value;
    } rows[] = {
        {"0", NUMBER_WHOLE, 0},
        {"+07", NUMBER_WHOLE, 7},
        {"-3.0", NUMBER_WHOLE, -3},
        {"2.00", NUMBER_WHOLE, 2},
        {"2.000000", NUMBER_WHOLE, 2},
        {"00000000000000000000001", NUMBER_WHOLE, 1},
        {"9223372036854775807", NUMBER_WHOLE, INT64_MAX},
        {"-9223372036854775808", NUMBER_WHOLE, INT64_MIN},
        {"9223372036854775808", NUMBER_TOO_LARGE, 0},
        {"-9223372036854775809", NUMBER_TOO_LARGE, 0},
        {"18446744073709551617", NUMBER_TOO_LARGE, 0},
        {"1.5", NUMBER_FRACTION, 0},
        {"1.01", NUMBER_FRACTION, 0},
        {"1.000", NUMBER_THOUSANDS, 0},
        {"1e3", NUMBER_EXPONENT, 0},
        {"1.0E+03", NUMBER_EXPONENT, 0},
        {"1.23457E+11", NUMBER_EXPONENT, 0},
        {"1e99999999999999999999", NUMBER_EXPONENT, 0},
        {"00E+00", NUMBER_EXPONENT, 0},
        {"1E+00", NUMBER_WHOLE, 1},
        {"0.00E+00", NUMBER_WHOLE, 0},
        {"-1.2E+01", NUMBER_WHOLE, -12},
        {"1.200000e+02", NUMBER_WHOLE, 120},
        {"1.000E+03", NUMBER_WHOLE, 1000},
        {"20e-1", NUMBER_WHOLE, 2},
        {"-9.223372036854775808E+18", NUMBER_WHOLE, INT64_MIN},
        {"9.223372036854775808E+18", NUMBER_TOO_LARGE, 0},
        {"1.25E+01", NUMBER_FRACTION, 0},
        {"1e-99999999999999999999", NUMBER_FRACTION, 0},
        {"", NUMBER_NONE, 0},
        {"-", NUMBER_NONE, 0},
        {"--1", NUMBER_NONE, 0},
        {"1.", NUMBER_NONE, 0},
        {".0", NUMBER_NONE, 0},
        {"1e", NUMBER_NONE, 0},
        {"1e3x", NUMBER_NONE, 0},
        {"0x1", NUMBER_NONE, 0},
        {"1_000", NUMBER_NONE, 0},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        int64_t value = 0;
        cr_expect_eq(number_parse(rows[i].text, strlen(rows[i].text), &value), rows[i].form, "%s",
                     rows[i].text);
        cr_expect_eq(value, rows[i].value, "%s", rows[i].text);
    }
}

Test(reader, the_fast_path_leaves_long_numbers_to_the_grammar)
{
    expect_read("tictactoe\n999999999999999999 0\n0 18446744073709551616\n",
                "tictactoe\n999999999999999999 0\n2 3:3\n");
}

Test(reader, columns_count_characters_and_not_the_byte_order_mark)
{
    expect_read("\xEF\xBB\xBFtopple\xC2\xA0\u201C3\u201D x", "topple 3\n2 1:12\n");
}

Test(reader, each_kind_of_line_end_counts_once)
{
    EXPECT_BYTES("tictactoe\r\n0 0\r1 1\n\r\n\rx\r\n", NULL, "tictactoe\n0 0\n1 1\n2 6:1\n");
}

Test(reader, broken_utf16_is_refused_and_not_dropped)
{
    EXPECT_BYTES("\xFF\xFE"
                 "1\0\n\0"
                 "2",
                 "tictactoe-random", "tictactoe-random\n1\n2 2:1\n");
    EXPECT_BYTES("\xFE\xFF\0"
                 "1\xD8\x00\0"
                 "2",
                 "tictactoe-random", "tictactoe-random\n2 1:1\n");
    EXPECT_BYTES("\xFE\xFF\0"
                 "1\xDC\x00\0"
                 "2",
                 "tictactoe-random", "tictactoe-random\n2 1:1\n");
    EXPECT_BYTES("\xFE\xFF\0"
                 "1\xD8\x00\xE0\0",
                 "tictactoe-random", "tictactoe-random\n2 1:1\n");
    EXPECT_BYTES("\xFE\xFF\0"
                 "1\xD8\x00",
                 "tictactoe-random", "tictactoe-random\n2 1:1\n");
    EXPECT_BYTES("\xFF", "tictactoe-random", "tictactoe-random\n2 1:1\n");
}

Test(reader, a_nul_spoils_its_line_wherever_it_stands)
{
    EXPECT_BYTES("tictactoe\n0 1\0002\n", NULL, "tictactoe\n2 2:4\n");
    EXPECT_BYTES("tictactoe\n# a\0b\0\ntopple 3", NULL, "tictactoe\n2 2:4\ntopple 3\n");
    EXPECT_BYTES("Title here\0\ntopple 3", NULL, "2 1:11\ntopple 3\n");
    EXPECT_BYTES("Output: \0", "tictactoe", "tictactoe\n2 1:9\n");
    EXPECT_BYTES("0 0\nOutput: a b\0", "tictactoe", "tictactoe\n0 0\n2 2:12\n");
    EXPECT_BYTES("tictactoe\n[0,\0]", NULL, "tictactoe\n2 2:4\n");
}

Test(reader, limits_are_exact)
{
    for (int excess = 0; excess <= 1; excess++) {
        char *token = text_format("tictactoe\n%0*d 0", MAX_TOKEN + excess, 1);
        expect_read(token, excess ? "tictactoe\n2 2:1\n" : "tictactoe\n1 0\n");
        free(token);
        struct buffer nest = {0};
        put_text(&nest, "tictactoe\n");
        for (int i = 0; i < 2 * (MAX_DEPTH + excess); i++)
            put_text(&nest, i < MAX_DEPTH + excess ? "[" : "]");
        expect_read(buffer_text(&nest), excess ? "tictactoe\n2 2:65\n" : "tictactoe\n");
        buffer_free(&nest);
    }
}

Test(reader, recovery_resumes_at_the_very_next_header)
{
    expect_read("tictactoe [(0,\ntopple 3\np00", "tictactoe\n2 1:12\ntopple 3\np00\n");
    expect_read("nxn\ntopple 3\np00", "2 2:1\ntopple 3\np00\n");
    expect_read("topple:\n,topple 4\ntopple 3", "2 1:1\n2 2:2\ntopple 3\n");
    expect_read("nxn 2\n5 5 1\n0 x topple 4\ntopple 3", "nxn-counters 2\n1 2:1\ntopple 3\n");
    expect_read("tictactoe\n0\ntopple 3", "tictactoe\n2 2:1\ntopple 3\n");
}

Test(reader, recovery_gets_past_a_list_of_calls_whose_first_bracket_is_refused)
{
    EXPECT_BYTES(",[\"Game\", \"move\"]\n[[], [0, 0]]\n[\"Game\", \"move\"]\n[[], [1, 1]]\n",
                 "tictactoe", "2 1:2\ntictactoe\n1 1\n");
}

static ssize_t read_then_fail(struct stream *stream, void *into, size_t room)
{
    size_t count = LESSER(room, stream->length);
    memcpy(into, stream->bytes, count);
    stream->length = 0;
    errno = EIO;
    return count > 0 ? (ssize_t)count : -1;
}

Test(reader, a_failed_read_is_not_the_end_of_a_move_or_a_game)
{
    static const char *const texts[] = {"tictactoe\n0 0\n", "tictactoe\n0 0\n1 1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct stream stream = {
            .read = read_then_fail, .bytes = texts[i], .length = strlen(texts[i])};
        static struct reader reader;
        struct batch batch;
        reader_open(&reader, &stream, (struct input_options){0});
        cr_assert_eq(reader_next_game(&reader), READ_OK);
        cr_assert_eq(reader_next_moves(&reader, &batch), READ_OK);
        cr_expect_eq(batch.count, 1);
        cr_assert_eq(reader_next_moves(&reader, &batch), READ_FAULT);
        cr_expect_not_null(strstr(reader_fault(&reader)->message, strerror(EIO)));
        reader_recover(&reader);
        cr_expect_eq(reader_next_game(&reader), READ_END);
    }
}

Test(reader, a_failed_read_is_reported_from_lines_that_are_skipped)
{
    static const char *const texts[] = {"Output: a b", "x = 1"};
    struct selection preset;
    static struct reader reader;
    cr_assert(selection_parse("tictactoe", &preset, reader_fault(&reader)));
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct stream stream = {
            .read = read_then_fail, .bytes = texts[i], .length = strlen(texts[i])};
        reader_open(&reader, &stream, (struct input_options){.preset = i == 0 ? &preset : NULL});
        cr_assert_eq(reader_next_game(&reader), READ_FAULT);
        if (i > 0) {
            reader_recover(&reader);
            cr_assert_eq(reader_next_game(&reader), READ_FAULT);
        }
        cr_expect_not_null(strstr(reader_fault(&reader)->message, strerror(EIO)));
    }
}

Test(reader, a_fault_deep_in_a_long_file_has_its_own_line)
{
    struct buffer text = {0};
    put_text(&text, "nxn 100000\n");
    for (int i = 0; i < 30000; i++)
        put_format(&text, "%d %d 1\n", i, i / 2);
    put_text(&text, "7 3 2\n");
    expect_output(buffer_text(&text), &status_form, "error\n1 30002:1\n");
    buffer_free(&text);
}

Test(reader, a_header_that_only_resembles_the_last_is_read_afresh)
{
    static const char *const games = "mnk 2 3 2\n0 0\nmnk 2 3 2\n0 0\nmnk 2 3 1\nmnk 2 30 1\n"
                                     "tictactoe\ntictactoe\ntictactoe-random\n0\n";
    expect_read(games, games);
    expect_read("topple 3\ntopple 3 p00\ntopple 3x4\n", "topple 3\ntopple 3\np00\n2 3:8\n");
    expect_read("topple 3\ntopple\n3\ntopple x\ntopple 0\n", "topple 3\ntopple 3\n2 4:8\n2 5:8\n");
    expect_read("topple 3\n[\ntopple 3\n", "topple 3\n2 2:1\ntopple 3\n");
    expect_read("topple 3\ntopple 3\ntopple 3\np99\n", "topple 3\ntopple 3\ntopple 3\n1 4:1\n");
}

/* Corners of the grammar. A fault is "CODE LINE:COLUMN". */
Test(reader, corners)
{
    static const struct {
        const char *preset, *text, *expected;
    } rows[] = {
        {NULL, "nxn 3x\n", "2 1:5\n"},
        {NULL, "nxn 3\nn = 3\n0 0 1\n", "nxn-counters 3\n0 0 1\n"},
        {NULL, "nxn ax3\n", "2 1:5\n"},
        {NULL, "nxn x3\n", "2 1:5\n"},
        {NULL, "nxn,,3x3\n", "2 1:6\n"},
        {NULL, "nxn 0x0\n", "2 1:5\n"},
        {NULL, "mnk 3x0 2\n", "2 1:5\n"},
        {NULL, "nxn,,n=3\n", "2 1:6\n"},
        {NULL, "nxn 1.5\n", "2 1:5\n"},
        {NULL, "nxn 3\nn = x\n", "nxn-counters 3\n2 2:5\n"},
        {NULL, "nxn 3,,moves = []\n", "nxn-counters 3\n2 1:8\n"},
        {NULL, "nxn\u202F3\n", "nxn-counters 3\n"},
        {NULL, "nxn n, = 3\n", "2 1:5\n"},
        {NULL, "nxn [\n3 ] (0,0,1)\n", "nxn-counters 3\n0 0 1\n"},
        {NULL, "nxn [\n3 moves = 0 0 1]\n", "nxn-counters 3\n2 2:11\n"},
        {NULL, "topple 3\np00:\n", "topple 3\n2 2:1\n"},
        {NULL, "topple 3\n[p00 # \n, \n, p11]\n", "topple 3\np00\n2 4:3\n"},
        {NULL, "tictactoe\n0 0 x\n", "tictactoe\n2 2:5\n"},
        {NULL, "tictactoe\n[(0,0) 1 1]\n", "tictactoe\n0 0\n2 2:8\n"},
        {NULL, "tictactoe\n[moves = 0 0\n]\n", "tictactoe\n2 2:10\n"},
        {NULL, "tictactoe\nrow,col\n(0,0) (1,1)\n", "tictactoe\n0 0\n2 3:8\n"},
        {NULL, "tictactoe\nrow: 0\n", "tictactoe\n2 2:1\n"},
        {NULL, "connect4\n0\n1 2\n", "connect 6 7 4\n0\n2 3:3\n"},
        {NULL, "connect4\n1,23 4\n", "connect 6 7 4\n1\n1 2:3\n"},
        {NULL, "\u00C9t\u00E9\n\u4E95\u5B57\ntopple 3\n", "topple 3\n"},
        {NULL, "\u00A7 1\ntopple 3\n", "2 1:1\ntopple 3\n"},
        {NULL, "\u2605\ntopple 3\n", "2 1:1\ntopple 3\n"},
        {NULL, "\uFFFD\ntopple 3\n", "2 1:1\ntopple 3\n"},
        {NULL, "Game \"one\"\nRow: first\ntopple 3\n", "topple 3\n"},
        {NULL, "Game \"one\": 1\ntopple 3\n", "2 1:1\ntopple 3\n"},
        {NULL, "Moves\ntopple 3\n", "topple 3\n"},
        {NULL, "Notes\ntoppel 3\n", "2 2:1\n"},
        {"topple 3", "Notes\nMoves\ntopple 4\n", "topple 4\n"},
        {"tictactoe", "0 0\nExpected value\n", "tictactoe\n0 0\n2 2:1\n"},
        {"tictactoe", "0 0\nExample text\n", "tictactoe\n0 0\n2 2:1\n"},
        {"tictactoe", "Output: x\n0 0\n", "tictactoe\n0 0\n"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        expect_bytes(rows[i].text, strlen(rows[i].text), rows[i].preset, rows[i].expected);
}

Test(reader, named_fields_are_read_alike_however_the_reads_fall)
{
    static const char *const texts[] = {
        "[{\"col\": 2, \"row\": 0}, {\"row\": 1, \"col\": 1}]",
        "{\"moves\": [[0, 2], [1, 1]], \"x\": [\"]\"], \"game\": \"tictactoe\"}",
        "[ {\"id\": 1, \"moves\": [{\"col\": 2, \"row\": 0}, [1, 1]]} ]\r\n",
        "[\"Game\", \"move\", \"move\"]\r\n[[], [0, 2], [1, 1]]\r\nOutput\r\n[0, 0]",
        "sep=;\r\nnote;col;row\r\n\"a;\r\nb\";2;0\r\n;1;1\r\n",
        "game_id,player,col,note,row\na,1,2,x y,0\na,2,1,z,1\n",
        "```\n| col | row |\n|---|---|\n| 2 | 0 |\n| 1 | 1 |\n```\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_bytes(texts[i], strlen(texts[i]), "tictactoe", "tictactoe\n0 2\n1 1\n");
}

Test(reader, advice_fits_the_slip)
{
    static const char *const rows[][2] = {
        {"tictactoe\n0 \u201C1", "quotes"}, {"tictactoe\n0 1\u201D", "quotes"},
        {"tictactoe\n0 \u20181", "quotes"}, {"tictactoe\n0 1\u2019", "quotes"},
        {"tictactoe\n0 \u22121", "minus"},  {"tictactoe\n0 \u20131", "minus"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *report = judge_bytes(rows[i][0], strlen(rows[i][0]), NULL, &json_form, NULL);
        cr_expect_not_null(strstr(report, rows[i][1]), "%s", report);
        free(report);
    }
}

Test(reader, a_selection_is_held_to_the_rules_of_a_header)
{
    static const char *const refused[] = {"", "topple:", "topple 3 4", "mnk 2 2 3", "nxn x"};
    struct selection selection;
    struct fault fault;
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        cr_expect_not(selection_parse(refused[i], &selection, &fault), "%s", refused[i]);
    cr_assert(selection_parse("MNK 2x3", &selection, &fault));
    cr_expect_eq(selection.given, 2);
}
