// Rules out most patterns from the ring of eight cells round a creature, in a look-up or two.
#pragma once

#include "core/engine/indexes/cells.h"
#include "core/language/word.h"

namespace warren {

/// A cell that has to be one of some grounds.
struct Demand {
    Offset offset;
    Grounds grounds = 0;
};

/// A bit for each cell of kAround.
struct Ring {
    Ring(const CellView& cells, Cell centre)
    {
        const Classes* const word = &cells[centre];
        const Cell row = cells.stride();
        std::uint64_t grounds = 0; // A byte each.
#pragma GCC unroll 8
        for (std::size_t side = 0; side < kAround.size(); ++side)
            grounds |= std::uint64_t{word[kAround[side].y * row + kAround[side].x] & 0xff} << 8 * side;
        const auto gathered = [&](Terrain terrain) -> std::uint8_t {
            return (grounds >> static_cast<int>(terrain) & 0x0101010101010101U) * 0x0102040810204080U >> 56;
        };
        doors = gathered(Terrain::Door);
        open = doors | gathered(Terrain::Floor);
    }

    std::uint8_t doors;
    std::uint8_t open;
};

/// For each set of the ring's cells that are of some kind, a bit for each orientation that could still fit.
using RingTable = std::array<std::uint8_t, 256>;

RingTable ringTableOf(std::span<const Demand> demands, Grounds kind);

/// A bit for each of a species' first rules. The last stands for all from there on, and is always set.
using RuleSet = std::uint64_t;
constexpr std::size_t kFilteredRules = 63;
constexpr RuleSet kEveryRule = ~RuleSet{0};

/// How many rules to pass over from this one, to come to one of the set.
constexpr int rulesToSkip(std::size_t rule, RuleSet rules)
{
    return __builtin_ctzll(rules >> std::min(rule, kFilteredRules));
}

class RuleFilter {
public:
    /// Lets a rule through only where one of its variants could meet the demands.
    void narrow(std::size_t rule, std::span<const Demand> demands, Variants variants);

    /// Whether it lets every rule through everywhere.
    bool isBlind() const { return tables_.empty(); }

    RuleSet possibleAt(const CellView& cells, Cell cell, Facing facing) const
    {
        const Ring ring(cells, cell);
        return tables_[facing].byOpen[ring.open] & tables_[facing].byDoors[ring.doors];
    }

private:
    struct Tables {
        std::array<RuleSet, 256> byOpen;
        std::array<RuleSet, 256> byDoors;
    };

    std::vector<Tables> tables_; // By facing.
};

} // namespace warren
