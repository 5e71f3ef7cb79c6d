/*
 * What glue may ask of the runtime. It is read after the submission, so it includes nothing, and
 * each name has a prefix. Memory that it returns is never freed: see serve.c.
 */
#ifndef GRIDJUDGE_H
#define GRIDJUDGE_H

#ifdef __cplusplus
extern "C" {
#endif

enum { GJ_DEEPEST = 4, GJ_MOST_ITEMS = 128 };

/* An argument, as the place where its JSON starts. */
typedef const char *gj_value;

gj_value gj_first(gj_value list); /* these two give null after the last item */
gj_value gj_next(gj_value item);
long gj_count(gj_value list);
long long gj_number(gj_value value); /* also of a boolean, a character or an enum's member */
char *gj_text(gj_value value);
void *gj_zeroed(unsigned long size);

/* A list in C's forms. `size` is that of a number, and `width` counts those in a row. */
void *gj_table(gj_value list, unsigned long size, unsigned long width);
void *gj_rows(gj_value list, unsigned long size);
void *gj_row_lengths(gj_value list, unsigned long size);

/* Writing what was observed. Commas are seen to. */
void gj_put_null(void);
void gj_put_opaque(void);
void gj_put_bool(int value);
void gj_put_integer(long long value);
void gj_put_real(double value);
void gj_put_char(char value);
void gj_put_text(const char *text); /* takes null */
void gj_put_member(const char *enum_key, long long value);
void gj_put_object(const char *owner, const void *object); /* takes null */
void gj_put_key(const char *name);
int gj_open_list(long count); /* false if it is too deep or long, and was written as opaque */
void gj_close_list(void);
int gj_open_fields(long count); /* likewise */
void gj_close_fields(void);

/* Binding. A constructor sets `*self`; the others write their result. */
typedef void gj_invoker(void **self, const gj_value *arguments, int count);
typedef void gj_reader(const void *object);

void gj_enlist(void (*bind)(void));
void gj_add_routine(const char *kind, const char *owner, const char *name, const char *returns,
                    gj_invoker *invoke);
void gj_add_parameter(const char *name, const char *type, int is_optional); /* to the last */
void gj_add_member(const char *enum_key, const char *name, long long value);
void gj_add_field(const char *owner, const char *name, gj_reader *read);

/* For a language's support. gj_raise() leaves the step at once; gj_note_raise() only records. */
__attribute__((noreturn)) void gj_raise(const char *kind, const char *text);
void gj_note_raise(const char *kind, const char *text);
void gj_hear(const char *text, unsigned long length);

/* Support may define these: to redirect its streams, and to catch its exceptions. */
void gj_start_support(void);
void gj_attempt(void (*step)(void));

#ifdef __cplusplus
}
#endif

#endif
