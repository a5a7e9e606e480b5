// QProcess starts its child in the parent's memory. The thread sanitizer takes that for a fork, and from then on stops
// checking the thread that started it. So under that sanitizer, the child gets memory of its own.

#if defined(__SANITIZE_THREAD__) && defined(__linux__)

#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

extern "C" int clone(int (*run)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    auto *descriptor = va_arg(rest, int *);
    va_end(rest);
    static const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}

#endif
