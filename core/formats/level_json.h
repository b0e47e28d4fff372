// A level as JSON that a game can use without a map library.
#pragma once

#include "core/formats/element.h"
#include "core/formats/level_export.h"

namespace warren {

std::string levelJson(const LevelExport& level);

/// These throw InputError.
Level levelOfJson(const Element& root, const std::string& path);
std::vector<Marker> markersOfJson(const Element& root, const std::string& path);

} // namespace warren
