// Bytes as one zstd frame, which declares its size.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warren {

std::string compressed(std::string_view bytes);

/// Throws InputError if the frame is damaged, declares more than `maxBytes`, or holds more than it declares.
std::string expanded(std::string_view frame, std::uint64_t maxBytes);

} // namespace warren
