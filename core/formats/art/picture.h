// What core has to know of a tileset's picture, without decoding it.
#pragma once

#include "core/world/geometry.h"

#include <string>
#include <string_view>

namespace warren {

constexpr std::int64_t kMaxPictureBytes = 256 << 20;

/// 0x0 if it is no PNG.
Size sizeOfPng(std::string_view png);

/// That of a PNG as it is now, and `stated` for another format. Throws InputError if the file is damaged.
Size sizeOfPicture(const std::string& path, Size stated);

} // namespace warren
