#include "core/language/reading/design_reading.h"

#include "core/language/mapping.h"
#include "core/language/reading/agreement.h"
#include "core/language/reading/declarations.h"
#include "core/language/reading/fingerprint.h"
#include "core/language/reading/reach.h"
#include "core/language/reading/scenario_reading.h"
#include "core/language/reading/schema.h"
#include "core/language/reading/species_reading.h"
#include "core/language/reading/terrain_reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace warren {
namespace {

/// A roster may come from a snapshot, and so from anyone.
void checkRoster(const Roster& roster)
{
    const Roster fresh;
    const std::set<std::string> distinct(roster.species.begin(), roster.species.end());
    if (std::ssize(roster.species) > kMaxSpecies || distinct.size() != roster.species.size() ||
        roster.marks.size() > kMaxMarkKinds || roster.activities.empty() || roster.states.empty() ||
        roster.states.size() > kMaxHeadings + 1 || roster.terrains.size() > kStairsUp + 1 + kMaxKinds ||
        !std::ranges::equal(roster.terrains | std::views::take(kStairsUp + 1), fresh.terrains) ||
        roster.causes.size() < fresh.causes.size() ||
        std::max(roster.activities.size(), roster.causes.size()) > kMaxHeadings)
        throw InputError("the lists of species, marks, activities and causes are damaged");
}

void enrolSpecies(Design& design, const Cast& cast)
{
    std::vector<std::string>& names = design.roster.species;
    for (const std::string& name : names)
        design.species.push_back({.name = name, .look = {"?", 0x808080}, .absent = true, .deleted = true});
    for (const Member& member : cast.members) {
        const auto id = static_cast<SpeciesId>(std::ranges::find(names, member.name) - names.begin());
        if (id == kMaxSpecies)
            member.node->fail(
                fmt::format("a run can have at most {} species, counting deleted ones", kMaxSpecies));
        if (id == names.size()) {
            names.push_back(member.name);
            design.species.emplace_back();
        }
        design.species[id] = readIdentity(member, id, design.roster);
        design.listed.push_back(id);
    }
}

/// When there is no id left for the look of a state, it shows as its species.
void enrolLooks(Design& design)
{
    std::vector<Look>& looks = design.looks;
    std::ranges::transform(design.species, std::back_inserter(looks), &Species::look);
    for (const SpeciesId id : design.listed) {
        for (SpeciesState& state : design.species[id].states) {
            const bool hasOwn = state.look != looks[id] && looks.size() < kNoSpecies;
            state.lookId = hasOwn ? static_cast<LookId>(looks.size()) : id;
            if (hasOwn)
                looks.push_back(state.look);
        }
    }
}

void applyTraitValue(Design& design, const TraitValue& value, const Place& place)
{
    try {
        setTrait(const_cast<Trait&>(traitNamed(design, value.species, value.trait)), value.value, place);
    } catch (const InputError& error) {
        throw InputError(place, fmt::format("{}: {}", value.key(), error.cause()));
    }
}

/// The dungeon's own win over its floors'.
void applyTraitValues(Design& design, const Cast& cast)
{
    const std::vector<const Node*> holders = cast.holders();
    for (const Node* holder : holders | std::views::reverse)
        for (const Node& entry : entriesOf((*holder)["set"], "set")) {
            const double value = realOf(entry, Key(entry.key, Type::Number, ""));
            const auto [species, trait] = partsOfTraitKey(entry.key);
            applyTraitValue(design, {species, trait, value}, entry.place());
        }
    for (const TraitValue& value : design.settings.traits)
        applyTraitValue(design, value, {});
}

void leaveOut(Design& design, const std::string& name, const Place& place)
{
    try {
        const SpeciesSet left = design.speciesMatching(name);
        for (const SpeciesId id : design.listed)
            design.species[id].absent |= left[id];
    } catch (const InputError& error) {
        throw InputError(place, error.cause());
    }
}

} // namespace

Design readDesign(const Node& scenario, Shelf& shelf, const Settings& settings, const Roster& roster,
                  bool openTraits)
{
    checkRoster(roster);
    const Cast cast = gatherCast(scenario, shelf);
    Design design{.settings = settings, .roster = roster};
    enrolSpecies(design, cast);
    enrolLooks(design);
    declareShared(design, cast);
    readTerrains(design, cast);
    readVaults(design, cast);
    checkFloorsAgree(cast, design);
    applyTraitValues(design, cast);
    std::set<std::string_view> left;
    for (const Node* holder : cast.holders())
        for (const Node& name : (*holder)["without"].each())
            if (left.insert(nameOf(name, "without")).second)
                leaveOut(design, name.text, name.place());
    for (const std::string& name : settings.without)
        if (left.insert(name).second)
            leaveOut(design, name, {});
    for (const TraitValue& value : settings.traits)
        if (std::ranges::count(settings.without, value.species) > 0)
            design.warnings.push_back(
                {{}, fmt::format("{0}.{1} is set, but {0} is left out", value.species, value.trait)});
    Vocabulary vocabulary(design, cast, shelf);
    readShared(design, cast, vocabulary);
    for (std::size_t i = 0; i < cast.members.size(); ++i)
        readBehaviour(design.species[design.listed[i]], design.listed[i], cast.members[i], vocabulary,
                      openTraits);
    measureReach(design);
    declareState(design);
    readScenario(design, cast, shelf, vocabulary);
    if (const std::string overlay = design.scenario.overlay;
        !overlay.empty() && std::ranges::count(overlaysOf(design), overlay) == 0)
        design.warnings.push_back(
            {scenario["overlay"].place(),
             unknownName("overlay", std::exchange(design.scenario.overlay, {}), overlaysOf(design))});
    design.fingerprint = fingerprintOf(cast, design);
    return design;
}

} // namespace warren
