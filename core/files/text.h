// The bytes of a file as text.
#pragma once

#include "core/rules/input_error.h"

#include <QByteArray>

#include <string_view>

namespace warren {

/// Without its byte order mark, and converted if that names another form of Unicode. Otherwise nothing is
/// copied, so `bytes` have to outlive the result.
QByteArray utf8Of(std::string_view bytes);

Place placeOfOffset(std::string_view text, std::size_t offset, const std::string& path);

} // namespace warren
