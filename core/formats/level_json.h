// A level as JSON that a game can use without a map library.
#pragma once

#include "core/formats/element.h"
#include "core/formats/level_export.h"

namespace warren {

std::string levelJson(const LevelExport& level);

/// Throws InputError.
Level levelOfJson(const Element& root, const std::string& path);

} // namespace warren
