/* Messages between the grader and a keeper. Both are the same binary, so structs go as they are. */
#ifndef OS_WIRE_H
#define OS_WIRE_H

#include "os/run.h"

/*
 * A keeper says one byte when it is ready. Then each request is a head, the arguments and the
 * zygote's (each ended by a NUL), and the input; each reply is a head, the output and the log.
 */
struct request_head {
    enum wiring wiring;
    struct limits limits;
    uint64_t seed;
    size_t arguments_length, zygote_length, input_length;
};

struct reply_head {
    struct usage usage;
    size_t output_length, log_length;
};

/* Appends each with its NUL, and returns how many bytes that made. `words` may be NULL. */
size_t put_words(struct buffer *out, char *const *words);

/* All return false when the other side is gone or silent for `timeout_ms`, or on an interrupt. */
bool wire_send(int socket, const void *bytes, size_t length);
bool wire_receive(int socket, void *into, size_t length, int timeout_ms);
bool wire_receive_buffer(int socket, struct buffer *into, size_t length, int timeout_ms);

enum { NO_TIMEOUT = -1 };

#endif
