// What a game's player finds on one floor: its terrain, its stairs and its objects.
#pragma once

#include "core/language/design.h"
#include "core/world/object.h"
#include "core/world/world.h"

namespace warren {

struct Layout {
    Level level;
    std::vector<Object> objects; // With the markers, whose names are their types.
    std::vector<Point> up;       // The stairs.
    std::vector<Point> down;
};

/// `kinds` may be empty.
Layout layoutOf(Level level, const Grid<KindId>& kinds, std::vector<Object> objects);
Layout layoutOf(const World& world, const Design& design);
std::vector<Layout> layoutsOf(const DungeonView& floors, const Design& design);

/// A start or an exit among the world's objects wins over the scenario's.
bool isOverruled(const Marker& marker, const World& world);

/// The scenario's other markers for that floor, and then the world's own objects.
std::vector<Object> objectsOf(const World& world, const Design& design);

/// Its objects, for analyzeLevel(). Any stairs up stand for its start, and any stairs down for its exit.
std::vector<Marker> markersOf(const Layout& layout);

} // namespace warren
