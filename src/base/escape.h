/* Writing other people's bytes so that they stay text, wherever they land. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"

/* For terminals: controls, invisible characters and broken UTF-8 become \t, \x1b, \u200b. */
void put_visible_bytes(struct buffer *out, const char *bytes, size_t length);
void put_visible(struct buffer *out, const char *text);

/* How many columns of a terminal put_visible() fills. */
size_t visible_width(const char *text);

/* As put_visible_bytes(), with every character past ASCII spelt out too. */
void put_ascii_bytes(struct buffer *out, const char *bytes, size_t length);

/* As put_visible_bytes(), a line at a time, each indented and ended by a newline. */
void put_visible_lines(struct buffer *out, const char *bytes, size_t length, size_t indent);

/* A JSON string, or null for NULL. Broken UTF-8 becomes U+FFFD. */
void put_json_bytes(struct buffer *out, const char *bytes, size_t length);
void put_json(struct buffer *out, const char *text);

/* The text of an XML element, from text that is already visible. */
void put_xml(struct buffer *out, const char *text);

/* As ` name="value"`, from any text. */
void put_xml_attribute(struct buffer *out, const char *name, const char *value);

/* A CSV cell on one line that no spreadsheet takes for a formula. */
void put_csv(struct buffer *out, const char *text);

/* Of the terminal's control sequence at `text`, or 0. A window's title holds words, so is none. */
size_t control_sequence_length(const char *text);

/* Drops control sequences and carriage returns, and writes NUL as a space. One follows the bytes.
 */
void put_without_escapes(struct buffer *out, const char *bytes, size_t length);

/* One word of a shell command. */
void put_shell_word(struct buffer *out, const char *text);

/* The start of a file's name, in any script: all but letters, digits, '.' and '-' become '_'. */
void put_file_name(struct buffer *out, const char *text);

#endif
