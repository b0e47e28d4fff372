#include "core/experiments/origin.h"

#include "core/design/design_files.h"
#include "core/language/word.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <mutex>
#include <set>

namespace warren {

void Origin::passOn(Simulation& run, std::uint64_t seed) const
{
    for (const Warning& warning : run.takeWarnings())
        if (warn && !warning.place.file.empty())
            warn(withSeed(warning, seed));
}

Warning withSeed(const Warning& warning, std::uint64_t seed)
{
    return {warning.place, fmt::format("with seed {}, {}", seed, warning.cause)};
}

std::function<void(const Warning&)> oncePerPlace(std::function<void(const Warning&)> warn)
{
    struct Told {
        std::mutex mutex;
        std::set<Place> places;
    };
    return [warn = std::move(warn), told = std::make_shared<Told>()](const Warning& warning) {
        const std::scoped_lock lock(told->mutex);
        if (told->places.insert(warning.place).second)
            warn(warning);
    };
}

DesignPtr designOfRun(const Origin& origin, const RunSettings& run)
{
    const Design& design = *origin.design;
    Settings settings = design.settings;
    if (!origin.past)
        settings.seed = run.seed;
    settings.traits.insert(settings.traits.end(), run.traits.begin(), run.traits.end());
    settings.without.insert(settings.without.end(), run.without.begin(), run.without.end());
    return restoreDesign(design.sources, settings, design.roster);
}

Simulation startRun(const Origin& origin, const RunSettings& run, int threads)
{
    if (!origin.past)
        return Simulation(designOfRun(origin, run), threads);
    Simulation simulation(origin.design, origin.past->floors, threads);
    if (run.changesDesign())
        simulation.adopt(designOfRun(origin, run));
    simulation.reseed(run.seed);
    return simulation;
}

bool runUntil(Simulation& simulation, Tick last, const std::function<bool()>& afterTick)
{
    while (simulation.tick() < last && !simulation.exploded()) {
        simulation.step();
        if (!afterTick())
            return false;
    }
    return true;
}

std::vector<SpeciesId> residentsOf(const Design& design)
{
    SpeciesSet released;
    const auto noteVault = [&](const Vault* vault) {
        for (const Vault::Cell& cell : vault ? std::span(vault->cells) : std::span<const Vault::Cell>())
            if (cell.release != kNoSpecies)
                released.set(cell.release);
    };
    const auto note = [&](const std::vector<Change>& changes) {
        for (const Change& change : changes) {
            if (const auto* release = std::get_if<Release>(&change);
                release && release->count + release->density > 0)
                released.set(release->species);
            // Of several to pick among, none is sure to come.
            if (const auto* vault = std::get_if<VaultPlacement>(&change); vault && vault->names.size() == 1)
                noteVault(design.vaultNamed(vault->names.front()));
        }
    };
    note(design.scenario.setUp);
    for (int floor = 0; floor < design.scenario.floorCount(); ++floor) {
        note(design.scenario.floor(floor).setUp);
        for (const Event& event : design.scenario.floor(floor).events)
            note(event.changes);
    }

    std::vector<SpeciesId> residents;
    std::ranges::copy_if(design.listed, std::back_inserter(residents), [&](SpeciesId id) {
        const Species& species = design.species[id];
        const bool eats = !species.diet.flora.empty() || !species.diet.fauna.empty();
        return released[id] && !species.absent &&
               (eats || species.kind == Kind::Plant || (writesOf(species) & Access::Terrain) == 0);
    });
    return residents;
}

void checkWithinLimits(const std::string& species, const Trait& trait, double value)
{
    const double least = trait.min.value_or(-HUGE_VAL);
    const double most = trait.max.value_or(HUGE_VAL);
    if (value < least || value > most)
        throw InputError(fmt::format("{} is past the limits of {}, which are {}..{}", value,
                                     traitKey(species, trait.name), least, most));
}

std::string settingText(const TraitValue& value)
{
    return fmt::format("{}={}", value.key(), value.value);
}

double toDigits(double value, int significantDigits)
{
    const std::string text = fmt::format("{:.{}g}", value, significantDigits);
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value + 0.0; // Turns -0 into 0.
}

} // namespace warren
