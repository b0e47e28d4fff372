// How a species or a kind of terrain is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace warren {

enum class Kind { Creature, Plant };

constexpr int kSpriteSide = 8;

/// One pixel of a sprite. Colour, Light and Dark are shades of the species' colour.
enum class Ink : std::uint8_t { Clear, Colour, Light, Dark, White, Black };

using Sprite = std::array<Ink, kSpriteSide * kSpriteSide>;

struct Look {
    std::string glyph;       // One character, in UTF-8.
    std::uint32_t color = 0; // 0xRRGGBB
    std::optional<Sprite> sprite;
    Kind kind = Kind::Creature; // Decides the sprite where there is none.

    bool operator==(const Look&) const = default;
};

} // namespace warren
