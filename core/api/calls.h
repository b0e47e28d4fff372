// What every function of the library does at its edge: checks its arguments, and lets no exception out.
#pragma once

#include "core/api/warren.h"
#include <exception>
#include <new>
#include <type_traits>

namespace warren {

/// Keeps the cause for warren_error(). It allocates nothing.
void setError(const char* cause) noexcept;

/// Throws InputError.
[[noreturn]] void refuseNull(const char* name);

template <class T>
T* given(T* argument, const char* name)
{
    if (!argument)
        refuseNull(name);
    return argument;
}

/// For a failure that a game meets in its usual course, where throwing would allocate.
inline int failure(const char* cause) noexcept
{
    setError(cause);
    return -1;
}

/// What the call returns, or if it throws, null or -1.
template <class Call>
auto guarded(Call call) noexcept -> decltype(call())
{
    try {
        return call();
    } catch (const std::bad_alloc&) {
        setError("out of memory");
    } catch (const std::exception& error) {
        setError(error.what());
    }
    if constexpr (std::is_pointer_v<decltype(call())>)
        return nullptr;
    else
        return -1;
}

} // namespace warren
