// The turns that are being taken together. Each step of a rule is done for all of them before the next, so
// that choosing the step costs little and its branches become masks. A species whose turns could affect each
// other takes them one at a time, through the same code.
#pragma once

#include "core/sim/tests.h"

namespace warren {

struct Batch {
    Engine& engine;
    Population& population;
    const Species& species;
    Tallies& tallies;
    std::array<Turn, kLanes>& turns;
    std::vector<Firing>& firings; // In the order of the rules.
    int band = 0;
    Lanes idle = 0; // Where no action of the rule in hand has changed anything yet.

    Asker asker(const Turn& turn) const { return {engine, population, *turn.self}; }

    /// Those of `lanes` for which `check(turn)` is true.
    template <class Check>
    [[gnu::always_inline]] Lanes keep(Lanes lanes, Check check)
    {
        Turn* const all = turns.data();
        Lanes kept = lanes;
        forEachBit(lanes, [&](std::size_t lane) {
            if (!check(all[lane]))
                kept ^= Lanes{1} << lane;
        });
        return kept;
    }

    /// The same without a branch, for a check that is a coin toss.
    template <class Check>
    [[gnu::always_inline]] Lanes where(Lanes lanes, Check check)
    {
        Lanes passed = 0;
        Turn* const all = turns.data();
        forEachBit(lanes, [&](std::size_t lane) { passed |= Lanes{check(all[lane])} << lane; });
        return passed;
    }

    template <class Visit>
    [[gnu::always_inline]] void forEach(Lanes lanes, Visit visit)
    {
        forEachBit(lanes, [&](int lane) { visit(turns[lane]); });
    }
};

/// The index of a random one of the set bits. There has to be one.
inline int randomBit(std::uint8_t bits, std::uint64_t draw)
{
    struct Choices {
        std::uint8_t count = 0;
        std::array<std::uint8_t, 8> bits{};
    };
    static constexpr auto kChoices = [] {
        std::array<Choices, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte)
            for (std::uint8_t bit = 0; bit < 8; ++bit)
                if (((byte >> bit) & 1) != 0)
                    table[byte].bits[table[byte].count++] = bit;
        return table;
    }();
    return kChoices[bits].bits[scaled(draw, kChoices[bits].count)];
}

/// A random one of the kSides whose bits are set, in one look-up. There has to be one.
inline Point randomSide(unsigned sides, std::uint64_t draw)
{
    constexpr int kEvenly = 12; // Shared out evenly among one to four sides.
    static constexpr auto kChoices = [] {
        std::array<std::array<PackedPoint, 16>, 16> table{};
        for (unsigned set = 1; set < table.size(); ++set)
            for (int choice = 0, side = 0; choice < kEvenly; side = (side + 1) % 4)
                if (((set >> side) & 1) != 0)
                    table[set][choice++] = kSides[side];
        return table;
    }();
    return kChoices[sides][scaled(draw, kEvenly)];
}

/// What a word of the language does. Null for a word of another kind.
StepFunction targetFunction(const Step& step);
StepFunction actionFunction(Op op, Kind kind);

/// Tries the species' rules in order in these lanes. Returns those that are still alive.
Lanes followRules(Batch& batch, Lanes lanes);

} // namespace warren
