#include "core/api/calls.h"
#include "core/io/input_error.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fmt/format.h>
#include <span>

namespace warren {
namespace {

std::span<char> lastError()
{
    thread_local std::array<char, 4096> text{};
    return text;
}

} // namespace

void setError(const char* cause) noexcept
{
    const std::span<char> text = lastError();
    std::size_t length = std::min(std::strlen(cause), text.size() - 1);
    while (length > 0 && (cause[length] & 0xc0) == 0x80) // Not within a character.
        --length;
    *std::copy_n(cause, length, text.begin()) = '\0';
}

void refuseNull(const char* name)
{
    throw InputError(fmt::format("'{}' is NULL", name));
}

} // namespace warren

const char* warren_error()
{
    return warren::lastError().data();
}

const char* warren_version()
{
    return WARREN_VERSION;
}
