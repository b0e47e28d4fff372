// Exports into a map that the user has worked on: Warren's layers are replaced in their places, and all else
// is kept.
#pragma once

#include "core/formats/art/autotiler.h"
#include "core/formats/level_export.h"
#include "core/formats/tiled/map.h"

namespace warren {

/// A map of Warren's as it lies on disk.
struct OldMap {
    std::string text; // UTF-8.
    TiledMap map;
    /// The picture of Warren's tileset in it, which a map of another name has another of.
    std::string picture;
};

/// Nothing if there is no file, or an empty one. Throws InputError if it cannot be read or is not Warren's.
std::optional<OldMap> oldMapAt(const std::string& path);

/// The text for `path`, in the notation of `fresh`, which is the level's export to there. Its end is open for
/// a seal. `art` may be null. Throws InputError if something of the user's cannot be kept.
std::string mergedMap(const OldMap& old, std::string_view fresh, const std::string& path,
                      const LevelExport& level, const Autotiler* art, Warnings& warnings);

} // namespace warren
