/* Random games, rewritten in random accepted forms and cut into random reads, mean the same. */
#include "base/text.h"
#include "output/canonical.h"
#include "support.h"

struct scribe {
    struct buffer text;
    struct rng *rng;
    const struct game *game;
};

#define PICK(scribe, ...) \
    ((const char *const[]){__VA_ARGS__})[rng_below( \
        (scribe)->rng, (int)(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *)))]

static void write_separator(struct scribe *scribe)
{
    put_text(&scribe->text, PICK(scribe, " ", "  ", "\t", ", ", " ; ", ";", "\xC2\xA0"));
}

static void write_line_end(struct scribe *scribe)
{
    put_text(&scribe->text, PICK(scribe, "\n", "\n", " \n", " # a [note\U0001F600\n", "\n\n",
                                 "\n# 0 0\n", "\n\xEF\xBB\xBF", "\n\t"));
}

static void write_word(struct scribe *scribe, const char *word)
{
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}, {"\u2018", "\u2019"}, {"", ""}};
    int quote = rng_one_in(scribe->rng, 4) ? rng_below(scribe->rng, 4) : 4;
    put_text(&scribe->text, quotes[quote][0]);
    for (; *word; word++) {
        if (*word == '-' && is_letter(word[1]))
            put_text(&scribe->text, PICK(scribe, "-", "_", ""));
        else if (is_letter(*word) && rng_one_in(scribe->rng, 4))
            put_char(&scribe->text, (char)(*word - 'a' + 'A'));
        else
            put_char(&scribe->text, *word);
    }
    put_text(&scribe->text, quotes[quote][1]);
}

static void write_number(struct scribe *scribe, int64_t value)
{
    const char *prefix = value < 0 ? "" : PICK(scribe, "", "", "+", "0");
    char *word = text_format("%s%lld%s", prefix, (long long)value, PICK(scribe, "", "", ".0"));
    write_word(scribe, word);
    free(word);
}

static void write_move(struct scribe *scribe, const struct move *move, bool across_lines)
{
    char word[MAX_MOVE_WORD];
    if (scribe->game->format_move) {
        scribe->game->format_move(move, word);
        write_word(scribe, word);
        return;
    }
    for (int i = 0; i < scribe->game->field_count; i++) {
        if (i > 0)
            write_separator(scribe);
        if (across_lines)
            write_line_end(scribe);
        write_number(scribe, move->field[i]);
    }
}

static void write_header(struct scribe *scribe, const struct setup *setup)
{
    write_word(scribe, scribe->game->name);
    if (rng_one_in(scribe->rng, 4))
        write_line_end(scribe);
    else
        write_separator(scribe);
    for (int i = 0; i < scribe->game->param_count; i++) {
        if (rng_one_in(scribe->rng, 3))
            put_format(&scribe->text, "%s = ", scribe->game->params[i].name);
        write_number(scribe, setup->params[i]);
        write_separator(scribe);
    }
}

static void write_rows(struct scribe *scribe, const struct script *script)
{
    write_line_end(scribe);
    bool is_table = rng_one_in(scribe->rng, 3);
    for (int i = 0; is_table && i < scribe->game->field_count; i++) {
        write_word(scribe, scribe->game->fields[i].name);
        write_separator(scribe);
    }
    bool one_line = !is_table && scribe->game->field_count == 1 && rng_one_in(scribe->rng, 2);
    for (size_t i = 0; i < script->count; i++) {
        if (!one_line)
            write_line_end(scribe);
        write_move(scribe, &script->moves[i], false);
        if (one_line || rng_one_in(scribe->rng, 5))
            write_separator(scribe);
    }
}

static void write_list(struct scribe *scribe, const struct script *script)
{
    const char *outer = PICK(scribe, "[]", "()", "{}"), *inner = PICK(scribe, "[]", "()", "{}");
    bool pretty = rng_one_in(scribe->rng, 2), nested = scribe->game->field_count > 1;
    put_format(&scribe->text, "%s%c", PICK(scribe, "", "moves = ", "\nMOVES="), outer[0]);
    for (size_t i = 0; i < script->count; i++) {
        if (pretty)
            write_line_end(scribe);
        put_bytes(&scribe->text, inner, nested);
        write_move(scribe, &script->moves[i], pretty && rng_one_in(scribe->rng, 2));
        put_bytes(&scribe->text, inner + 1, nested);
        if (i + 1 < script->count || rng_one_in(scribe->rng, 2))
            write_separator(scribe);
    }
    put_char(&scribe->text, outer[1]);
}

static void write_game(struct scribe *scribe, const struct script *script)
{
    scribe->game = script->setup.game;
    write_header(scribe, &script->setup);
    if (rng_one_in(scribe->rng, 2))
        write_rows(scribe, script);
    else
        write_list(scribe, script);
    if (rng_one_in(scribe->rng, 4))
        put_text(&scribe->text, "\nEnd");
}

static void put_utf16_unit(struct buffer *out, uint32_t unit, bool big_endian)
{
    put_char(out, (char)(big_endian ? unit >> 8 : unit & 0xFF));
    put_char(out, (char)(big_endian ? unit & 0xFF : unit >> 8));
}

enum saved_as { PLAIN_UTF8, MARKED_UTF8, LITTLE_UTF16, BIG_UTF16 };

static void put_character(struct buffer *out, uint32_t c, enum saved_as encoding)
{
    if (encoding <= MARKED_UTF8) {
        buffer_commit(out, utf8_encode(buffer_reserve(out, UTF8_LONGEST), c));
        return;
    }
    if (c > 0xFFFF)
        put_utf16_unit(out, 0xD800 + ((c - 0x10000) >> 10), encoding == BIG_UTF16);
    put_utf16_unit(out, c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c, encoding == BIG_UTF16);
}

static struct buffer save(struct scribe *scribe)
{
    struct buffer bytes = {0};
    enum saved_as encoding = (enum saved_as)rng_below(scribe->rng, 4);
    const char *line_end = PICK(scribe, "\n", "\r\n", "\r");
    if (encoding != PLAIN_UTF8)
        put_character(&bytes, 0xFEFF, encoding);
    for (size_t i = 0; i < scribe->text.length;) {
        uint32_t c;
        i += utf8_decode(scribe->text.data + i, scribe->text.length - i, &c);
        for (const char *end = line_end; c == '\n' && *end; end++)
            put_character(&bytes, (uint32_t)*end, encoding);
        if (c != '\n')
            put_character(&bytes, c, encoding);
    }
    return bytes;
}

static void check_same(const struct buffer *bytes, struct buffer *canonical, struct scribe *scribe)
{
    char *rewritten = judge_bytes(bytes->data, bytes->length, NULL, &canonical_form, scribe->rng);
    cr_assert_str_eq(rewritten, buffer_text(canonical), "%s\nwas read as\n%s",
                     buffer_text(&scribe->text), rewritten);
    char *again = judge_bytes(rewritten, strlen(rewritten), NULL, &canonical_form, NULL);
    cr_assert_str_eq(again, rewritten);
    char *found = judge_bytes(bytes->data, bytes->length, NULL, &answers_form, scribe->rng);
    char *expected = judge_bytes(canonical->data, canonical->length, NULL, &answers_form, NULL);
    cr_assert_str_eq(found, expected);
    free(rewritten);
    free(again);
    free(found);
    free(expected);
}

Test(forms, any_accepted_form_gives_the_same_games_and_answers)
{
    struct rng rng = {1};
    for (int file = 0; file < 400; file++) {
        struct scribe scribe = {.rng = &rng};
        struct buffer canonical = {0};
        put_text(&scribe.text, PICK(&scribe, "", "", "Monday's games, part 2:\n", "\n# x\n"));
        FOR_EACH_GAME (entry) {
            struct script script = random_script(entry, &rng, PLAY_VARIED);
            put_text(&scribe.text, canonical.length > 0 ? "\n" : "");
            put_script(&canonical, &script);
            write_game(&scribe, &script);
            script_free(&script);
        }
        struct buffer bytes = save(&scribe);
        check_same(&bytes, &canonical, &scribe);
        buffer_free(&bytes);
        buffer_free(&canonical);
        buffer_free(&scribe.text);
    }
}

/* A move of several numbers that loses one, or gains one, is never read as some other game. */
Test(forms, a_number_too_few_or_too_many_is_always_refused)
{
    static const char *const texts[] = {
        "nxn 3\n0 0 1\n1 1 2\n2 2 1\n",
        "nxn (3, [(0, 0, 1), (1, 1, 2)])",
        "nxn\n3\n[\n[\n0,\n0,\n1\n],\n[\n1,\n1,\n2\n]\n]",
        "tictactoe [\n0 0\n1 1\n]",
    };
    for (size_t t = 0; t < COUNT_OF(texts); t++) {
        for (const char *digit = texts[t]; (digit = strpbrk(digit, "0123")); digit++) {
            for (int extra = 0; extra <= 1; extra++) {
                char *slipped = text_format("%.*s%s%s", (int)(digit - texts[t]), texts[t],
                                            extra ? "1 1" : "", digit + 1);
                char *found = judge_bytes(slipped, strlen(slipped), NULL, &status_form, NULL);
                cr_expect(starts_with(found, "error\n2 "), "%s gave %s", slipped, found);
                free(slipped);
                free(found);
            }
        }
    }
}
