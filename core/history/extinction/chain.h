// The steps from a way of dying back to what lay behind it. Each adds its words to one explanation, and
// claims only what the figures or the rules show.
#pragma once

#include "core/history/extinction/evidence.h"
#include "core/history/extinction/explanation.h"
#include "core/history/extinction/losses.h"

namespace warren {

/// What a species lost in a fall.
struct Toll {
    Period period;
    std::vector<Loss> losses; // Commonest first.
    std::int64_t total = 0;
    /// Some may have become another species, and there is no working out how many.
    bool isIncomplete = false;
    /// The samples lie so far apart that what happened around the fall could pass for its cause.
    bool isTooCoarse = false;
};

struct Chain {
    const Branch& branch;
    const Design& design; // That under which the species died out.
    Evidence evidence;
    Explanation& out;
    SpeciesSet followed; // So that a ring of eaters ends.

    const std::string& nameOf(SpeciesId species) const { return design.species[species].name; }
    void link(std::string text, SpeciesId species, Tick tick) const;
    /// " on floor 2", or nothing.
    std::string onFloor() const;
    /// Whether the design held for all of these ticks.
    bool rulesHeld(Range ticks) const;

    Toll tollOf(const Fall& fall) const;

    // These add a clause in lower case, without a full stop. Those that return false have added nothing.

    /// What lay behind one way of dying in a fall.
    bool tellBehind(const Fall& fall, const Toll& toll, const Loss& loss) const;
    void tellHunger(const Fall& fall) const;
    bool tellKiller(const Fall& fall, SpeciesId killer) const;
    bool tellHabitat(const Fall& fall) const;
    bool tellRemover(const Fall& fall) const;
    void tellYoung(const Fall& fall, const Toll& toll) const;

    /// For another species, on which this one depends: "had fallen from 210 to 20; most had been...".
    void tellFall(const std::string& subject, const Fall& fall) const;
    /// Its fall in these ticks, if it lost half of its numbers and stayed down to their end.
    std::optional<Fall> fallOf(SpeciesId species, Range ticks) const;
};

} // namespace warren
