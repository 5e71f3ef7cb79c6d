#include "languages/c/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_TEMPLATE = 256 }; /* in tokens */

static bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '\\' || (c & 0x80);
}

static const char *word_end(const char *text)
{
    bool is_number = is_digit(*text);
    while (is_in_word(*text) || (is_number && (*text == '\'' || *text == '.')))
        text++;
    return text;
}

static const char *quoted_end(const char *text)
{
    char quote = *text++;
    for (; *text && *text != quote && *text != '\n'; text++)
        text += *text == '\\' && text[1];
    return text + (*text == quote);
}

static const char *raw_string_end(const char *quote)
{
    char *closing = text_format(")%.*s\"", (int)strcspn(quote + 1, "(\n"), quote + 1);
    const char *found = strstr(quote, closing);
    const char *end = found ? found + strlen(closing) : quote + 1;
    free(closing);
    return end;
}

static void add_span(struct strvec *words, const char *start, const char *end)
{
    strvec_take(words, text_format("%.*s", (int)(end - start), start));
}

static const char *read_token(struct strvec *words, const char *text)
{
    const char *end = word_end(text);
    bool is_raw = end > text && end[-1] == 'R' && *end == '"';
    if (is_raw || *text == '"' || *text == '\'') {
        strvec_add(words, "\"");
        return is_raw ? raw_string_end(end) : quoted_end(text);
    }
    if (end == text)
        end += 1 + (starts_with(text, "::") || starts_with(text, "&&") || starts_with(text, "->"));
    add_span(words, text, end);
    return end;
}

static void note_directive(struct tokens *tokens, const char *line)
{
    const char *rest = line + strcspn(line, " \n");
    if (starts_with(line, "#define ")) {
        add_span(&tokens->macros, rest + 1, word_end(rest + 1));
    } else if (starts_with(line, "#include <")) {
        add_span(&tokens->headers, rest + 2, rest + strcspn(rest, ">\n"));
    } else if (starts_with(line, "#include \"")) {
        const char *end = rest + 2 + strcspn(rest + 2, "\"\n"), *name = end;
        while (!strchr("/\"", name[-1]))
            name--;
        add_span(&tokens->files, name, end);
    }
}

/* A marker is # LINE "PATH". The folder's last part is unique, and has nothing to be escaped. */
static bool note_own_file(struct tokens *tokens, const char *marker, const char *folder)
{
    const char *name = strrchr(folder, '/'), *at = marker + strcspn(marker, "\"\n");
    const char *end = *at == '"' ? quoted_end(at) - 1 : at;
    while (at < end && !(starts_with(at, name) && at[strlen(name)] == '/'))
        at++;
    if (at + strlen(name) >= end)
        return false;
    at += strlen(name) + 1;
    tokens->origins = must_have_room(tokens->origins, tokens->origin_count,
                                     &tokens->origin_capacity, sizeof *tokens->origins);
    tokens->origins[tokens->origin_count++] =
        (struct origin){tokens->words.count, text_format("%.*s", (int)(end - at), at)};
    return true;
}

static size_t attribute_end(const struct tokens *tokens, size_t at)
{
    if (token_among(tokens, at, " __attribute__ alignas _Alignas "))
        return token_after(tokens, at + 1);
    bool is_bracketed = token_among(tokens, at, " [ ") && token_among(tokens, at + 1, " [ ");
    return is_bracketed ? token_after(tokens, at) : at;
}

static void drop_attributes(struct tokens *tokens)
{
    struct strvec kept = {0};
    for (size_t at = 0, origin = 0; at < tokens->words.count;) {
        while (origin < tokens->origin_count && tokens->origins[origin].from <= at)
            tokens->origins[origin++].from = kept.count;
        size_t end = attribute_end(tokens, at);
        if (end == at)
            strvec_add(&kept, tokens->words.items[end++]);
        at = end;
    }
    strvec_free(&tokens->words);
    tokens->words = kept;
}

struct tokens tokens_read(const char *preprocessed, const char *folder)
{
    struct tokens tokens = {0};
    bool is_own = false;
    for (const char *text = preprocessed; *(text += strspn(text, " \t\r\n\f\v"));) {
        if (starts_with(text, "# ") && is_digit(text[2]))
            is_own = note_own_file(&tokens, text, folder);
        else if (is_own && *text == '#')
            note_directive(&tokens, text);
        text =
            is_own && *text != '#' ? read_token(&tokens.words, text) : text + strcspn(text, "\n");
    }
    drop_attributes(&tokens);
    return tokens;
}

void tokens_free(struct tokens *tokens)
{
    strvec_free(&tokens->words);
    strvec_free(&tokens->macros);
    strvec_free(&tokens->headers);
    strvec_free(&tokens->files);
    for (size_t i = 0; i < tokens->origin_count; i++)
        free(tokens->origins[i].path);
    free(tokens->origins);
}

const char *token_file(const struct tokens *tokens, size_t at)
{
    size_t count = tokens->origin_count;
    while (count > 0 && tokens->origins[count - 1].from > at)
        count--;
    return count > 0 ? tokens->origins[count - 1].path : "";
}

const char *token_at(const struct tokens *tokens, size_t at)
{
    return at < tokens->words.count ? tokens->words.items[at] : "";
}

bool token_among(const struct tokens *tokens, size_t at, const char *choices)
{
    const char *token = token_at(tokens, at);
    size_t length = strlen(token);
    for (const char *found = choices; length > 0 && (found = strstr(found + 1, token));)
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    return false;
}

bool token_is_name(const struct tokens *tokens, size_t at)
{
    char first = *token_at(tokens, at);
    return is_in_word(first) && !is_digit(first) &&
           !token_among(
               tokens, at,
               " void bool _Bool char short int long signed unsigned float double auto const "
               "volatile restrict __restrict register static extern inline constexpr struct "
               "union enum typedef sizeof decltype catch ");
}

size_t token_after(const struct tokens *tokens, size_t at)
{
    for (long depth = 0; at < tokens->words.count;) {
        char first = *tokens->words.items[at++];
        depth += (strchr("([{", first) != NULL) - (strchr(")]}", first) != NULL);
        if (depth <= 0)
            return at;
    }
    return at + 1;
}

/* Where the < at `at` is closed; or `at`, if it is an operator. */
static size_t closing_angle(const struct tokens *tokens, size_t at, size_t end)
{
    long depth = 0;
    end = LESSER(end, at + LONGEST_TEMPLATE);
    for (size_t i = at; i < end && !token_among(tokens, i, " ; { = "); i = token_after(tokens, i)) {
        depth += token_among(tokens, i, " < ") - token_among(tokens, i, " > ");
        if (depth == 0)
            return i;
    }
    return at;
}

size_t span_find(const struct tokens *tokens, struct span span, const char *choices)
{
    size_t at = span.from;
    while (at < span.to && !token_among(tokens, at, choices))
        at = token_after(tokens, closing_angle(tokens, at, span.to));
    return LESSER(at, span.to);
}
