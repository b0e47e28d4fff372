// Reads and changes a scenario's `tileset` and `tileset_colors`. Neither changes a run.
#pragma once

#include "core/design/draft.h"
#include "core/formats/art/choice.h"

namespace warren {

/// Even without a tileset. Throws InputError.
ColourMeanings colourMeaningsIn(const Node& scenario);

/// Gives a design that has just been read its TilesetChoice. `folder` is the scenario's. Throws InputError.
void readTilesetChoice(Design& design, const Node& scenario, const std::string& folder);

/// An empty path takes the tileset away. Saving makes the path relative. Both throw InputError.
void setTileset(Draft& draft, const TilesetChoice& choice);
DesignPtr withTileset(const Design& design, const TilesetChoice& choice);

} // namespace warren
