// Which tileset a design is drawn with. A design holds only this, so that its run never needs the files.
#pragma once

#include "core/language/design.h"

#include <map>

namespace warren {

/// What a colour of a terrain set stands for, by its name: a terrain, or kNoTerrain.
using ColourMeanings = std::map<std::string, std::string>;
constexpr std::string_view kNoTerrain = "none";

/// A scenario's `tileset` and `tileset_colors`. See withTileset() in core/design to change them.
struct TilesetChoice {
    std::string path; // Absolute.
    ColourMeanings colours;

    bool operator==(const TilesetChoice&) const = default;
};

/// Null for a design in Warren's own tiles.
inline const TilesetChoice* tilesetChoiceOf(const Design& design)
{
    return design.extras.find<TilesetChoice>();
}

} // namespace warren
