// Reads the changes and events of a scenario or a part.
#pragma once

#include "core/language/reading/number_reading.h"
#include "core/language/reading/positions.h"

namespace warren {

class ChangeReader {
public:
    /// `floor` is that of a dungeon which the file is for, or 0 for the scenario that is run.
    ChangeReader(const Cast& cast, Vocabulary& vocabulary, const Positions& positions, int floor)
        : cast_(cast), vocabulary_(vocabulary), positions_(positions), numbers_(vocabulary, kNoSpecies),
          floor_(floor)
    {
    }

    /// Adds its `start` and `events`.
    void read(const Node& file, FloorScript& script);

    /// As under an event's `do`.
    std::vector<Change> changes(const Node& list);

private:
    Event event(const Node& node);
    void addChange(std::vector<Change>& changes, const Node& node, bool atStart);
    Change change(const Node& node, const Form& word, bool atStart);
    int floorIn(const Mapping& mapping) const;
    std::optional<Point> pointIn(const Mapping& mapping, std::string_view key = "at") const;
    Release release(const Node& node, const Form& word, bool atStart);
    Paint paint(const Mapping& mapping, const Form& word);
    Removal removal(const Mapping& mapping, const Form& word);
    Assignment assignment(const Mapping& mapping, const Form& word);
    ObjectPlacement placement(const Mapping& mapping) const;
    VaultPlacement vaultPlacement(const Mapping& mapping) const;
    Stairs stairs(const Mapping& mapping) const;

    const Cast& cast_;
    Vocabulary& vocabulary_;
    const Positions& positions_;
    NumberReader numbers_;
    int floor_;
};

} // namespace warren
