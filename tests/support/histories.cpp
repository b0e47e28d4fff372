#include "tests/support/histories.h"

#include "core/design/design_files.h"
#include "core/words/words.h"
#include "tests/support/worlds.h"

#include <QHashFunctions>

namespace warren::test {

DesignPtr busyDesign()
{
    return designFrom(R"(name: busy
size: 24x20
ticks: 100
level: rock
species:
  - name: mole
    kind: creature
    rules:
      - {name: dig, chance: 0.4, target: {neighbour: rock}, do: [dig, move], continue: true}
      - {name: scent, do: {mark: trail, for: 9}, continue: true}
      - {name: roam, target: {neighbour: passable}, do: move}
  - name: moss
    kind: plant
    regrow: 6
    rules:
      - {name: spread, chance: 0.2, target: {neighbour: bare}, do: {put: moss}}
  - name: rat
    kind: creature
    traits: {breed: 0.05}
    energy: {start: 20, upkeep: 1}
    diet: moss
    rules:
      - {name: roam, target: {neighbour: passable}, do: move, continue: true}
      - {name: graze, do: {eat: 4}, continue: true}
      - {name: breed, chance: $breed, do: breed}
  - {name: mayfly, kind: creature, lifespan: 25}
start:
  - {paint: floor, area: [8, 6, 8, 8]}
  - {release: moss, density: 0.8}
  - {release: mole, count: 3}
  - {release: rat, count: 6}
  - {release: mayfly, count: 2}
events:
  - {name: more rats, at: 40, do: [{release: rat, count: 5}]}
)");
}

DesignPtr withRatBreeding(const Design& design, double chance)
{
    Settings settings = design.settings;
    settings.traits.push_back({"rat", "breed", chance});
    return restoreDesign(design.sources, settings, design.roster);
}

Change floorAt(Point cell)
{
    return Paint{Brush::Floor, {{cell.x, cell.y, 2, 2}}};
}

void play(History& history, Tick ticks)
{
    for (Tick tick = 0; tick < ticks; ++tick)
        history.step();
}

QString stateOf(Simulation& simulation)
{
    const World& world = simulation.world();
    std::size_t rest =
        qHashMulti(0, world.terrainChangedAt,
                   qHashBits(world[kDugAt].cells().data(), world[kDugAt].cells().size_bytes()),
                   qHashBits(world[kKills].cells().data(), world[kKills].cells().size_bytes()));
    for (const auto& [key, total] : world.census)
        rest = qHashMulti(rest, static_cast<int>(key.figure), key.species, key.detail, total);
    forEachCreature(world, [&](SpeciesId, const Creature& creature) {
        rest = qHashMulti(rest, creature.quarry, creature.target.x, creature.target.y, creature.recentRules);
    });
    return QString("tick %1, hash %2, records %3")
        .arg(world.tick)
        .arg(QString::fromStdString(hashOf(world)))
        .arg(rest);
}

QString stateOf(History& history)
{
    return stateOf(history.simulation());
}

Chart wholeChart(const History& history)
{
    return history.chart(history.firstTick(), history.lastTick(), history.lastTick() + 1);
}

} // namespace warren::test
