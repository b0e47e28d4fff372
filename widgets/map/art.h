// What each thing on a level looks like: as one colour, as 8x8 pixels, and as a glyph.
#pragma once

#include "widgets/document/scene.h"

#include <QRgb>

#include <array>
#include <string_view>

namespace warren {

/// Around the level.
constexpr QRgb kBackdrop = 0xff0c0b0f;
/// For words on the backdrop.
constexpr QRgb kLettering = 0xffe8e2d6;

constexpr QRgb kStairsDownColor = 0xffffb347;
constexpr QRgb kStairsUpColor = 0xffc4e4f8;

/// In device pixels a cell: below the first a cell is one colour, and below the second it has no sprite.
constexpr int kLeastTile = 4;
constexpr int kLeastSprite = 6;

/// Premultiplied pixels, row by row.
using Art = std::array<QRgb, kSpriteSide * kSpriteSide>;

/// Eight rows of eight: `.` is clear, and `c`, `l`, `d`, `w` and `k` are the inks in their order.
constexpr Sprite drawn(std::string_view pixels)
{
    Sprite sprite{};
    for (std::size_t index = 0; index < sprite.size(); ++index)
        sprite[index] = static_cast<Ink>(std::string_view(".cldwk").find(pixels[index]));
    return sprite;
}

Art inked(const Sprite& sprite, QRgb color);

/// All that the picture of a cell depends on, apart from its creature.
struct Tile {
    /// The neighbours that are unlike it: any but walls for a wall, walls for an open cell, and any but gaps
    /// for a gap, whose Corner says that the one to the north is a wall.
    enum Edge : std::uint8_t { North = 1, East = 2, South = 4, West = 8, Corner = 16 };
    static constexpr int kVariants = 4;
    static constexpr int kShapes = 32 * 32 * kVariants;

    std::uint8_t ground = 0; // As in a Spot.
    LookId plant = kNoSpecies;
    std::uint8_t edges = 0;
    std::uint8_t variant = 0;
    KindId kind = kPlain;

    /// Together these two tell it from every other.
    int family() const { return kind << 8 | plant; }
    int shape() const { return (ground * 32 + edges) * kVariants + variant; }
};

Tile tileOf(Surface surface);
/// With the edge that shows best what it is.
Tile sampleOf(Surface surface);

/// The tiles of `count` cells of a scene with a stride of 1, rightwards from `first`.
void readTiles(const Scene& scene, Point first, int count, std::vector<Tile>& tiles);

QRgb colorOf(const Look& look);
/// `plant` is null for a bare cell.
QRgb overgrown(QRgb color, std::uint8_t ground, const Look* plant);
QRgb flatColor(std::uint8_t ground, const Look* plant);
QRgb flatColor(Tile tile, const Design& design);
const Look* plantOf(const Design& design, LookId plant);

enum class Figuring { Blobs, Sprites };

Art tileArt(Tile tile, const Design& design, Figuring figuring);
/// Its plant and its lock on a clear ground, to lie on the user's tiles.
Art coatArt(Tile tile, const Design& design, Figuring figuring);
/// On a clear ground, and facing right.
Art speciesArt(const Look& look, Figuring figuring = Figuring::Sprites);

inline bool facesLeft(const Sighting& creature)
{
    return kSides[creature.facing & 3].x < 0;
}

struct Glyph {
    QString text;
    QRgb color = 0;
    QRgb ground = 0;
};

Glyph glyphOf(Tile tile, const Design& design);
Glyph glyphOf(const Look& creature);

/// What is laid over a spot with this value of a tint. It is not premultiplied.
QRgb washOf(const Tint& tint, int value);

/// `percent` of the way from one opaque colour to another.
QRgb mixed(QRgb from, QRgb to, int percent);

} // namespace warren
