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

/* Returns where it ends. */
static const char *read_token(struct tokens *tokens, const char *text, const char *file)
{
    struct token token = {"\"", file};
    const char *end = word_end(text);
    if (end > text && end[-1] == 'R' && *end == '"') {
        end = raw_string_end(end);
    } else if (*text == '"' || *text == '\'') {
        end = quoted_end(text);
    } else {
        bool is_pair =
            starts_with(text, "::") || starts_with(text, "&&") || starts_with(text, "->");
        end = GREATER(end, text + 1 + is_pair);
        token.text = arena_copy(&tokens->arena, text, (size_t)(end - text));
    }
    tokens->items = must_have_room(tokens->items, tokens->count, &tokens->capacity, sizeof token);
    tokens->items[tokens->count++] = token;
    return end;
}

static void add_span(struct strvec *words, const char *start, const char *end)
{
    strvec_take(words, text_format("%.*s", (int)(end - start), start));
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

/*
 * The path that a line marker, # LINE "PATH", has within `folder`; or NULL. Only the folder's last
 * part is matched: that is unique, and has nothing that the preprocessor would escape.
 */
static const char *marked_file(struct tokens *tokens, const char *marker, const char *folder)
{
    const char *name = strrchr(folder, '/'), *at = marker + strcspn(marker, "\"\n");
    const char *end = *at == '"' ? quoted_end(at) - 1 : at;
    while (at < end && !(starts_with(at, name) && at[strlen(name)] == '/'))
        at++;
    if (at + strlen(name) >= end)
        return NULL;
    at += strlen(name) + 1;
    return arena_copy(&tokens->arena, at, (size_t)(end - at));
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
    size_t kept = 0;
    for (size_t at = 0, end; at < tokens->count; at = end)
        if ((end = attribute_end(tokens, at)) == at)
            tokens->items[kept++] = tokens->items[end++];
    tokens->count = kept;
}

struct tokens tokens_read(const char *preprocessed, const char *folder)
{
    struct tokens tokens = {0};
    const char *file = NULL; /* while in a header that is not the submission's */
    for (const char *text = preprocessed; *(text += strspn(text, " \t\r\n\f\v"));) {
        if (starts_with(text, "# ") && is_digit(text[2]))
            file = marked_file(&tokens, text, folder);
        else if (file && *text == '#')
            note_directive(&tokens, text);
        text = file && *text != '#' ? read_token(&tokens, text, file) : text + strcspn(text, "\n");
    }
    drop_attributes(&tokens);
    return tokens;
}

void tokens_free(struct tokens *tokens)
{
    free(tokens->items);
    strvec_free(&tokens->macros);
    strvec_free(&tokens->headers);
    strvec_free(&tokens->files);
    arena_free(&tokens->arena);
}

const char *token_at(const struct tokens *tokens, size_t at)
{
    return at < tokens->count ? tokens->items[at].text : "";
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
    for (long depth = 0; at < tokens->count;) {
        char first = *tokens->items[at++].text;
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
