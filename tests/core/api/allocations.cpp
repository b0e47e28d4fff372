#include "tests/core/api/allocations.h"

#include <cstdlib>
#include <new>

warren::test::Allocations& warren::test::allocations()
{
    thread_local Allocations ours;
    return ours;
}

// The sanitizers bring their own.
#if !defined(__has_feature)
#define WARREN_COUNTS 1
#elif !__has_feature(thread_sanitizer) && !__has_feature(address_sanitizer)
#define WARREN_COUNTS 1
#endif

#ifdef WARREN_COUNTS
[[gnu::noinline]] void* operator new(std::size_t size)
{
    warren::test::Allocations& ours = warren::test::allocations();
    void* memory = ours.count++ == ours.failsAt ? nullptr : std::malloc(size);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
#endif
