// The turns that are being taken together. Each step of a rule is done for all of them before the next, so
// that choosing the step costs little and its branches become masks. A species whose turns could affect each
// other takes them one at a time, through the same code.
#pragma once

#include "core/sim/choices.h"
#include "core/sim/tests.h"

namespace warren {

/// Calls `visit(lane)` for each of `lanes`, which are among the first `width`.
template <int width, class Visit>
[[gnu::always_inline]] inline void forEachLane(Lanes lanes, Visit visit)
{
    if constexpr (width == 1) {
        if (lanes != 0)
            visit(0);
    } else if (lanes == kEveryLane) {
#pragma GCC unroll 2
        for (std::size_t lane = 0; lane < kLanes; ++lane)
            visit(lane);
    } else {
        forEachBit(lanes, visit);
    }
}

template <int width>
constexpr int countLanes(Lanes lanes)
{
    return width == 1 ? int{lanes != 0} : countBits(lanes);
}

struct Batch {
    Engine& engine;
    Population& population;
    const Species& species;
    Tallies& tallies;
    std::array<Turn, kLanes>& turns;
    int band = 0;
    Lanes idle = 0; // Where no action of the rule in hand has changed anything yet.

    Asker asker(const Turn& turn) const { return {engine, population, *turn.self}; }

    /// Those of `lanes` for which `check(turn)` is true.
    template <int width = kLanes, class Check>
    [[gnu::always_inline]] Lanes keep(Lanes lanes, Check check)
    {
        Turn* const all = turns.data();
        Lanes kept = lanes;
        forEachLane<width>(lanes, [&](std::size_t lane) {
            if (!check(all[lane]))
                kept ^= Lanes{1} << lane;
        });
        return kept;
    }

    /// The same without a branch, and in any order, for a check that is a coin toss.
    template <int width = kLanes, class Check>
    [[gnu::always_inline]] Lanes where(Lanes lanes, Check check)
    {
        Lanes passed = 0;
        Turn* const all = turns.data();
        if (width > 1 && lanes == kEveryLane) {
#pragma GCC unroll 4
            for (std::ptrdiff_t lane = kLanes - 1; lane >= 0; --lane)
                passed += passed + Lanes{check(all[lane])};
            return passed;
        }
        forEachLane<width>(lanes, [&](std::size_t lane) { passed |= Lanes{check(all[lane])} << lane; });
        return passed;
    }

    template <int width = kLanes, class Visit>
    [[gnu::always_inline]] void forEach(Lanes lanes, Visit visit)
    {
        Turn* const all = turns.data();
        forEachLane<width>(lanes, [&](std::size_t lane) { visit(all[lane]); });
    }
};

template <TurnFunction act>
WARREN_INNER_LOOP Lanes inLanes(Batch& __restrict batch, const Step& __restrict step, Lanes lanes)
{
    Lanes idle = 0;
    const Lanes possible = batch.keep(lanes, [&](Turn& turn) {
        const Result result = act(batch, step, turn);
        if (result == Result::Idle)
            idle |= Lanes{1} << (&turn - batch.turns.data());
        return result != Result::Impossible;
    });
    batch.idle &= ~possible | idle;
    return possible;
}

/// A word is written once, for one turn.
template <TurnFunction act>
constexpr StepFunctions kFunctionsOf{act, inLanes<act>};

} // namespace warren
