#include "core/sim/stocking.h"

#include "core/dungeon/furnishing.h"
#include "core/engine/life.h"
#include "core/engine/release.h"
#include "core/language/level_contents.h"

namespace warren {
namespace {

/// A level does not say how old or ripe they are, so the scenario's first release of the species does.
Release usualReleaseOf(SpeciesId species, const Engine& engine)
{
    std::vector<const std::vector<Change>*> lists{&engine.script().setUp, &engine.design->scenario.setUp};
    lists.reserve(lists.size() + engine.script().events.size());
    for (const Event& event : engine.script().events)
        lists.push_back(&event.changes);
    for (const std::vector<Change>* changes : lists)
        for (const Change& change : *changes)
            if (const auto* its = std::get_if<Release>(&change); its && its->species == species)
                return {.species = species, .ripe = its->ripe, .age = its->age, .ignoresHabitat = true};
    return {.species = species, .ignoresHabitat = true};
}

} // namespace

void stockFromLevel(Engine& engine)
{
    const LevelContents* contents = engine.script().contents.get();
    if (!contents)
        return;
    if (!contents->objects.empty() && addObjects(engine, contents->objects, {})) {
        ++engine.world.make(kFurnishings);
        const CellSet vaults = vaultCellsOf(engine.world);
        forEachCell(wholeOf(vaults.size()), [&](Point cell) {
            if (vaults[cell] != 0)
                setLock(engine, cell, Lock::AgainstDiggers);
        });
    }
    for (const SpeciesId species : engine.design->listed)
        if (const auto cells = contents->life.find(engine.design->species[species].name);
            cells != contents->life.end())
            releaseOn(engine, usualReleaseOf(species, engine), cells->second);
}

} // namespace warren
