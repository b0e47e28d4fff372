// The terrain of a level, apart from what lives on it.
#pragma once

#include "core/world/grid.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace warren {

/// The classes of terrain. A gap stops walking but not sight, and cannot be dug.
enum class Terrain : std::uint8_t { Bedrock, Rock, Floor, Door, Gap };

constexpr std::array<std::string_view, 5> kTerrainNames{"bedrock", "rock", "floor", "door", "gap"};
/// Their characters in level text.
constexpr std::string_view kTerrainSigns = "X#.+_";

using Level = Grid<Terrain>;

/// A kind of terrain, such as water, as an index into a design's. A cell has one beside its class.
using KindId = std::uint8_t;
constexpr KindId kPlain = 0;
constexpr KindId kStairsDown = 1;
constexpr KindId kStairsUp = 2;
constexpr std::size_t kMaxKinds = 60; // After those three.
constexpr KindId kAnyKind = 255;      // To lay: a cell that is of the class already stays as it is.

/// All that a cell's terrain is.
struct Surface {
    Terrain terrain = Terrain::Floor;
    KindId kind = kPlain;

    bool operator==(const Surface&) const = default;
};

constexpr bool isStairs(KindId kind)
{
    return kind == kStairsDown || kind == kStairsUp;
}

constexpr bool isOpen(Terrain terrain)
{
    return terrain == Terrain::Floor || terrain == Terrain::Door;
}

constexpr bool isWall(Terrain terrain)
{
    return terrain <= Terrain::Rock;
}

inline Terrain terrainAt(const Level& level, Point cell)
{
    return level.valueOr(cell, Terrain::Bedrock);
}

} // namespace warren
