// Small designs and worlds for tests, written and read as text.
#pragma once

#include "core/sim/simulation.h"

#include <QStringList>

namespace warren::test {

/// A scenario file's text, whose species may be inline or shipped.
DesignPtr designFrom(const std::string& scenario, const Settings& settings = {});

/// `species` is the YAML list under a scenario's `species` key. In `rows`, `#` is rock, `X` bedrock, `.`
/// floor and `+` a door, and a species' glyph is one of that species on floor. Creatures face up.
Simulation worldFrom(const std::string& species, const QStringList& rows, std::uint64_t seed = 1);

void run(Simulation& simulation, Tick ticks);

QStringList terrainOf(Simulation& simulation);
/// The terrain, with the glyphs of plants and then of creatures over it.
QStringList sceneOf(Simulation& simulation);

std::int64_t countOf(const Simulation& simulation, const std::string& species);
std::vector<Creature> creaturesOf(Simulation& simulation, const std::string& species);

} // namespace warren::test
