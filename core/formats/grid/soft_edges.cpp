#include "core/formats/grid/soft_edges.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace warren {
namespace {

constexpr std::int64_t kColourNoise = 24; // A distance between colours whose parts go up to 255.

using ColourStep = std::array<std::int64_t, 4>;

/// Colours blend in a straight line once they are multiplied by their alpha.
ColourStep stepBetween(Rgba from, Rgba to)
{
    const auto part = [](Rgba colour, int shift) -> std::int64_t {
        return (colour >> shift & 0xFF) * (shift == 0 ? 0xFF : colour & 0xFF) / 0xFF;
    };
    ColourStep step{};
    for (int index = 0; index < 4; ++index)
        step[index] = part(to, 8 * index) - part(from, 8 * index);
    return step;
}

std::int64_t dotOf(const ColourStep& one, const ColourStep& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), std::int64_t{0});
}

bool isNoise(const ColourStep& step)
{
    return dotOf(step, step) <= kColourNoise * kColourNoise;
}

} // namespace

/// A painted colour is the commonest, or fills a square of two by two somewhere, which an edge does not.
SoftEdges::SoftEdges(const ValueGrid& picture)
{
    constexpr std::size_t kMostPainted = 64;
    const Grid<ValueId>& cells = picture.cells;
    std::vector<std::uint8_t> isSolid(picture.values.size());
    isSolid.front() = 1;
    hasContrast_ = std::ranges::any_of(picture.values, [&](const GridValue& value) {
        return !isNoise(stepBetween(picture.values.front().code, value.code));
    });
    forEachCell({0, 0, cells.width() - 1, cells.height() - 1}, [&](Point cell) {
        const auto [x, y] = cell;
        const ValueId id = cells[cell];
        if (!isSolid[id] && cells[{x + 1, y}] == id && cells[{x, y + 1}] == id && cells[{x + 1, y + 1}] == id)
            isSolid[id] = 1;
    });
    for (std::size_t id = 0; id < isSolid.size() && painted_.size() < kMostPainted; ++id) {
        const Rgba colour = picture.values[id].code;
        if (isSolid[id] &&
            std::ranges::none_of(painted_, [&](Rgba other) { return isNoise(stepBetween(other, colour)); }))
            painted_.push_back(colour);
    }
}

bool SoftEdges::isShadeOf(Rgba own, Rgba colour) const
{
    const ColourStep away = stepBetween(own, colour);
    if (isNoise(away)) // Where all colours are as close as that, they are labels.
        return own == colour || hasContrast_;
    bool isBlend = false;
    for (const Rgba other : painted_) {
        const ColourStep line = stepBetween(own, other);
        const std::int64_t along = dotOf(away, line);
        const std::int64_t whole = dotOf(line, line);
        if (isNoise(line) || along < 0 ||
            dotOf(away, away) - along * along / whole > kColourNoise * kColourNoise)
            continue;
        if (2 * along > whole)
            return false;
        isBlend = true;
    }
    return isBlend;
}

} // namespace warren
