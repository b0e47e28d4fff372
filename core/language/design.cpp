#include "core/language/design.h"

#include <algorithm>
#include <fmt/format.h>

namespace warren {

const Source* Sources::find(const SourceId& id) const
{
    const auto found = std::ranges::find(files, id, idOf);
    return found == files.end() ? nullptr : &*found;
}

bool Design::hasKinds() const
{
    return terrains.size() > kStairsUp + 1 || !scenario.floors.empty() || scenario.kinds;
}

std::vector<Surface> Design::surfaces() const
{
    std::vector<Surface> all{
        {Terrain::Floor}, {Terrain::Rock}, {Terrain::Door}, {Terrain::Bedrock}, {Terrain::Gap}};
    for (std::size_t kind = kStairsUp + 1; kind < terrains.size(); ++kind)
        if (!terrains[kind].deleted)
            all.push_back({terrains[kind].like, static_cast<KindId>(kind)});
    return all;
}

std::optional<Surface> Design::surfaceNamed(std::string_view name) const
{
    const std::vector<Surface> all = surfaces();
    const auto found = std::ranges::find(all, name, [this](Surface one) { return nameOf(one); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Surface> Design::surfaceWithSign(char sign) const
{
    const std::vector<Surface> all = surfaces();
    const auto found = std::ranges::find(all, sign, [this](Surface one) { return signOf(one); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::string_view Design::nameOf(Surface surface) const
{
    return surface.kind == kPlain || surface.kind == kAnyKind
               ? kTerrainNames[static_cast<int>(surface.terrain)]
               : terrains[surface.kind].name;
}

char Design::signOf(Surface surface) const
{
    return surface.kind == kPlain || surface.kind == kAnyKind
               ? kTerrainSigns[static_cast<int>(surface.terrain)]
               : terrains[surface.kind].sign();
}

const Vault* Design::vaultNamed(std::string_view name) const
{
    const auto found = std::ranges::find(vaults, name, &Vault::name);
    return found == vaults.end() ? nullptr : &*found;
}

SpeciesId Design::speciesNamed(std::string_view name) const
{
    for (const SpeciesId id : listed)
        if (species[id].name == name)
            return id;
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const SpeciesId id : listed)
        names.push_back(species[id].name);
    checkIsNoState(name);
    throw InputError(unknownName("species", name, names));
}

SpeciesSet Design::speciesMatching(std::string_view nameOrTag) const
{
    SpeciesSet matching;
    const auto hasTag = [&](const auto& one) { return std::ranges::count(one.tags, nameOrTag) > 0; };
    for (const SpeciesId id : listed)
        matching[id] = species[id].name == nameOrTag || hasTag(species[id]) ||
                       std::ranges::any_of(species[id].states, hasTag);
    if (matching.any())
        return matching;
    std::vector<std::string> names;
    for (const SpeciesId id : listed) {
        names.push_back(species[id].name);
        names.insert(names.end(), species[id].tags.begin(), species[id].tags.end());
    }
    checkIsNoState(nameOrTag);
    throw InputError(unknownName("species or tag", nameOrTag, names));
}

void Design::checkIsNoState(std::string_view name, const Place& place) const
{
    for (const Species& one : species)
        for (const SpeciesState& state : one.states)
            if (name == one.name + '_' + state.name)
                throw InputError(place, stateHint(one.name, state.name));
}

std::string stateHint(std::string_view species, std::string_view state)
{
    return fmt::format("there is no species '{0}_{1}', but '{1}' is a state of '{0}'. List, release and set "
                       "traits of '{0}'; look for '{1} {0}'; and change to it with {{enter: {1}}}",
                       species, state);
}

const Trait& traitNamed(const Design& design, const std::string& species, const std::string& trait)
{
    std::vector<std::string> names;
    for (const Trait& known : design.traitsOf(species)) {
        if (known.name == trait)
            return known;
        names.push_back(traitKey(species, known.name));
    }
    if (std::ranges::count(species.empty() ? design.memory
                                           : design.species[design.speciesNamed(species)].memory,
                           trait, &Memory::name) > 0)
        throw InputError(fmt::format(
            "'{0}' is a memory, not a trait; to set how it starts, declare it as {0}: $SOME_TRAIT", trait));
    for (const SpeciesId id : species.empty() ? std::span(design.listed) : std::span<SpeciesId>())
        if (const Species& owner = design.species[id];
            std::ranges::count(owner.traits, trait, &Trait::name) > 0)
            throw InputError(fmt::format("the scenario has no trait '{}' of its own; did you mean '{}'?",
                                         trait, traitKey(owner.name, trait)));
    throw InputError(unknownName("trait", traitKey(species, trait), names));
}

std::vector<OwnNumber> ownNumbersOf(const Design& design, SpeciesId only)
{
    std::vector<OwnNumber> numbers;
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        const auto add = [&](const std::string& name, const std::string& column,
                             const std::optional<Heredity>& heredity) {
            if (only == kNoSpecies || id == only)
                numbers.push_back({id, name, traitKey(species.name, name), species.column(column), heredity});
        };
        for (const Trait& trait : species.traits)
            if (trait.heredity)
                add(trait.name, traitColumn(trait.name), trait.heredity);
        for (const Memory& memory : species.memory)
            add(memory.name, memoryColumn(memory.name), {});
    }
    return numbers;
}

std::vector<OwnNumber> inheritedTraitsOf(const Design& design, SpeciesId only)
{
    std::vector<OwnNumber> numbers = ownNumbersOf(design, only);
    std::erase_if(numbers, [](const OwnNumber& number) { return !number.heredity; });
    return numbers;
}

OwnNumber numberWithKey(std::span<const OwnNumber> numbers, std::string_view key, std::string_view what)
{
    std::vector<std::string> keys;
    for (const OwnNumber& number : numbers) {
        if (number.key == key)
            return number;
        keys.push_back(number.key);
    }
    throw InputError(unknownName(what, key, keys));
}

std::vector<std::string> overlaysOf(const Design& design)
{
    std::vector<std::string> names;
    std::ranges::transform(design.fields, std::back_inserter(names), &Field::name);
    std::ranges::transform(ownNumbersOf(design), std::back_inserter(names), &OwnNumber::key);
    return names;
}

} // namespace warren
