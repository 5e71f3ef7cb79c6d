// The runtime's part in C++, compiled once: the standard streams, and exceptions.
#include <cstdio>
#include <cstring>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <typeinfo>

#include "gridjudge.h"

namespace
{

class Terminal : public std::streambuf
{
    std::streamsize xsputn(const char *text, std::streamsize length) override
    {
        gj_capture(text, static_cast<unsigned long>(length));
        return length;
    }

    int_type overflow(int_type code) override
    {
        char character = traits_type::to_char_type(code);
        gj_capture(&character, code != traits_type::eof());
        return traits_type::not_eof(code);
    }

    int_type underflow() override
    {
        gj_raise("input", "it read standard input");
    }
};

// The last that was thrown by code compiled with the submission, and not by the library's.
const void *thrown_here;

void note_exception(const char *kind, const char *message)
{
    int status = 0;
    const char *mangled = abi::__cxa_current_exception_type()->name();
    const char *name = abi::__cxa_demangle(mangled, nullptr, nullptr, &status);
    char text[256];
    // The library's templates are compiled with the submission, and throw the likes of bad_cast.
    bool is_from_template = name && std::strncmp(name, "std::bad_", std::strlen("std::bad_")) == 0;
    bool is_written = std::snprintf(text, sizeof text, "%s%s%s", name ? name : mangled,
                                    *message ? ": " : "", message) > 0;
    gj_note_raise(is_from_template ? "runtime" : kind, is_written ? text : mangled);
}

} // namespace

// Hides the library's std::random_device::_M_getval(), so that a seed settles it too.
unsigned read_random_device() __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned read_random_device()
{
    return gj_entropy();
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): as --wrap names them
extern "C" void __real___cxa_throw(void *exception, void *type, void (*destroy)(void *));

extern "C" void __wrap___cxa_throw(void *exception, void *type, void (*destroy)(void *))
{
    thrown_here = exception;
    __real___cxa_throw(exception, type, destroy);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Only the first unsynchronising replaces the buffers, so the submission's own will not undo this.
void gj_start_support()
{
    static Terminal terminal;
    std::cout.flush();
    std::ios::sync_with_stdio(false);
    std::cin.rdbuf(&terminal);
    std::cout.rdbuf(&terminal);
    std::cerr.rdbuf(&terminal);
    std::clog.rdbuf(&terminal);
}

void gj_attempt(void (*step)())
{
    thrown_here = nullptr;
    try {
        step();
    } catch (const std::bad_alloc &) {
        gj_note_raise("memory", "std::bad_alloc");
    } catch (const std::exception &error) {
        note_exception(dynamic_cast<const void *>(&error) == thrown_here ? "own" : "runtime",
                       error.what());
    } catch (const char *message) {
        gj_note_raise("own", message ? message : "null");
    } catch (const std::string &message) {
        gj_note_raise("own", message.c_str());
    } catch (...) {
        note_exception("own", "");
    }
}
