#include "core/analysis/layout.h"

#include "core/engine/layers.h"

namespace warren {

Layout layoutOf(Level level, const Grid<KindId>& kinds, std::vector<Object> objects)
{
    Layout layout{std::move(level), std::move(objects)};
    forEachCell(wholeOf(kinds.size()), [&](Point cell) {
        if (isStairs(kinds[cell]))
            (kinds[cell] == kStairsUp ? layout.up : layout.down).push_back(cell);
    });
    return layout;
}

Layout layoutOf(const World& world, const Design& design)
{
    return layoutOf(world.terrain, world[kKinds], objectsOf(world, design));
}

std::vector<Layout> layoutsOf(const DungeonView& floors, const Design& design)
{
    std::vector<Layout> layouts;
    layouts.reserve(floors.size());
    for (const World& world : floors)
        layouts.push_back(layoutOf(world, design));
    return layouts;
}

bool isOverruled(const Marker& marker, const World& world)
{
    return (marker.name == kStartType || marker.name == kExitType) &&
           std::ranges::count(world[kObjects], marker.name, &Object::type) > 0;
}

std::vector<Object> objectsOf(const World& world, const Design& design)
{
    std::vector<Object> objects;
    for (const Marker& marker : design.scenario.floor(world.floor).markers)
        if (!isOverruled(marker, world))
            objects.push_back({marker.name, marker.cell});
    std::ranges::copy(world[kObjects], std::back_inserter(objects));
    return objects;
}

std::vector<Marker> markersOf(const Layout& layout)
{
    std::vector<Marker> markers;
    for (const Object& object : layout.objects)
        if (object.type != kVaultType && (object.type != kStartType || layout.up.empty()) &&
            (object.type != kExitType || layout.down.empty()))
            markers.push_back({object.type, object.cell});
    for (const Point cell : layout.up)
        markers.push_back({std::string(kStartType), cell});
    for (const Point cell : layout.down)
        markers.push_back({std::string(kExitType), cell});
    return markers;
}

} // namespace warren
