// A level or a dungeon as JSON that a game can use without a map library.
#pragma once

#include "core/formats/level_export.h"

namespace warren {

/// These throw SaveError.
void saveLevelJson(const std::string& path, const World& world, const Design& design, Warnings& warnings);
void saveDungeonJson(const std::string& path, const DungeonView& floors, const Design& design,
                     Warnings& warnings);

std::string markerJson(const Marker& marker);
std::string objectJson(const Object& object);

} // namespace warren
