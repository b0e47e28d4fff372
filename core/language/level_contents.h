// What a level's file holds beside its terrain.
#pragma once

#include "core/language/scenario.h"
#include "core/world/creature.h"
#include "core/world/object.h"

#include <map>

namespace warren {

struct LevelContents {
    std::vector<Marker> markers;
    std::vector<Object> objects;                          // Without the markers.
    std::map<std::string, std::vector<PackedPoint>> life; // By species.
    std::string scenario;                                 // That it was exported from.
    /// The scenario's changes at the time of the import, by changeKeysOf(). Later ones are meant for this
    /// level.
    std::optional<std::vector<std::uint32_t>> earlierChanges;
    /// Checksums of Warren's layers as they were read. An export may replace what has been imported.
    std::vector<std::uint32_t> layersRead;
    std::vector<std::string> deletedMarkers; // The scenario's, which the user has taken out of the file.
    /// The Tiled map and world whose other layers and maps come along in an export. Paths are not stored.
    std::string map;
    std::string world;

    bool empty() const
    {
        return markers.empty() && objects.empty() && life.empty() && scenario.empty() && layersRead.empty();
    }
};

template <>
inline constexpr bool kStoredInColumns<PackedPoint> = true;

template <class Io>
void describe(Io& io, PackedPoint& cell)
{
    io(1, cell.x);
    io(2, cell.y);
}

template <class Io>
void describe(Io& io, Marker& marker)
{
    io(1, marker.name);
    io(2, marker.cell.x);
    io(3, marker.cell.y);
}

template <class Io>
void describe(Io& io, LevelContents& contents)
{
    io(1, contents.markers);
    io(2, contents.objects);
    io(3, contents.life);
    io(4, contents.scenario);
    io(5, contents.earlierChanges);
    io(6, contents.layersRead);
    io(7, contents.deletedMarkers);
}

} // namespace warren
