// What each thing on a level looks like in the user's tileset.
#pragma once

#include "widgets/map/art.h"
#include "widgets/map/own_art/stacks.h"

namespace warren {

class OwnTiles {
public:
    /// The design has to outlive it.
    OwnTiles(OwnArtPtr art, const Design& design);

    Stacks& stacks() { return stacks_; }
    const Stacks& stacks() const { return stacks_; }
    Size tileSize() const { return art_->tileset->tileSize; }

    /// An opaque cell: the stack, with the tile's plant and lock on top.
    QImage cellImage(StackId stack, Tile tile, QSize size);
    /// The same, in a wide stretch of the tile's terrain.
    QImage sampleImage(Tile tile, QSize size);
    /// That of the terrain, from far out.
    QRgb colorOf(Surface surface);
    /// Of a species or a type of object, for a cell that is in the middle of the image. Null if it has no
    /// tile.
    QImage figureImage(std::string_view name, QSize cell) const;
    /// Frees what has been scaled.
    void forgetSizes();

private:
    struct Patch {
        QPoint corner;
        QImage image;
    };
    using CellSize = std::pair<int, int>;

    Patch patchOf(const Piece& piece, QSize size) const;
    Patch coatOf(Tile tile, QSize size) const;

    OwnArtPtr art_;
    const Design& design_;
    Stacks stacks_;
    std::map<std::pair<Piece, CellSize>, Patch> patches_;
    std::map<std::pair<int, CellSize>, Patch> coats_;
};

/// Of what a cell has on top of its terrain. It is less than kCoats.
inline int coatNumberOf(Tile tile)
{
    return tile.plantFrame << 10 | tile.plant << 2 | tile.ground / Spot::Ripe;
}

constexpr int kCoats = kMaxSpriteFrames << 10;

} // namespace warren
