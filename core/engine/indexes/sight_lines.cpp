#include "core/engine/indexes/sight_lines.h"

namespace warren {

void SightLines::extendTo(const CellIndex& cells, int radius)
{
    if (radius <= radius_)
        return;
    radius_ = radius;
    lines_.clear();
    stretches_.assign(1, {}); // So that a line of no length has a first.
    forEachCell({-radius, -radius, 2 * radius + 1, 2 * radius + 1}, [&](Point to) {
        const auto [span, steps] = std::minmax({std::abs(to.x), std::abs(to.y)});
        const std::size_t first = stretches_.size();
        addStretches(cells, {}, to);
        const auto length = static_cast<std::uint8_t>(stretches_.size() - first);
        const bool hasHalves = std::countr_zero<unsigned>(steps) > std::countr_zero<unsigned>(span);
        lines_.push_back({length == 0 ? 0 : static_cast<std::uint32_t>(first), length, hasHalves});
        if (hasHalves)
            addStretches(cells, to, {});
    });
}

void SightLines::addStretches(const CellIndex& cells, Point from, Point to)
{
    const Point apart = to - from;
    const auto [span, steps] = std::minmax({std::abs(apart.x), std::abs(apart.y)});
    const Cell across = apart.x < 0 ? -1 : 1;
    const Cell down = apart.y < 0 ? -cells.stride() : cells.stride();
    const Cell along = std::abs(apart.x) == steps ? across : down;
    const Cell aside = across + down - along;

    std::size_t gaps = 0;
    const auto add = [&](Gap gap) {
        const std::size_t place = gaps++ % std::size(Stretch{}.gaps);
        if (place == 0)
            stretches_.emplace_back().gaps.fill(gap);
        stretches_.back().gaps[place] = gap;
    };
    Cell cell = cells.offsetOf(from);
    for (int taken = 1, goneAside = 0; taken <= steps; ++taken, cell += along) {
        if (taken > 1)
            add({cell, cell});
        if (2 * taken * span >= (2 * goneAside + 1) * steps) { // A half is rounded away from `from`.
            add({cell + along, cell + aside});
            cell += aside;
            ++goneAside;
        }
    }
}

} // namespace warren
