// Chooses the user's tiles for a level. To draw one:
//
//     const Autotiler tiler(std::make_shared<Tileset>(openTileset(choice.path)), choice.colours, design);
//     for (int layer = 0; layer < tiler.layerCount(); ++layer)
//         for each cell
//             draw(tiler.tileAt(layer, surroundingsOf(world, cell), cell, world.seed));
#pragma once

#include "core/formats/art/choice.h"
#include "core/formats/art/tileset.h"
#include "core/formats/level_signs.h"
#include "core/world/world.h"

#include <memory>

namespace warren {

struct ChosenTile {
    static constexpr int kNone = -1;
    static constexpr int kWarrens = -2; // There is no art, so Warren's own tile for `surface` is drawn.
    /// As in Tiled: x and y are swapped first, and then it is flipped.
    static constexpr std::uint8_t kSwapped = 1;
    static constexpr std::uint8_t kFlippedDown = 2;
    static constexpr std::uint8_t kFlippedAcross = 4;

    int id = kNone;
    std::uint8_t flips = 0;
    bool fits = true; // Otherwise it is only the nearest.
    Surface surface;

    bool operator==(const ChosenTile&) const = default;
};

/// A cell and its eight neighbours, row by row.
using Surroundings = std::array<Surface, 9>;

/// Outside the level lies what its nearest cell has.
template <class SurfaceAt>
Surroundings surroundingsOf(Size size, Point cell, SurfaceAt surfaceAt)
{
    Surroundings around;
    for (int index = 0; index < 9; ++index)
        around[index] = surfaceAt(Point{std::clamp(cell.x + index % 3 - 1, 0, size.width - 1),
                                        std::clamp(cell.y + index / 3 - 1, 0, size.height - 1)});
    return around;
}

Surroundings surroundingsOf(const World& world, Point cell);

/// Immutable and cheap to copy. It serves all revisions of a design that have the same kinds of terrain.
class Autotiler {
public:
    Autotiler(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours, const Design& design);
    /// `kinds` are by KindId.
    Autotiler(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
              const TerrainSigns& kinds);

    const Tileset& tileset() const;

    /// From the bottom: what lies beneath, one for each corner set, and the cells' own tiles.
    int layerCount() const;
    /// Its tile for a cell is centred on that cell's top left corner, so it has one more row and column.
    bool isOnCorners(int layer) const { return layer > 0 && layer + 1 < layerCount(); }
    ChosenTile tileAt(int layer, const Surroundings& around, Point cell, std::uint64_t seed) const;
    /// The same in a level of this size. No layer of a Tiled map is larger than the map, so one on corners
    /// stops half a cell short of the right and the bottom, and there the ground fills in.
    ChosenTile tileIn(Size level, int layer, const Surroundings& around, Point cell,
                      std::uint64_t seed) const;

    /// For a species or a type of object, or kNone. `key` picks among several, by their probability.
    ChosenTile tileNamed(std::string_view name, std::uint64_t key = 0) const;
    /// Whether a corner set draws it.
    bool isOnCorners(Surface surface) const;
    /// Whether it has art, all of which has collision shapes.
    bool collides(Surface surface) const;

    /// The colours that neither their names nor the user have explained.
    const std::vector<std::string>& unknownColours() const;
    /// Whether no tile stands for anything.
    bool isEmpty() const;

    /// What the user has painted, if Warren would not have put this tile of a layer of cells there.
    std::optional<Surface> paintedWith(int id, const Surroundings& around) const;
    /// The same for a layer on corners, for each of the four cells, row by row. `id` may be kNone.
    std::array<std::optional<Surface>, 4> paintedWith(int layer, int id, const Surroundings& around) const;
    /// What a tile shows most of, if that is terrain.
    std::optional<Surface> surfaceOf(int id) const;
    /// Whether it has a colour that stands for nothing, and is never chosen.
    bool isDecoration(int id) const;
    /// Whether `other` can stand wherever `chosen` does.
    bool isVariant(ChosenTile other, ChosenTile chosen) const;

private:
    std::shared_ptr<const struct TilingTables> tables_;
};

/// Opens a design's tileset; nothing if it has none. Throws InputError, also if no tile stands for anything.
std::optional<Autotiler> autotilerFor(const Design& design);

/// Says which colours are passed over.
Warnings colourWarningsOf(const Autotiler& tiler);
/// Says where no tile fits. It looks at every cell.
Warnings misfitsIn(const World& world, const Design& design, const Autotiler& tiler);

} // namespace warren
