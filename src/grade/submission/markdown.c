/* The code in Markdown, or in a paste that kept its fence. */
#include <stdio.h>

#include "base/text.h"
#include "grade/submission/extract.h"
#include "grade/submission/literals.h"
#include "languages/registry.h"

enum { SHORTEST_FENCE = 3 };

struct code_block {
    const char *start, *end; /* of the lines between its fences */
    const char *after;       /* its closing fence */
    size_t indent;
    char tag[32];
};

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static const char *past_indent(const char *line)
{
    return line + strspn(line, " \t");
}

/* 0 if the line is no fence. */
static size_t fence_length(const char *line)
{
    const char *fence = past_indent(line);
    size_t length = strspn(fence, *fence == '~' ? "~" : "`");
    bool is_inline_code = fence[length + strcspn(fence + length, "`\n")] == '`';
    return length >= SHORTEST_FENCE && !is_inline_code ? length : 0;
}

/* A fence that is indented further, as in a docstring, is part of the code. */
static bool closes(const char *line, const char *opener)
{
    const char *fence = past_indent(line), *first = past_indent(opener);
    size_t length = fence_length(line);
    return length >= fence_length(opener) && *fence == *first &&
           fence - line <= first - opener + SHORTEST_FENCE &&
           strchr("\n", *past_indent(fence + length));
}

/* Replaces `block` with the one that follows it. */
static bool next_block(struct code_block *block)
{
    const char *opener = block->after;
    while (*opener && !fence_length(opener))
        opener = next_line(opener);
    block->indent = (size_t)(past_indent(opener) - opener);
    const char *tag = past_indent(opener + block->indent + fence_length(opener));
    (void)snprintf(block->tag, sizeof block->tag, "%.*s",
                   (int)LESSER(strcspn(tag, " \t\n:{"), sizeof block->tag - 1), tag);
    block->start = block->end = next_line(opener);
    while (*block->end && !closes(block->end, opener))
        block->end = next_line(block->end);
    block->after = next_line(block->end);
    return *opener != '\0';
}

static bool is_transcript(const struct code_block *block)
{
    const char *first = past_indent(block->start);
    return starts_with(first, ">>>") || starts_with(first, "$ ");
}

bool code_is_fenced(const char *code, const struct language *language)
{
    for (const char *at = code; *at;) {
        if ((at == code || at[-1] == '\n') && fence_length(at))
            return true;
        size_t length = literal_length(at, language);
        at += GREATER(length, 1);
    }
    return false;
}

static size_t weight_of(const char *text, const struct language *language)
{
    size_t weight = 0;
    for (struct code_block block = {.after = text}; next_block(&block);)
        if (language_named(block.tag) == language && !is_transcript(&block))
            weight += (size_t)(block.end - block.start);
    return weight;
}

/* The language that the fences around most of the code name, or NULL. */
static const struct language *markdown_language(const char *text)
{
    const struct language *best = NULL;
    size_t most = 0;
    for (const struct language *const *language = languages; *language; language++) {
        size_t weight = weight_of(text, *language);
        best = weight > most ? *language : best;
        most = GREATER(most, weight);
    }
    return best;
}

static void put_block(struct buffer *out, const struct code_block *block)
{
    for (const char *line = block->start; line < block->end; line = next_line(line)) {
        const char *code = line + LESSER(block->indent, strspn(line, " \t"));
        put_bytes(out, code, (size_t)(next_line(line) - code));
    }
}

/* A bare fence that is never closed, after most of the text, is the end of a paste. */
static bool is_stray_fence(const struct code_block *block, const char *text)
{
    return !*block->tag && !*block->end && block->end - block->start < block->start - text;
}

/*
 * Writes the blocks whose fence names `language`, or all if none does, with an empty line for each
 * other line. Returns how many blocks that was. With none, it writes the text itself.
 */
static size_t put_blocks(struct buffer *out, const char *text, const struct language *language)
{
    bool is_tagged = weight_of(text, language) > 0;
    const char *line = text;
    size_t count = 0;
    for (struct code_block block = {.after = text}; next_block(&block);) {
        if (is_transcript(&block) || is_stray_fence(&block, text) ||
            (is_tagged && language_named(block.tag) != language))
            continue;
        for (; line < block.start; line = next_line(line))
            put_char(out, '\n');
        put_block(out, &block);
        line = block.end;
        count++;
    }
    for (; count == 0 && *line && !fence_length(line); line = next_line(line))
        put_bytes(out, line, (size_t)(next_line(line) - line));
    return count;
}

bool put_fenced_code(struct buffer *out, const char *text, struct extraction *extraction)
{
    const struct language *named = markdown_language(text);
    extraction->language = extraction->language ? extraction->language : named;
    if (!extraction->language)
        return remark(extraction,
                      "unknown language: no fence in it names one that is graded; give --language");
    size_t blocks = put_blocks(out, text, extraction->language);
    if (blocks > 1 && !named)
        return remark(extraction,
                      "it has several fences, and none names a language, so any may hold the code");
    if (blocks > 1)
        remark(extraction, "Its %zu blocks of code were read as one file.", blocks);
    return true;
}
