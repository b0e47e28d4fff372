// Puts into words what a selection is, and why a species died out. These run on the worker.
#pragma once

#include "widgets/document/frame.h"

namespace warren {

struct Inspection {
    struct Fact {
        QString name;
        QString value; // A fact with no name is a heading.
    };

    DesignPtr design;
    SpeciesId species = kNoSpecies; // Whose portrait it has.
    bool speciesLives = false;
    QString title;
    QString about;
    std::optional<Range> energy; // From what a living creature has, to what fills its bar.
    std::vector<Fact> facts;
};

Inspection inspect(Simulation& simulation, const Selection& selection);

/// Says what killed the last of a species, which died out in this tick of the current branch.
QString extinctionReport(History& history, SpeciesId species, Tick tick);

/// Such as "rock", "water" or "stairs down".
QString terrainName(const Design& design, Surface surface);

} // namespace warren
