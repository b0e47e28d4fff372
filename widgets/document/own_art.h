// The user's tileset with its pictures read, which is what the renderer needs to draw with it.
#pragma once

#include "core/formats/art/autotiler.h"

#include <QImage>

namespace warren {

struct OwnArt {
    std::shared_ptr<const Tileset> tileset;
    ColourMeanings colours;
    std::vector<QImage> pictures; // Premultiplied.

    Autotiler tilerFor(const Design& design) const { return {tileset, colours, design}; }
    /// Flipped as it was chosen. Null if there is no such tile.
    QImage imageOf(const ChosenTile& tile) const;
};

using OwnArtPtr = std::shared_ptr<const OwnArt>;

/// Throws InputError.
OwnArtPtr openOwnArt(const TilesetChoice& choice);
/// Null for a design in Warren's own tiles. It also throws if no tile stands for anything.
OwnArtPtr openOwnArt(const Design& design);

} // namespace warren
