#include "languages/c/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_TEMPLATE = 256, MARGIN = 8 }; /* in tokens */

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

static const char *raw_string_end(struct tokens *tokens, const char *quote)
{
    const char *closing =
        arena_format(&tokens->arena, ")%.*s\"", (int)strcspn(quote + 1, "(\n"), quote + 1);
    const char *found = strstr(quote, closing);
    return found ? found + strlen(closing) : quote + 1;
}

static void add_tokens(struct tokens *tokens, struct token token, int copies)
{
    while (copies-- > 0) {
        tokens->items =
            must_have_room(tokens->items, tokens->count, &tokens->capacity, sizeof token);
        tokens->items[tokens->count++] = token;
    }
}

/* Returns where it ends. */
static const char *read_token(struct tokens *tokens, const char *text, const char *file)
{
    struct token token = {"\"", file};
    const char *end = word_end(text);
    if (end > text && end[-1] == 'R' && *end == '"') {
        end = raw_string_end(tokens, end);
    } else if (*text == '"' || *text == '\'') {
        end = quoted_end(text);
    } else {
        bool is_pair =
            starts_with(text, "::") || starts_with(text, "&&") || starts_with(text, "->");
        end = GREATER(end, text + 1 + is_pair);
        token.text = arena_copy(&tokens->arena, text, (size_t)(end - text));
    }
    add_tokens(tokens, token, 1);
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

/* Leaves empty tokens after the rest. */
static struct span drop_attributes(struct token *first)
{
    struct token *kept = first;
    const struct token *at = first;
    while (*at->text) {
        if (token_among(at, " __attribute__ alignas _Alignas "))
            at = token_after(at + 1);
        else if (token_among(at, " [ ") && token_among(at + 1, " [ "))
            at = token_after(at);
        else
            *kept++ = *at++;
    }
    for (struct token *rest = kept; rest < at; rest++)
        *rest = *at;
    return (struct span){first, kept};
}

struct tokens tokens_read(const char *preprocessed, const char *folder)
{
    struct tokens tokens = {0};
    const char *file = NULL; /* while in a header that is not the submission's */
    add_tokens(&tokens, (struct token){"", ""}, MARGIN);
    for (const char *text = preprocessed; *(text += strspn(text, " \t\r\n\f\v"));) {
        if (starts_with(text, "# ") && is_digit(text[2]))
            file = marked_file(&tokens, text, folder);
        else if (file && *text == '#')
            note_directive(&tokens, text);
        text = file && *text != '#' ? read_token(&tokens, text, file) : text + strcspn(text, "\n");
    }
    add_tokens(&tokens, (struct token){"", ""}, MARGIN);
    tokens.all = drop_attributes(tokens.items + MARGIN);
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

bool token_among(const struct token *token, const char *choices)
{
    size_t length = strlen(token->text);
    for (const char *found = choices; length > 0 && (found = strstr(found + 1, token->text));)
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    return false;
}

bool token_is_name(const struct token *token)
{
    return is_in_word(*token->text) && !is_digit(*token->text) &&
           !token_among(token,
                        " void bool _Bool char short int long signed unsigned float double "
                        "auto const volatile restrict __restrict register static extern inline "
                        "constexpr struct union enum typedef sizeof decltype catch ");
}

const struct token *token_after(const struct token *token)
{
    for (long depth = 0; *token->text; token++) {
        depth += (strchr("([{", *token->text) != NULL) - (strchr(")]}", *token->text) != NULL);
        if (depth <= 0)
            break;
    }
    return token + 1;
}

/* Where the < at `open` is closed; or `open`, if it is an operator. */
static const struct token *closing_angle(const struct token *open, const struct token *end)
{
    long depth = 0;
    end = open + LESSER(end - open, LONGEST_TEMPLATE);
    for (const struct token *at = open; at < end && !token_among(at, " ; { = ");
         at = token_after(at)) {
        depth += token_among(at, " < ") - token_among(at, " > ");
        if (depth == 0)
            return at;
    }
    return open;
}

const struct token *span_find(struct span span, const char *choices)
{
    while (span.from < span.to && !token_among(span.from, choices))
        span.from = token_after(closing_angle(span.from, span.to));
    return LESSER(span.from, span.to);
}
