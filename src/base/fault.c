#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(struct fault *fault, enum exit_code code, struct place place, const char *format,
               ...)
{
    fault->code = code;
    fault->place = place;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(fault->message, sizeof fault->message, format, arguments) < 0)
        fault->message[0] = '\0';
    va_end(arguments);
    return false;
}
