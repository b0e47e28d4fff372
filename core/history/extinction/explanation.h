// Why a species died out, in a sentence or two whose parts each point at a tick. It reads a branch's record,
// edits and designs, and replays nothing.
#pragma once

#include "core/history/branch.h"

#include <optional>
#include <string>
#include <vector>

namespace warren {

struct Explanation {
    struct Part {
        std::string text;
        SpeciesId species = kNoSpecies; // Whose chart shows it. None for the words that join the others.
        Tick tick = 0;
        int floor = kAllFloors;
    };

    SpeciesId species = kNoSpecies;
    std::vector<Part> parts;
    /// It has no young, and its own rules ended it, as with a digger that has finished.
    bool isByDesign = false;

    /// A part that points nowhere.
    void add(std::string_view words) { parts.emplace_back().text = words; }
    std::string text() const;
};

/// `tick` is that of one of the species' extinctions in the record, whose last census has to be up to date.
Explanation explainExtinction(const Branch& branch, SpeciesId species, Tick tick);

/// For a species of which none lives at this tick: its last extinction, or why it has not appeared.
Explanation explainAbsence(const Branch& branch, SpeciesId species, Tick tick);

/// The last at or before the tick, and the first after it.
std::optional<Tick> lastExtinction(const Record& record, SpeciesId species, Tick tick);
std::optional<Tick> nextExtinction(const Record& record, SpeciesId species, Tick tick);

} // namespace warren
