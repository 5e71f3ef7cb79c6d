/* Compiler extensions that only add checks or speed, each with a plain C11 fallback. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(format_index)
#define ALWAYS_INLINE inline
#define PREFETCH(address) ((void)(address))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

/* Over an array, which may be NULL, and over a struct that has `items` and their `count`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define FOR_EACH_OF(type, each, array, length) \
    for (type *each = (array); each && each < (array) + (length); each++)
#define FOR_EACH(type, each, list) FOR_EACH_OF (type, each, (list)->items, (list)->count)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
