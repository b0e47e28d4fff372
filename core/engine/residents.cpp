#include "core/engine/residents.h"

#include "core/language/level_contents.h"

namespace warren {

SpeciesSet residentsOf(const World& world, const Design& design)
{
    if (design.scenario.floorCount() == 1)
        return SpeciesSet().set();
    SpeciesSet residents;
    std::vector<SpeciesId> unvisited;
    const auto add = [&](SpeciesId species) {
        if (species != kNoSpecies && !residents[species]) {
            residents[species] = true;
            unvisited.push_back(species);
        }
    };
    const auto addReleased = [&](const std::vector<Change>& changes) {
        for (const Change& change : changes)
            if (const auto* release = std::get_if<Release>(&change);
                release && (release->floor == 0 || release->floor == world.floor + 1))
                add(release->species);
    };
    for (const FloorScript* script :
         {&design.scenario.floor(world.floor), static_cast<const FloorScript*>(&design.scenario)}) {
        addReleased(script->setUp);
        for (const Event& event : script->events)
            addReleased(event.changes);
    }
    forEachCreature(world, [&](SpeciesId species, const Creature&) { add(species); });
    const LevelContents* contents = design.scenario.floor(world.floor).contents.get();
    for (const SpeciesId id : design.listed)
        if (const Species& species = design.species[id];
            species.climbs > 0 || (contents && contents->life.contains(species.name)))
            add(id);
    while (!unvisited.empty()) {
        const Species& species = design.species[unvisited.back()];
        unvisited.pop_back();
        for (const Rule& rule : species.rules)
            for (const Clause& action : rule.actions)
                add(action.species);
    }
    return residents;
}

} // namespace warren
