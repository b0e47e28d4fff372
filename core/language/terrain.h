// Kinds of terrain, such as water and ore, and the pictures that are drawn with them.
#pragma once

#include "core/language/look.h"
#include "core/language/things.h"
#include "core/world/object.h"

#include <optional>
#include <string>
#include <vector>

namespace warren {

struct TerrainKind {
    std::string name;
    std::string about;
    Terrain like = Terrain::Floor;
    Look look; // Its glyph is its sign.
    std::vector<std::string> tags;
    Grounds grounds = 0;  // What it matches beside its class.
    bool deleted = false; // By an edit, so that only its name is known. So is kPlain.

    char sign() const { return look.glyph.front(); }
};

constexpr int kMaxDrawingSide = 15;

/// One cell of a picture that a creature draws.
struct Stroke {
    Offset offset;
    Surface surface;
};

constexpr int kMaxVaultSide = 256;

/// A room that was drawn by hand.
struct Vault {
    struct Cell {
        Point place;
        Surface surface;
        std::optional<Object> object;
        SpeciesId release = kNoSpecies;
    };

    std::string name;
    std::string about;
    Size size;
    std::vector<Cell> cells; // Without those that it leaves alone.
};

} // namespace warren
