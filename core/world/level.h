// The terrain of a level, apart from what lives on it.
#pragma once

#include "core/world/grid.h"

#include <cstdint>

namespace warren {

enum class Terrain : std::uint8_t { Bedrock, Rock, Floor, Door };

using Level = Grid<Terrain>;

constexpr bool isOpen(Terrain terrain)
{
    return terrain >= Terrain::Floor;
}

inline Terrain terrainAt(const Level& level, Point cell)
{
    return level.valueOr(cell, Terrain::Bedrock);
}

} // namespace warren
