// Bytes as text, for Tiled layers and lists of levels.
#pragma once

#include <string>
#include <string_view>

namespace warren {

std::string toBase64(std::string_view bytes);
/// Passes over white space, and anything else that is no digit.
std::string fromBase64(std::string_view text);

} // namespace warren
