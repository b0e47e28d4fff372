// Puts into words what a selection is. It runs on the worker.
#pragma once

#include "core/history/extinction/explanation.h"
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
    QString question; // These two are for a species that is gone, or will be.
    Explanation answer;
    std::optional<Range> energy; // From what a living creature has, to what fills its bar.
    std::vector<Fact> facts;
};

Inspection inspect(History& history, const Selection& selection);

/// Such as "rock", "water" or "stairs down".
QString terrainName(const Design& design, Surface surface);

} // namespace warren
