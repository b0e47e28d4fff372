// Puts one layer of a new export in the place of the old one.
#pragma once

#include "core/formats/art/autotiler.h"
#include "core/formats/merging/tilesets.h"
#include "core/formats/tiled/own_layers.h"
#include "core/language/design.h"

#include <set>

namespace warren {

/// What all layers of a merge share.
struct Merge {
    const TiledMap& old;
    const TiledMap& fresh;
    const Design& design;
    const Autotiler* art; // Null without the user's tileset, which is the last of `fresh`.
    bool isInfinite = false;
    Renumberings gids;
    std::set<int> referenced; // The objects that some property points to.
    std::int64_t nextObject = 1;

    /// Whether the user may have picked one tile of their art for the other. Both are gids of the merged map.
    bool isVariant(std::uint32_t other, std::uint32_t chosen) const;

    /// From the old map's pixels to the new.
    Pixel scale() const
    {
        return {1.0 * fresh.tileSize.width / old.tileSize.width,
                1.0 * fresh.tileSize.height / old.tileSize.height};
    }
};

/// One of Warren's layers. Either side may be empty.
struct LayerPair {
    std::string_view role;
    const TiledLayer& old;
    const TiledLayer& fresh;
    Element& freshTree;
    bool isChanged = false;
    bool isImported = false; // The run has started from it as it is now.

    bool hasUnseenWork() const { return isChanged && !isImported; }
};

/// What is the user's, and cannot stay in the layer.
struct Leftovers {
    std::vector<Element> hidden; // As a layer's children.
    std::vector<Element> shown;
};

/// These update `layer` and its stamp. Throws InputError.
Leftovers mergeTiles(Element& layer, const LayerPair& pair, const Merge& merge);
Leftovers mergeObjects(Element& layer, const LayerPair& pair, Merge& merge);

/// Gives a tile layer of the user's the new gids and size. Throws InputError if tiles would be cut off.
void fitUsersTiles(Element& layer, const TiledLayer& old, const Merge& merge);

} // namespace warren
