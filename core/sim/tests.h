// The tests of the rule language.
#pragma once

#include "core/sim/senses.h"

namespace warren {

/// What a test is asked about: the asker on its own cell, or its target.
struct Subject {
    PackedPoint cell;
    Orientation orientation = 0;
    const Creature* creature = nullptr; // Null for a target that is only a cell, or the plant on it.
    std::uint64_t key = 0;
};

TestFunction testFunction(const Step& test);

inline bool passesAll(const Asker& asker, const std::vector<Step>& tests, const Subject& subject)
{
    for (const Step& test : tests)
        if (!test.passes(asker, test, subject))
            return false;
    return true;
}

/// Those of `variants` in which the test holds.
Variants variantsPassing(const Asker& asker, const Step& test, const Subject& subject, Variants variants);

/// Whether the terrain and the species' habitat would let it live there.
bool suits(const Engine& engine, const Population& population, Point cell);

} // namespace warren
