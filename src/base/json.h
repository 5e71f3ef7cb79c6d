/* A JSON value held in memory. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

enum json_kind { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT };

/* Values stand in one array, each followed by all that it holds. */
struct json {
    enum json_kind kind;
    uint32_t count;   /* of its items or members */
    uint32_t span;    /* of the array: itself and all that it holds */
    const char *key;  /* in an object; else NULL */
    const char *text; /* a string's contents, or a scalar as written; else "" */
};

/* Owns one value. All zeros is empty, and parsing again reuses the memory. */
struct json_document {
    struct json *values;
    size_t count, capacity;
    struct buffer texts;
};

/* NULL when it is malformed, or nested absurdly deep. A NUL in a string becomes U+FFFD. */
const struct json *json_parse(struct json_document *document, const char *text, size_t length);
void json_document_free(struct json_document *document);

/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is being declared */
#define JSON_FOR_EACH(item, parent) \
    for (const struct json *item = (parent) + 1; (item) < (parent) + (parent)->span; \
         (item) += (item)->span)
/* NOLINTEND(bugprone-macro-parentheses) */

/* These take NULL for a value, and give NULL, "" and false for what is not there. */
const struct json *json_member(const struct json *object, const char *key);
const char *json_text(const struct json *object, const char *key);
bool json_flag(const struct json *object, const char *key);

static inline bool json_is(const struct json *value, enum json_kind kind)
{
    return value && value->kind == kind;
}

#endif
