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
    if (tables_.empty()) {
        Tables wide{};
        wide.byOpen.fill(kEveryRule);
        wide.byDoors.fill(kEveryRule);
        tables_.assign(kSides.size(), wide);
    }
    const RingTable byOpen = ringTableOf(demands, kOpenGround);
    const RingTable byDoors = ringTableOf(demands, groundOf(Terrain::Door));
    for (Facing facing = 0; facing < 4; ++facing) {
        unsigned ways = 0;
        forEachBit(variants, [&](int variant) { ways |= 1U << orientationOf(facing, variant); });
        for (std::size_t ring = 0; ring < byOpen.size(); ++ring) {
            tables_[facing].byOpen[ring] &= ~(RuleSet{(byOpen[ring] & ways) == 0} << rule);
            tables_[facing].byDoors[ring] &= ~(RuleSet{(byDoors[ring] & ways) == 0} << rule);
        }
    }
}

} // namespace warren
