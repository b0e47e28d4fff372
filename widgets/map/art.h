// What each thing on a level looks like: as one colour, as pixels, and as a glyph.
#pragma once

#include "widgets/document/scene.h"

#include <QRgb>

#include <array>
#include <string_view>
#include <vector>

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

/// A square of premultiplied pixels. Whatever its side, it is drawn over one cell.
struct Art {
    int side = kSpriteSide;
    std::vector<QRgb> pixels = std::vector<QRgb>(static_cast<std::size_t>(side) * side); // Row by row.

    QRgb& operator[](Point at) { return pixels[at.y * side + at.x]; }
    QRgb operator[](Point at) const { return pixels[at.y * side + at.x]; }
    void fill(QRgb color) { std::ranges::fill(pixels, color); }
    bool operator==(const Art&) const = default;
};

/// In the order of kInkSigns. Colour, Light and Dark are shades of one colour.
enum class Ink : std::uint8_t { Clear, Colour, Light, Dark, White, Black };

/// One of Warren's own pictures, which can take any colour.
using Stencil = std::array<Ink, kSpriteSide * kSpriteSide>;

/// Eight rows of eight: `.` is clear, and `c`, `l`, `d`, `w` and `k` are the inks in their order.
constexpr Stencil drawn(std::string_view pixels)
{
    Stencil stencil{};
    for (std::size_t index = 0; index < stencil.size(); ++index)
        stencil[index] = static_cast<Ink>(std::string_view(".cldwk").find(pixels[index]));
    return stencil;
}

Art inked(const Stencil& stencil, QRgb color);
/// Lays a figure on opaque art, which gains pixels if the figure has more.
void stamp(Art& art, const Art& figure, int percent = 100, bool mirrored = false);

/// What a sign stands for in a sprite whose owner has this colour. 0 is clear.
QRgb colorOfSign(const Sprite& sprite, char sign, QRgb color);
/// The one way from a sprite to its pixels. Frames past the last start again at the first.
Art spriteArt(const Sprite& sprite, QRgb color, int frame = 0);
/// Which frame a creature shows. It depends on the scene alone, so a picture shows what the map does.
int frameOf(const Scene& scene, const Sighting& creature);

/// All that the picture of a cell depends on, apart from its creature.
struct Tile {
    /// The neighbours that are unlike it: any but walls for a wall, walls for an open cell, and any but gaps
    /// for a gap, whose Corner says that the one to the north is a wall.
    enum Edge : std::uint8_t { North = 1, East = 2, South = 4, West = 8, Corner = 16 };
    static constexpr int kVariants = 4;
    static constexpr int kStillShapes = 32 * 32 * kVariants; // Those that show only first frames come first.
    static constexpr int kShapes = kStillShapes * kMaxSpriteFrames * kMaxSpriteFrames;

    std::uint8_t ground = 0; // As in a Spot.
    LookId plant = kNoSpecies;
    std::uint8_t edges = 0;
    std::uint8_t variant = 0;
    KindId kind = kPlain;
    std::uint8_t plantFrame = 0;
    std::uint8_t kindFrame = 0;

    /// Together these two tell it from every other.
    int family() const { return kind << 8 | plant; }
    int shape() const
    {
        return (kindFrame * kMaxSpriteFrames + plantFrame) * kStillShapes +
               (ground * 32 + edges) * kVariants + variant;
    }
};

Tile tileOf(Surface surface);
/// With the edge that shows best what it is.
Tile sampleOf(Surface surface);

/// The tiles of `count` cells of a scene with a stride of 1, rightwards from `first`.
void readTiles(const Scene& scene, Point first, int count, std::vector<Tile>& tiles);

/// The frame that a plant or a kind of terrain shows on a cell.
std::uint8_t frameOf(const Look* look, Tick tick, Point cell);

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
Art speciesArt(const Look& look, Figuring figuring = Figuring::Sprites, int frame = 0);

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
