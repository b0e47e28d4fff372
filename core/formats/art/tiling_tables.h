// What an Autotiler works out from a tileset beforehand, so that choosing a tile is a look-up.
#pragma once

#include "core/formats/art/autotiler.h"
#include "core/formats/art/joints.h"

#include <set>

namespace warren {

constexpr int kMaxCornerTerrains = 12; // In one set.

/// Tiles that serve equally.
struct TileChoices {
    struct Option {
        int id = 0;
        std::uint8_t flips = 0;
        double upTo = 0; // Its probability, with those before it.
    };

    std::vector<Option> options;

    bool empty() const { return options.empty(); }
    bool has(int id) const;
    ChosenTile pick(std::uint64_t key) const;
};

/// Tiles by the pattern that a place asks for.
struct PatternTable {
    struct Entry {
        int choices = 0;
        bool fits = true;
    };

    std::vector<TileChoices> choices;
    std::vector<Entry> entries;

    const TileChoices& operator[](int pattern) const { return choices[entries[pattern].choices]; }
};

/// A class or a kind of terrain, as an index.
using TerrainSlot = int;
constexpr TerrainSlot kNoSlot = -1;
constexpr int kTerrainSlots = kTerrainNames.size() + kStairsUp + kMaxKinds + 1;

constexpr TerrainSlot slotOf(Surface surface)
{
    return surface.kind == kPlain ? static_cast<int>(surface.terrain)
                                  : int{kTerrainNames.size()} + surface.kind;
}

struct TerrainArt {
    Surface surface;
    TileChoices solid;
    PatternTable joined;  // By Joints, if a mixed or an edge set draws it.
    int cornerLayer = -1; // If a corner set does.
    bool collides = true;
    TerrainSlot drawnAs = kNoSlot; // Itself if it has art, or else what it falls back on.
    TerrainSlot joinsAs = kNoSlot;

    bool hasArt() const { return !solid.empty() || !joined.entries.empty() || cornerLayer >= 0; }
};

struct CornerLayer {
    const TerrainSet* set = nullptr;
    std::vector<TerrainSlot> terrains{kNoSlot};        // By this layer's own number for them.
    std::vector<int> numberOfColour;                   // -1 for one that stands for nothing in play.
    std::array<std::uint8_t, kTerrainSlots> numbers{}; // What a cell counts as here.
    bool hasBareCorners = false;
    PatternTable tiles;

    /// Of the numbers of four cells, row by row.
    int patternOf(std::array<int, 4> cells) const
    {
        const auto count = static_cast<int>(terrains.size());
        return ((cells[0] * count + cells[1]) * count + cells[2]) * count + cells[3];
    }
};

struct TilingTables {
    std::shared_ptr<const Tileset> tileset;
    std::array<TerrainArt, kTerrainSlots> terrains;
    std::vector<CornerLayer> cornerLayers;
    TerrainSlot beneath = slotOf({Terrain::Floor}); // What shows where a tile is transparent.
    std::map<std::string, TileChoices> named;       // By plainName().
    std::map<int, std::set<TerrainSlot>> shown;     // What each tile shows most of.
    std::set<int> decorations;
    std::vector<std::string> unknownColours;
};

TileColours flipped(TileColours colours, std::uint8_t flips);

/// In lower case, with `_` for a space or a hyphen.
std::string plainName(std::string_view name);

TilingTables tilingTablesOf(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
                            const TerrainSigns& kinds);

} // namespace warren
