// Linked into every program, so that it behaves between its pipes as one from g++ does.

#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <iostream>
#include <typeinfo>
#include <unistd.h>

namespace {

// This library would send the first line at once, before it finds out that it has no terminal.
__attribute__((constructor(101))) void buffer_like_glibc() {
    static char buffer[4096];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

struct OwnOutput : std::streambuf {
    char buffer[8192];

    OwnOutput() { setp(buffer, buffer + sizeof buffer); }

    int sync() override {
        if (pptr() > buffer) write(STDOUT_FILENO, buffer, pptr() - buffer);
        setp(buffer, buffer + sizeof buffer);
        return 0;
    }

    int overflow(int character) override {
        sync();
        return character == EOF ? 0 : sputc(character);
    }
};

struct OwnInput : std::streambuf {
    char buffer[8192];

    int underflow() override {
        ssize_t length = read(STDIN_FILENO, buffer, sizeof buffer);
        if (length <= 0) return EOF;
        setg(buffer, buffer, buffer + length);
        return traits_type::to_int_type(*buffer);
    }
};

}  // namespace

extern "C" {

// std::ios_base::sync_with_stdio, which this library ignores. In g++ it gives cin and cout buffers of their own,
// so that fflush(stdout) no longer sends what cout holds.
bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
    static bool is_synced = true;
    bool was_synced = is_synced;
    if (is_synced && !wanted) {
        is_synced = false;
        std::cin.rdbuf(new OwnInput);
        std::cout.rdbuf(new OwnOutput);
    }
    return was_synced;
}

// Calls a main that has parameters. One without them takes this function's place, and with neither the linker
// complains, which it does not for the library's own version.
int __main_argc_argv(int, char**);
__attribute__((weak)) int __main_void() {
    static char name[] = "program", *arguments[] = {name, nullptr};
    return __main_argc_argv(1, arguments);
}

// As for system("pause") on the contest's computer, there is no such command.
int system(const char*) { return 127 << 8; }

void* __cxa_allocate_exception(size_t size) noexcept { return malloc(size); }

void __cxa_throw(void*, std::type_info* type, void* (*)(void*)) {
    fprintf(stderr, "exception thrown: %s\n", abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr));
    abort();
}

}
