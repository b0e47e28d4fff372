// A Tiled world: a list of maps, which for Warren are the floors of a dungeon from the top.
#pragma once

#include "core/world/geometry.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

bool isWorldPath(const std::string& path);

/// For a dungeon that is exported to this map or world: its world, and its floors, of which a map is the
/// first.
std::string worldPathFor(const std::string& path);
std::vector<std::string> mapPathsFor(const std::string& path, int floors);

/// The maps lie one below the other, and beside the world's file. It is sealed as a map is.
std::string worldText(std::span<const std::string> maps, Size pixels);

/// The paths of at least one. Throws InputError.
std::vector<std::string> mapsOfWorld(std::string_view text, const std::string& path);

} // namespace warren
