// Dungeons for tests, written and read as text.
#pragma once

#include "core/analysis/playthrough.h"
#include "core/engine/layers.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include <fmt/format.h>

namespace warren::test {

inline Simulation started(const std::string& scenario, std::uint64_t seed = 1)
{
    return Simulation(designFrom(scenario, {.seed = seed}), 1);
}

/// A scenario's key. Spaces part the rows.
inline std::string levelOf(QString rows)
{
    return "level: |\n  " + rows.replace(' ', "\n  ").toStdString() + '\n';
}

/// In the same form.
inline QString signsOf(Simulation& simulation, int floor = 0)
{
    const World& world = simulation.floors()[floor];
    QString rows;
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        rows += cell.x == 0 && cell.y > 0 ? " " : "";
        rows += simulation.design()->signOf(surfaceAt(world, cell));
    });
    return rows;
}

inline std::vector<Layout> layoutsOf(Simulation& simulation)
{
    return layoutsOf(simulation.floors(), *simulation.design());
}

inline std::vector<Object> objectsOf(Simulation& simulation, std::string_view type, int floor = 0)
{
    std::vector<Object> objects = simulation.floors()[floor][kObjects];
    std::erase_if(objects, [&](const Object& object) { return object.type != type; });
    return objects;
}

inline QString warningsOf(Simulation& simulation)
{
    QStringList causes;
    for (const Warning& warning : simulation.takeWarnings())
        causes << QString::fromStdString(warning.cause);
    return causes.join('\n');
}

} // namespace warren::test
