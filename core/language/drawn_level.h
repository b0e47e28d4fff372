// A level as a file has it: its kinds of terrain go by name, so that it can start a run of any design.
#pragma once

#include "core/language/design.h"
#include "core/language/level_contents.h"
#include "core/world/encoding.h"

namespace warren {

/// Its first names are those that every roster starts with, so plain cells and stairs have their usual ids.
struct NamedKinds {
    Grid<KindId> cells; // Empty if all are plain.
    std::vector<std::string> names = Roster().terrains;
};

template <class Io>
void describe(Io& io, NamedKinds& kinds)
{
    io(1, kinds.cells);
    io(2, kinds.names);
}

struct DrawnLevel {
    Level level;
    NamedKinds kinds;
    LevelContents contents;

    /// A class, stairs, or else a further kind. Throws an InputError at `place` if it has too many.
    Surface enrol(std::string_view name, Terrain like, const Place& place);
    void lay(Point cell, Surface surface);
};

template <class Io>
void describe(Io& io, DrawnLevel& drawn)
{
    io(1, drawn.level);
    io(2, drawn.kinds);
    io(3, drawn.contents);
}

/// With the design's ids. A kind that is not in play leaves only its class, and is named in `warnings`.
DrawnLevel fittedTo(const Design& design, const DrawnLevel& drawn, const Place& place, Warnings& warnings);

/// Makes it the level that runs start from, at its own size.
void startFrom(Settings& settings, DrawnLevel drawn);
/// The same for the floors of a file. Throws an InputError about `path` unless the scenario has as many.
void startFrom(Settings& settings, std::vector<DrawnLevel> floors, const Scenario& scenario,
               const std::string& path);

} // namespace warren
