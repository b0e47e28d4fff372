// How a species or a kind of terrain is drawn.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace warren {

enum class Kind { Creature, Plant };

constexpr int kSpriteSide = 8;
constexpr int kLargeSpriteSide = 16;
constexpr int kMaxSpriteFrames = 8;
constexpr int kMaxSpriteColors = 32;
constexpr int kUsualFrameTicks = 4;
constexpr int kMaxFrameTicks = 1000;

constexpr char kClearSign = '.';

struct Sprite {
    int side = kSpriteSide;
    /// Each has a sign for each pixel, row by row: one of kInkSigns, or a key of the palette.
    std::vector<std::string> frames{std::string(static_cast<std::size_t>(side) * side, kClearSign)};
    std::map<char, std::uint32_t> palette; // 0xRRGGBB
    int ticks = kUsualFrameTicks;          // That a frame lasts. With 0, it lasts for a step.

    int frameCount() const { return static_cast<int>(frames.size()); }
    auto operator<=>(const Sprite&) const = default;
};

struct Look {
    std::string glyph;       // One character, in UTF-8.
    std::uint32_t color = 0; // 0xRRGGBB
    std::optional<Sprite> sprite;
    Kind kind = Kind::Creature; // Decides the sprite where there is none.

    bool operator==(const Look&) const = default;
};

} // namespace warren
