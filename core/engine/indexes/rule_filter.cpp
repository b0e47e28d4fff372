#include "core/engine/indexes/rule_filter.h"

#include <algorithm>

namespace warren {

RingTable ringTableOf(std::span<const Demand> demands, Grounds kind)
{
    RingTable table{};
    for (Orientation way = 0; way < kOrientations; ++way) {
        std::uint8_t must = 0;
        std::uint8_t mustNot = 0;
        for (const Demand& demand : demands) {
            if ((demand.grounds & ~kAnyGround) != 0) // A kind could be of any class.
                continue;
            const Point step = stepOf(demand.offset, turned(way, 0), way >= kMirrored);
            const auto bit = 1U << (std::ranges::find(kAround, step) - kAround.begin()) & 0xff;
            must |= (demand.grounds & kAnyGround & ~kind) == 0 ? bit : 0;
            mustNot |= (demand.grounds & kind) == 0 ? bit : 0;
        }
        for (unsigned ring = 0; ring < table.size(); ++ring)
            table[ring] |= int{((~ring & must) | (ring & mustNot)) == 0} << way;
    }
    return table;
}

void RuleFilter::narrow(std::size_t rule, std::span<const Demand> demands, Variants variants)
{
    if (rule >= kFilteredRules || demands.empty())
        return;
    for (std::vector<ByFacing>* table : {&byOpen_, &byDoors_})
        table->resize(RingTable{}.size(), {kEveryRule, kEveryRule, kEveryRule, kEveryRule});
    const RingTable byOpen = ringTableOf(demands, kOpenGround);
    const RingTable byDoors = ringTableOf(demands, groundOf(Terrain::Door));
    for (Facing facing = 0; facing < 4; ++facing) {
        unsigned ways = 0;
        forEachBit(variants, [&](int variant) { ways |= 1U << orientationOf(facing, variant); });
        for (std::size_t ring = 0; ring < byOpen.size(); ++ring) {
            byOpen_[ring][facing] &= ~(RuleSet{(byOpen[ring] & ways) == 0} << rule);
            byDoors_[ring][facing] &= ~(RuleSet{(byDoors[ring] & ways) == 0} << rule);
        }
    }
}

void RuleFilter::remember(const CellIndex& cells, int radius)
{
    memos_ = ZeroedArray<ByFacing>(cells.count());
    known_ = AtomicBits(cells.count());
    radius_ = std::clamp(radius, 1, kMaxReach - 1);
}

void RuleFilter::learn(const CellView& cells, Cell cell)
{
    memos_[cell] = byRing(cells, cell);
    known_.set(cell);
}

void RuleFilter::forgetAround(const CellIndex& cells, Cell cell)
{
    for (int y = -radius_; y <= radius_; ++y)
        known_.clear(cell + cells.offsetOf({-radius_, y}), 2 * radius_ + 1);
}

} // namespace warren
