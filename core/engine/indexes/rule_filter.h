// Rules out most rules that look at the ground: by the ring of eight cells round a creature, and by what has
// failed on its cell before.
#pragma once

#include "core/engine/indexes/atomic_bits.h"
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
using RuleSet = std::uint32_t;
constexpr std::size_t kFilteredRules = 31;
constexpr RuleSet kEveryRule = ~RuleSet{0};

/// How many rules to pass over from this one, to come to one of the set.
constexpr int rulesToSkip(std::size_t rule, RuleSet rules)
{
    return __builtin_ctz(rules >> std::min(rule, kFilteredRules));
}

class RuleFilter {
public:
    /// Lets a rule through only where one of its variants could meet the demands.
    void narrow(std::size_t rule, std::span<const Demand> demands, Variants variants);

    /// Whether it lets every rule through everywhere.
    bool isBlind() const { return byOpen_.empty(); }

    /// From now on each cell keeps its rules, until the ground changes within `radius`.
    void remember(const CellIndex& cells, int radius);
    bool remembers() const { return !memos_.empty(); }

    RuleSet possibleByRing(const CellView& cells, Cell cell, Facing facing) const
    {
        return byRing(cells, cell)[facing];
    }

    // The rest is for one that remembers.

    bool knows(Cell cell) const { return known_[cell]; }
    void learn(const CellView& cells, Cell cell);
    RuleSet possibleAt(Cell cell, Facing facing) const { return memos_[cell][facing]; }

    /// The ground does not suit a rule on a known cell, for one facing or for all.
    void ruleOut(Cell cell, std::optional<Facing> facing, std::size_t rule)
    {
        for (Facing other = 0; other < 4; ++other)
            memos_[cell][other] &= ~(RuleSet{other == facing.value_or(other)} << rule);
    }

    void forgetAround(const CellIndex& cells, Cell cell);

private:
    using ByFacing = std::array<RuleSet, 4>;

    ByFacing byRing(const CellView& cells, Cell cell) const
    {
        const Ring ring(cells, cell);
        ByFacing rules = byOpen_[ring.open];
        for (Facing facing = 0; facing < 4; ++facing)
            rules[facing] &= byDoors_[ring.doors][facing];
        return rules;
    }

    std::vector<ByFacing> byOpen_; // These two are by a Ring's bits.
    std::vector<ByFacing> byDoors_;
    ZeroedArray<ByFacing> memos_; // By cell.
    AtomicBits known_;
    int radius_ = 0;
};

} // namespace warren
