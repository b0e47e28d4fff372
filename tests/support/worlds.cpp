#include "tests/support/worlds.h"

#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/formats/level_text.h"

#include <QRegularExpression>

namespace warren::test {

DesignPtr designFrom(const std::string& scenario, const Settings& settings)
{
    return reviseDesign({.files = {{Source::Kind::Scenario, "test", "test.yaml", scenario}}}, settings);
}

Simulation worldFrom(const std::string& species, const QStringList& rows, std::uint64_t seed)
{
    const QString terrain = rows.join('\n').replace(QRegularExpression("[^#X+\n]"), ".");
    const auto level = std::make_shared<Level>(parseLevelText(terrain.toStdString(), "test.txt"));
    const DesignPtr design = designFrom("name: test\nspecies:\n" + species, {.seed = seed, .level = level});
    Simulation simulation(design, 1);
    forEachCell(wholeOf(level->size()), [&](Point cell) {
        for (const SpeciesId id : design->listed)
            if (design->species[id].look.glyph == QString(rows[cell.y][cell.x]).toStdString())
                simulation.apply(Release{.species = id, .count = 1, .at = cell});
    });
    World world = simulation.world();
    for (Herd& herd : world.herds)
        for (Band& band : herd)
            for (Creature& creature : band)
                creature.facing = 0;
    return {design, world, 1};
}

void run(Simulation& simulation, Tick ticks)
{
    for (Tick tick = 0; tick < ticks; ++tick)
        simulation.step();
}

QStringList terrainOf(Simulation& simulation)
{
    return QString::fromStdString(levelText(simulation.world().terrain, Bedrock::Distinct))
        .split('\n', Qt::SkipEmptyParts);
}

QStringList sceneOf(Simulation& simulation)
{
    QStringList rows = terrainOf(simulation);
    const auto draw = [&](SpeciesId species, Point cell) {
        rows[cell.y][cell.x] = QString::fromStdString(simulation.design()->species[species].look.glyph)[0];
    };
    const World& world = simulation.world();
    forEachCell(wholeOf(world[kPlants].size()), [&](Point cell) {
        if (world[kPlants][cell] != kNoSpecies)
            draw(world[kPlants][cell], cell);
    });
    forEachCreature(world,
                    [&](SpeciesId species, const Creature& creature) { draw(species, creature.cell); });
    return rows;
}

std::int64_t countOf(const Simulation& simulation, const std::string& species)
{
    return simulation.counts()[simulation.design()->speciesNamed(species)];
}

std::vector<Creature> creaturesOf(Simulation& simulation, const std::string& species)
{
    const SpeciesId wanted = simulation.design()->speciesNamed(species);
    std::vector<Creature> creatures;
    forEachCreature(simulation.world(), [&](SpeciesId id, const Creature& creature) {
        if (id == wanted)
            creatures.push_back(creature);
    });
    return creatures;
}

} // namespace warren::test
