// Which parts of the user's tiles lie on each cell. Cells that look alike share a stack, so the renderer
// draws each stack once and copies it, as it does Warren's own tiles.
#pragma once

#include "widgets/document/own_art.h"
#include "widgets/document/scene.h"

#include <map>
#include <span>

namespace warren {

constexpr int kFarthestOverhang = 3; // In cells. Beyond it a tile is cut off.

/// A tile that covers some of a cell.
struct Piece {
    int id = 0;
    int flips = 0;
    int terrain = 0; // These two are for one of Warren's tiles.
    int kind = 0;
    int x = 0; // Its bottom left corner, in the tileset's pixels from the cell's top left.
    int y = 0;

    auto operator<=>(const Piece&) const = default;
};

/// From the bottom up.
using Stack = std::vector<Piece>;
using StackId = std::int32_t;

/// How many cells away terrain can change the look of a cell.
int reachOf(const Tileset& tileset);

class Stacks {
public:
    Stacks(const OwnArt& art, const Design& design);

    const Autotiler& tiler() const { return tiler_; }
    const Stack& operator[](StackId id) const { return *stacks_[id]; }
    std::size_t size() const { return stacks_.size(); }

    /// Forgets the cells around those whose terrain has changed since the last scene. The stride has to be 1.
    void show(const Scene& scene);
    /// Of `count` cells of that scene, rightwards from `first`.
    std::span<const StackId> row(Point first, int count);
    /// In the middle of a wide stretch of it.
    StackId sampleOf(Surface surface);
    /// Whether a cell has had a tile that is only the nearest.
    bool hasMisfit() const { return hasMisfit_; }

private:
    static constexpr StackId kUnknown = -1;

    template <class TileAt>
    StackId stackAt(Point cell, Size level, TileAt tileAt);
    void moveTo(Rect area);
    void forgetAround(Point inside);

    Autotiler tiler_;
    Size largest_; // Of the tiles.
    int reach_;
    std::map<Stack, StackId> ids_;
    std::vector<const Stack*> stacks_;
    Stack scratch_;
    bool hasMisfit_ = false;

    Rect area_;
    Size level_;
    std::uint64_t seed_ = 0;
    Grid<std::uint16_t> surfaces_; // These two cover the area.
    Grid<StackId> cells_;
};

} // namespace warren
